import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { LAUNCH } from "./browser/chromium.mjs";

export default defineConfig({
  testDir: "browser",
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  reporter: "dot",
  // No test measures time; these only stop one that hangs, even on a slow and busy machine.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // `npm run test:browser` runs the first, `npm test` its `@main` tests, and `test:engines` the others.
  projects: [
    { name: "chromium", grepInvert: /@slow/ },
    { name: "chromium-slow", grep: /@slow/ },
    { name: "firefox", testDir: "browser/engines" },
    { name: "webkit", testDir: "browser/engines" },
  ],
  use: { launchOptions: LAUNCH, serviceWorkers: "block", viewport: { width: 1100, height: 720 } },
});
