import { readdirSync, readFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { expect, test } from "vitest";

const ROOT = resolve(import.meta.dirname, "..");

/** From the top down. A package may import only those on the rows below its own. */
const LAYERS = [
  ["bench", "fuzz"],
  ["cli", "web", "library"],
  ["grader"],
  ["gradebook"],
  ["verifier", "strategy", "deck"],
  ["testkit", "zip"],
  ["core"],
];

/**
 * The folders and files in a package's `src`, from the bottom up. One may import itself and those
 * before it. Every folder must be listed; a file that is not, and any `index.ts`, is on top.
 */
const STAGES = {
  gradebook: ["files", "roster", "similar", "mark", "assignment", "class", "export", "disk"],
  grader: ["contract.ts", "run", "plan", "talk", "shrink", "examine"],
  verifier: [
    ...[
      "rule.ts",
      "assignment.ts",
      "variant.ts",
      "grid.ts",
      "memo.ts",
      "queue.ts",
      "observation.ts",
    ],
    ...["input", "read", "deal", "judge", "result", "replay", "check"],
  ],
};

/** Stages that meet only in the observations, though one comes before the other. */
const KEPT_APART = {
  "verifier/deal": ["input", "read"],
  "verifier/judge": ["input", "read"],
};

/** All that may use Node's APIs, or import what does. */
const NODE_ONLY = [
  "apps/cli/",
  "apps/bench/",
  "apps/fuzz/",
  "apps/library/src/grading.ts",
  "packages/gradebook/src/disk/",
  "packages/grader/src/run/node/",
];

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const packageOf = (path: string) => path.split("/")[1];
const layerOf = (name: string) => LAYERS.findIndex((layer) => layer.includes(name));
const isNodeOnly = (path: string) => NODE_ONLY.some((folder) => path.startsWith(folder));

const FOLDERS = ["apps", "packages"].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`),
);

/** What each source file imports, by its path from the root. */
const IMPORTS = new Map(
  FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder, "src"), { recursive: true, encoding: "utf8" })
      .map((file) => `${folder}/src/${file.replaceAll("\\", "/")}`)
      .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing\//.test(file))
      .map((file) => [file, specifiersIn(read(file))]),
  ),
);

function specifiersIn(source: string) {
  const found = source.matchAll(/(?:^import |^(?:import|export|\}).* from |import\()"([^"]+)"/gm);
  return [...found].map(([, specifier]) => specifier);
}

/** The file that an import leads to, if it is one of ours. */
function targetOf(file: string, specifier: string) {
  if (specifier.startsWith(".")) return posix.join(posix.dirname(file), specifier);
  const [, name, entry = ""] = /^@pelman\/([^/]+)(.*)/.exec(specifier) ?? [];
  const folder = FOLDERS.find((one) => packageOf(one) === name);
  if (!folder) return undefined;
  const { exports } = JSON.parse(read(`${folder}/package.json`));
  return posix.join(folder, typeof exports === "string" ? exports : exports[`.${entry}`]);
}

function stageOf(path: string) {
  const stages = STAGES[packageOf(path)] ?? [];
  const stage = stages.indexOf(path.split("/")[3]);
  return stage === -1 || path.endsWith("/index.ts") ? stages.length : stage;
}

/** What is wrong with one import, if anything. */
function faultOf(file: string, specifier: string) {
  const target = targetOf(file, specifier);
  if (target === "package.json") return undefined;
  if (target && specifier.startsWith(".")) {
    if (packageOf(target) !== packageOf(file)) return "leaves its package";
    if (stageOf(target) > stageOf(file)) return "reaches a later stage";
    const apart = KEPT_APART[`${packageOf(file)}/${file.split("/")[3]}`];
    if (apart?.includes(target.split("/")[3])) return "goes round the observations";
  } else if (target && layerOf(packageOf(target)) <= layerOf(packageOf(file))) {
    return "does not point down";
  }
  const needsNode = target ? isNodeOnly(target) : specifier.startsWith("node:");
  return needsNode && !isNodeOnly(file) ? "would not run in a browser" : undefined;
}

/** Each way in which files import their way back to themselves, types included. */
function circlesIn(imports: Map<string, string[]>) {
  const circles = [];
  const done = new Set();
  function visit(file: string, trail: string[]) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) {
      for (const specifier of imports.get(file) ?? []) {
        visit(targetOf(file, specifier) ?? specifier, [...trail, file]);
      }
      done.add(file);
    }
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

test.each(FOLDERS)("the imports of %s point down", (folder) => {
  expect(layerOf(packageOf(folder)), "every package has a layer").not.toBe(-1);
  const faults = [...IMPORTS]
    .filter(([file]) => file.startsWith(`${folder}/`))
    .flatMap(([file, specifiers]) =>
      specifiers.map((specifier) => ({ file, specifier, fault: faultOf(file, specifier) })),
    );
  expect(faults.filter(({ fault }) => fault)).toEqual([]);
});

test.each(Object.entries(STAGES))("every folder of %s is a stage", (name, stages) => {
  const folders = [...IMPORTS.keys()]
    .map((file) => file.split("/"))
    .filter((parts) => parts[1] === name && parts.length > 4)
    .map((parts) => parts[3]);
  expect(new Set(folders)).toEqual(new Set(stages.filter((stage) => !stage.endsWith(".ts"))));
});

test("no files import each other in a circle", () => {
  expect(circlesIn(IMPORTS)).toEqual([]);
});

test("a circle is found", () => {
  const imports = new Map(Object.entries({ a: ["./b"], b: ["./c"], c: ["./b"] }));
  expect(circlesIn(imports)).toEqual(["b → c → b"]);
});

test("imports are found in all their forms", () => {
  const found = [...IMPORTS.values()].flat();
  expect(found).toEqual(expect.arrayContaining(["node:fs", "@pelman/core", "./commands/play.ts"]));
});

test.each([
  ["packages/core/src/a.ts", "@pelman/verifier", "does not point down"],
  ["packages/strategy/src/a.ts", "@pelman/verifier", "does not point down"],
  ["packages/core/src/a.ts", "../../testkit/src/model.ts", "leaves its package"],
  ["packages/gradebook/src/files/a.ts", "../roster/roster.ts", "reaches a later stage"],
  ["packages/gradebook/src/export/a.ts", "../index.ts", "reaches a later stage"],
  ["packages/verifier/src/read/a.ts", "../judge/fault.ts", "reaches a later stage"],
  ["packages/verifier/src/judge/a.ts", "../result/messages.ts", "reaches a later stage"],
  ["packages/verifier/src/judge/rules/a.ts", "../../read/prose.ts", "goes round the observations"],
  ["packages/grader/src/talk/a.ts", "../examine/blame.ts", "reaches a later stage"],
  ["apps/web/src/a.ts", "@pelman/grader/node", "would not run in a browser"],
  ["packages/verifier/src/a.ts", "node:fs", "would not run in a browser"],
  ["packages/grader/src/a.ts", "./run/node/a.ts", "would not run in a browser"],
])("%s may not import %s", (file, specifier, fault) => {
  expect(faultOf(file, specifier)).toBe(fault);
});
