import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import usual from "../vitest.config.ts";

const name = process.env.PELMAN_MUTATE;

// The engine's invariants live in the testkit, since core may not import it.
const engine = name === "core" ? ["packages/testkit/src/engine.property.test.ts"] : [];

export default defineConfig({
  // The workspace's links lead out of Stryker's copy, to code that has no mutants in it.
  resolve: {
    alias: [{ find: /^@pelman\/(\w+)$/, replacement: resolve("packages/$1/src/index.ts") }],
  },
  test: {
    ...usual.test,
    isolate: false,
    include: [`packages/${name}/src/**/*.test.ts`, ...engine],
  },
});
