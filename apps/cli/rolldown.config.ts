import { defineConfig, type Plugin, type RolldownOptions } from "rolldown";
import { rawImports } from "../../scripts/raw-imports.mjs";

/**
 * Two libraries load a slow part of Node for a feature that Pelman never uses: seedrandom to seed
 * itself, and commander to run subcommands that are separate programs.
 */
const withoutUnusedBuiltins: Plugin = {
  name: "without-unused-builtins",
  transform: {
    filter: { id: /seedrandom\.js$|commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) => code.replace(/require\('(crypto|node:child_process)'\)/, "undefined"),
  },
};

const shared: RolldownOptions = {
  input: { pelman: "src/main.ts" },
  platform: "node",
  plugins: [rawImports, withoutUnusedBuiltins],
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
