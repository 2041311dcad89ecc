import { readdirSync } from "node:fs";
import { defineConfig } from "rolldown";

const dir = "../../dist/lib";

// Jest loads CommonJS, so each entry point is built both ways.
export default defineConfig({
  input: readdirSync("src").map((name) => `src/${name}`),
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
});
