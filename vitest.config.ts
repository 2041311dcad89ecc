import { defineConfig } from "vitest/config";
import { messages } from "./apps/web/build/messages.ts";

/** These run students' programs, or simulate hundreds of them. `npm test` leaves them to CI. */
const SLOW = [
  "packages/grader/src/{examine,run/node}/**/*.test.ts",
  "packages/grader/src/*.test.ts",
  "packages/verifier/src/pairs.property.test.ts",
  "apps/cli/src/**/{assignment,autograder,grade-programs}.test.ts",
];

export default defineConfig({
  plugins: [messages()],
  test: {
    maxWorkers: "100%",
    setupFiles: ["packages/testkit/src/testing/setup.ts"],
    // No test measures time. These only stop one that hangs, and a long run is never stopped.
    testTimeout: process.env.PELMAN_RUNS ? 0 : 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["{apps,packages}/*/src/**/*.test.ts", "test/*.test.ts"],
          exclude: SLOW,
        },
      },
      { extends: true, test: { name: "programs", include: SLOW } },
    ],
  },
});
