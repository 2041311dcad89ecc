import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { targetOf } from "./mutation-target.mjs";

export default defineConfig({
  // The workspace's links lead out of Stryker's copy, to code that has no mutants in it.
  resolve: {
    alias: [{ find: /^@pelman\/(\w+)$/, replacement: resolve("packages/$1/src/index.ts") }],
  },
  test: {
    setupFiles: ["packages/testkit/src/testing/setup.ts"],
    // Stryker stops a test that hangs.
    testTimeout: 0,
    isolate: false,
    include: targetOf(process.env.PELMAN_MUTATE ?? "").tests,
  },
});
