import { readFileSync } from "node:fs";

/** A rolldown plugin: `import text from "./file?raw"` gives the file's text, as it does in Vite. */
export const rawImports = {
  name: "raw-imports",
  load: {
    filter: { id: /\?raw$/ },
    /**
     * @param {string} id
     * @returns {{ code: string, moduleType: "text" }}
     */
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ""), "utf8"), moduleType: "text" }),
  },
};
