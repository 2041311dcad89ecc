import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import solid from "vite-plugin-solid";
import { messages } from "./messages.ts";

const ID = "virtual:offline-game";

/** Gives the app the script and style of the game in one HTML file, as text to write into it. */
export function offlineGame(): Plugin {
  return {
    name: "offline-game",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { output } = (await build({
        configFile: false,
        root: fileURLToPath(new URL("..", import.meta.url)),
        logLevel: "warn",
        plugins: [messages(), solid()],
        build: {
          write: false,
          cssCodeSplit: false,
          modulePreload: false,
          chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
          rolldownOptions: { input: "src/offline/main.tsx", output: { codeSplitting: false } },
        },
      })) as Rolldown.RolldownOutput;
      const script = inlinable(output[0].code);
      const [style] = output.flatMap((file) => (file.type === "asset" ? [file.source] : []));
      const hash = createHash("sha256").update(script).digest("base64");
      return `export default ${JSON.stringify({ script, hash, style })}`;
    },
  };
}

/**
 * The same code, in ASCII and with nothing that an HTML parser would change or stop at. So it also
 * survives a site that serves the file in another encoding.
 */
function inlinable(code: string): string {
  return code.replace(
    /[^\n\t -~]|<(?=\/script|!--)/gi,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
