import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@lingui/cli";
import { formatter } from "@lingui/format-po";

const rootDir = fileURLToPath(new URL(".", import.meta.url));

/** English is in the source. Every other language is a `.po` file, and needs no listing. */
const translations = readdirSync(`${rootDir}src/language`).flatMap(
  (file) => /^(.+)\.po$/.exec(file)?.[1] ?? [],
);

export default defineConfig({
  rootDir,
  locales: translations,
  catalogs: [
    {
      path: "<rootDir>/src/language/{locale}",
      include: ["<rootDir>/src"],
      exclude: ["**/*.test.ts"],
    },
  ],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  orderBy: "origin",
  runtimeConfigModule: { i18n: [`${rootDir}src/language/i18n.ts`, "i18n"] },
});
