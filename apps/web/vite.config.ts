import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import solid from "vite-plugin-solid";
import { messages } from "./build/messages.ts";
import { offlineGame } from "./build/offline-game.ts";
import { pyodide } from "./build/pyodide.ts";

/** The font's licence has to travel with it. */
const fontLicence: Plugin = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource-variable/outfit/LICENSE");
    this.emitFile({ type: "asset", fileName: "font-licence.txt", source });
  },
};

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
    offlineGame(),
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
