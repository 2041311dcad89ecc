import { defineConfig, type RolldownOptions } from "rolldown";
import { rawImports } from "../../scripts/raw-imports.mjs";

const shared: RolldownOptions = {
  input: { pelman: "src/main.ts" },
  platform: "node",
  plugins: [rawImports],
};

// CommonJS starts several milliseconds sooner than ES modules do.
export default defineConfig([
  {
    ...shared,
    output: {
      dir: "../../dist/cli",
      cleanDir: true,
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name].cjs",
    },
  },
  // The one file that a teacher hands out.
  { ...shared, output: { file: "../../dist/pelman.cjs", format: "cjs", codeSplitting: false } },
]);
