import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts", "test/*.test.ts"],
    // No test measures time; this only stops one that hangs, even on a slow and busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
