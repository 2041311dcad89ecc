import manifest from "pyodide/package.json" with { type: "json" };

const { version } = manifest;

/** Pyodide's files, as its makers publish them. The site and the command share one copy. */
export const PYODIDE = {
  version,
  /** Where they lie in the site. */
  folder: "python",
  files: {
    loader: "pyodide.mjs",
    glue: "pyodide.asm.mjs",
    binary: "pyodide.asm.wasm",
    library: "python_stdlib.zip",
    packages: "pyodide-lock.json",
  },
} as const;

/** Pyodide's version begins with that of its Python. */
export const RUNTIME = `Python 3.${Number.parseInt(version.slice(1), 10)} (Pyodide ${version})`;
