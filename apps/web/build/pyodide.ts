import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { PYODIDE } from "../../../packages/grader/src/run/wasm/distribution.ts";

/** Copies Pyodide's files as they are, and tells the page how long each is. */
export function pyodide(): Plugin {
  const { resolve } = createRequire(createRequire(import.meta.url).resolve("@pelman/grader"));
  const files = Object.entries(PYODIDE.files).map(([part, name]) => ({
    part,
    fileName: `${PYODIDE.folder}/${name}`,
    source: readFileSync(resolve(`pyodide/${name}`)),
  }));
  const sizes = Object.fromEntries(files.map(({ part, source }) => [part, source.length]));
  const notice = `Pyodide ${PYODIDE.version}, unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide. It holds Python, under the PSF License (https://docs.python.org/3/license.html).
`;
  return {
    name: "pyodide",
    config: () => ({ define: { PYODIDE_SIZES: sizes } }),
    generateBundle() {
      for (const { fileName, source } of files) this.emitFile({ type: "asset", fileName, source });
      this.emitFile({ type: "asset", fileName: `${PYODIDE.folder}/licence.txt`, source: notice });
    },
  };
}
