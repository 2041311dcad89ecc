import { fileURLToPath } from "node:url";
import { type PluginObj, transformAsync, types } from "@babel/core";
import macros from "@lingui/babel-plugin-lingui-macro";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { lingui } from "@lingui/vite-plugin";
import type { Plugin } from "vite";

const configPath = fileURLToPath(new URL("../lingui.config.ts", import.meta.url));

/**
 * Parses each English message where it stands. So English needs no catalogue and no parser in the
 * page, and a screen's words load with that screen.
 */
const compileInPlace: PluginObj = {
  visitor: {
    ObjectExpression({ node }) {
      if (!node.leadingComments?.some(({ value }) => value.includes("i18n"))) return;
      for (const field of node.properties) {
        const isMessage =
          types.isObjectProperty(field) && types.isIdentifier(field.key, { name: "message" });
        if (isMessage && types.isStringLiteral(field.value)) {
          field.value = types.valueToNode(compileMessageOrThrow(field.value.value));
        }
      }
    },
  },
};

/** Turns Lingui's `t` and `plural` into look-ups, and `.po` files into modules. */
export function messages(): Plugin[] {
  const linguiConfig = getConfig({ configPath });
  const expand: Plugin = {
    name: "messages",
    enforce: "pre",
    transform: {
      filter: { id: /\.tsx?$/, code: "@lingui/core/macro" },
      async handler(source, filename) {
        const result = await transformAsync(source, {
          filename,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
          plugins: [[macros, { linguiConfig, stripMessageField: false }], compileInPlace],
        });
        return result?.code ? { code: result.code, map: result.map } : undefined;
      },
    },
  };
  return [expand, ...lingui({ configPath, failOnCompileError: true })];
}
