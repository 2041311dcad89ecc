import { defineConfig } from "rolldown";

export default defineConfig({
  input: ["src/main.ts", "src/worker.ts"],
  platform: "node",
  output: { dir: "dist", cleanDir: true },
});
