import { defineConfig } from "vitest/config";
import { messages } from "./apps/web/build/messages.ts";

export default defineConfig({
  plugins: [messages()],
  test: {
    include: ["{apps,packages}/*/src/**/*.test.ts", "test/*.test.ts"],
    maxWorkers: "100%",
    setupFiles: ["packages/testkit/src/testing/setup.ts"],
    // No test measures time. This only stops one that hangs, and a long run is never stopped.
    testTimeout: process.env.PELMAN_RUNS ? 0 : 120_000,
    hookTimeout: 120_000,
  },
});
