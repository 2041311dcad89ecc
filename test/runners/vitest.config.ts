import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/runners/*.test.ts"],
    maxConcurrency: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
