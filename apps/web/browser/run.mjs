// Runs the browser tests, or says why it cannot. Arguments go to Playwright.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { LAUNCH, NO_BROWSER } from "./chromium.mjs";

if (LAUNCH.executablePath) {
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const args = [playwright, "test", "--project=chromium", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
} else if (process.env.PELMAN_NO_SKIPS) {
  console.error(`The browser tests cannot run: ${NO_BROWSER}`);
  process.exitCode = 1;
} else {
  console.log(`Skipped the browser tests: ${NO_BROWSER}`);
}
