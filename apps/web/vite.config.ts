import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import solid from "vite-plugin-solid";
import { PYODIDE } from "../../packages/grader/src/run/wasm/distribution.ts";
import { messages } from "./build/messages.ts";

/** The font's licence has to travel with it. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource-variable/outfit/LICENSE");
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
  },
};

/** Copies Pyodide's files as they are, and tells the page how long each is. */
function pyodide(): Plugin {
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

export default defineConfig({
  // Relative addresses and routes after the `#` let the build work under any path of any host.
  base: "./",
  build: { outDir: "../../dist/web", emptyOutDir: true, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  plugins: [
    messages(),
    solid(),
    fontLicence,
    pyodide(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: "Pelman",
        short_name: "Pelman",
        description: "Memory games to play, share, replay and review.",
        theme_color: "#3c3c64",
        background_color: "#3c3c64",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      // A new release waits until every tab is closed, so an open one never loses its chunks.
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,png,woff2}"],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
