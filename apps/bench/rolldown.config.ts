import { defineConfig } from "rolldown";
import { rawImports } from "../../scripts/raw-imports.mjs";

export default defineConfig({
  input: "src/main.ts",
  platform: "node",
  plugins: [rawImports],
  external: [/playwright/],
  output: { dir: "dist", cleanDir: true },
});
