import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "..");

/** From the top down. A package may import only those on the rows below its own. */
const LAYERS = [
  ["bench", "fuzz"],
  ["cli", "web", "library"],
  ["grader"],
  ["gradebook"],
  ["verifier", "strategy"],
  ["testkit"],
  ["core"],
];
const NODE_ONLY = ["cli", "bench", "fuzz", "grader"];

const layerOf = (name: string) => LAYERS.findIndex((layer) => layer.includes(name));

const packages = ["apps", "packages"].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => ({ name, folder: join(ROOT, group, name) })),
);

/** What is wrong with one import in a package's source, if anything. */
function faultOf(name: string, folder: string, file: string, specifier: string) {
  if (specifier.startsWith(".")) {
    const target = resolve(dirname(file), specifier);
    const inside = !relative(folder, target).startsWith("..");
    return inside || target === join(ROOT, "package.json") ? undefined : "leaves its package";
  }
  const other = /^@pelman\/([^/]+)/.exec(specifier)?.[1];
  if (other && layerOf(other) <= layerOf(name)) return "does not point down";
  const needsNode = specifier.startsWith("node:") || NODE_ONLY.includes(other);
  return needsNode && !NODE_ONLY.includes(name) ? "would not run in a browser" : undefined;
}

test.each(packages)("the imports of $name point down", ({ name, folder }) => {
  expect(layerOf(name), "every package has a layer").not.toBe(-1);
  expect(importsOf(name, folder).filter(({ fault }) => fault)).toEqual([]);
});

test("imports are found in all their forms", () => {
  const found = importsOf("cli", join(ROOT, "apps/cli")).map(({ specifier }) => specifier);
  expect(found).toEqual(expect.arrayContaining(["node:fs", "@pelman/core", "./commands/play.ts"]));
});

function importsOf(name: string, folder: string) {
  return readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing[\\/]/.test(file))
    .map((file) => join(folder, "src", file))
    .flatMap((file) =>
      [
        ...readFileSync(file, "utf8").matchAll(
          /(?:^import |^(?:import|export|\}).* from |import\()"([^"]+)"/gm,
        ),
      ].map(([, specifier]) => ({
        file,
        specifier,
        fault: faultOf(name, folder, file, specifier),
      })),
    );
}

test.each([
  ["core", "@pelman/verifier", "does not point down"],
  ["strategy", "@pelman/verifier", "does not point down"],
  ["web", "@pelman/grader", "would not run in a browser"],
  ["verifier", "node:fs", "would not run in a browser"],
  ["core", "../../testkit/src/model.ts", "leaves its package"],
])("%s may not import %s", (name, specifier, fault) => {
  const { folder } = packages.find((one) => one.name === name);
  expect(faultOf(name, folder, join(folder, "src/index.ts"), specifier)).toBe(fault);
});
