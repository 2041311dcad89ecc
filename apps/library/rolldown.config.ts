import { defineConfig } from "rolldown";
import { rawImports } from "../../scripts/raw-imports.mjs";

const dir = "../../dist/lib";

// Jest loads CommonJS, so each entry point is built both ways.
export default defineConfig([
  {
    input: ["core", "strategy", "testkit", "verifier"].map((name) => `src/${name}.ts`),
    // Under its "browser" field seedrandom leaves node:crypto alone, so the result runs anywhere.
    platform: "browser",
    external: ["fast-check"],
    output: [
      { dir, format: "esm", cleanDir: true, chunkFileNames: "shared/[name]-[hash].js" },
      {
        dir,
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: "shared/[name]-[hash].cjs",
      },
    ],
  },
  // In one piece, since it finds Pelman's own Python by its own folder.
  {
    input: "src/grading.ts",
    platform: "node",
    plugins: [rawImports],
    output: [
      { file: `${dir}/grading.js`, format: "esm", codeSplitting: false },
      { file: `${dir}/grading.cjs`, format: "cjs", codeSplitting: false },
    ],
  },
]);
