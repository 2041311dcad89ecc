// Makes the declarations that tsc wrote stand alone: users have none of the workspace's packages.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ROOT } from "./workspace.mjs";

const TYPES = join(ROOT, "dist/lib/types");
const ENTRIES = join(TYPES, "apps/library/src");
const SPECIFIER = /(?<=from |import\()"([^"]+)"/g;

/** @type {Set<string>} */
const reached = new Set(readdirSync(ENTRIES).map((name) => join(ENTRIES, name)));

for (const file of reached) {
  const linked = readFileSync(file, "utf8").replace(SPECIFIER, (whole, specifier) => {
    if (specifier === "fast-check") return whole;
    const target = resolveSpecifier(file, specifier);
    reached.add(`${target}.d.ts`);
    return `"./${relative(dirname(file), target).replaceAll("\\", "/")}.js"`;
  });
  writeFileSync(file, linked);
}

for (const name of readdirSync(TYPES, { recursive: true, encoding: "utf8" })) {
  if (name.endsWith(".d.ts") && !reached.has(join(TYPES, name))) rmSync(join(TYPES, name));
}

/**
 * @param {string} file
 * @param {string} specifier
 * @returns {string} The path of the declarations that it names, without an extension.
 */
function resolveSpecifier(file, specifier) {
  if (specifier.startsWith(".")) return resolve(dirname(file), specifier.replace(/\.ts$/, ""));
  const [scope, name = ""] = specifier.split("/");
  if (scope === "@pelman") return join(TYPES, "packages", name, "src/index");
  throw new Error(`${relative(TYPES, file)} names ${specifier}, which users do not have.`);
}
