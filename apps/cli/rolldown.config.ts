import { fileURLToPath } from "node:url";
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

/**
 * string-width makes a segmenter and a pattern of every emoji as it loads. That takes half as long
 * as Node does to start, and ASCII needs neither, so each is made at its first use.
 */
const widthsOnDemand: Plugin = {
  name: "widths-on-demand",
  transform: {
    filter: { id: /string-width[\\/]index\.js$/ },
    handler: (code) =>
      code
        .replace("new Intl.Segmenter()", (made) => onDemand(made, "segment"))
        .replace(/\/(\^\\p\{RGI_Emoji\}\$)\/v/, (_, source) =>
          onDemand(`new RegExp(${JSON.stringify(source)}, "v")`, "test"),
        ),
  },
};

/** Code for an object with one method, which makes the real one when that is first called. */
function onDemand(making: string, method: string): string {
  return `{ ${method}(text) { return (this.real ??= ${making}).${method}(text); } }`;
}

/** The one file has no Python of its own, and what lies beside it may be anyone's. */
const withoutEmbeddedPython: Plugin = {
  name: "without-embedded-python",
  transform: {
    filter: { id: /embedded[\\/]host\.ts$/ },
    handler: (code) => code.replace("import.meta.dirname", "undefined"),
  },
};

const shared: RolldownOptions = {
  input: { pelman: "src/main.ts" },
  platform: "node",
  plugins: [rawImports, withoutUnusedBuiltins, widthsOnDemand],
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
  // The process in which Pelman's own Python runs.
  {
    ...shared,
    input: fileURLToPath(import.meta.resolve("@pelman/grader/node/realm")),
    output: { file: "../../dist/cli/realm.cjs", format: "cjs" },
  },
  // The one file that a teacher hands out.
  {
    ...shared,
    plugins: [shared.plugins, withoutEmbeddedPython],
    output: { file: "../../dist/pelman.cjs", format: "cjs", codeSplitting: false },
  },
]);
