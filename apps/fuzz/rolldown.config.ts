import { defineConfig } from "rolldown";
import { rawImports } from "../../scripts/raw-imports.mjs";

export default defineConfig({
  input: ["src/main.ts", "src/worker.ts"],
  platform: "node",
  plugins: [rawImports],
  output: { dir: "dist", cleanDir: true },
});
