// What `npm run mutation -- NAME` changes, and which tests must notice.
import { existsSync, readdirSync, statSync } from "node:fs";

/**
 * @typedef {object} Target
 * @property {string[]} source
 * @property {string[]} tests
 * @property {string} runner
 */

/** The parts that have a score of their own: their source, and where else they are tested. */
const PARTS = {
  judge: { source: ["verifier/src/judge"], alsoTested: ["verifier/src/check"] },
  roster: { source: ["gradebook/src/roster", "gradebook/src/mark"] },
  deck: { source: ["deck/src/import"] },
};

// The engine's invariants live in the testkit, since core may not import it.
const INVARIANTS = "packages/testkit/src/engine.property.test.ts";

/**
 * A part, or a folder under `packages`, answers to its example tests; a package to all of its tests.
 * @param {string} name
 * @returns {Target}
 */
export function targetOf(name) {
  if (!PARTS[name] && existsSync(`packages/${name}/src`)) {
    const files = filesIn(`${name}/src`);
    const tests = [...files.filter(isTest), ...(name === "core" ? [INVARIANTS] : [])];
    return { source: files.filter(isSource), tests, runner: "vitest" };
  }
  const { source, alsoTested = [] } = PARTS[name] ?? { source: [name] };
  return {
    source: source.flatMap(filesIn).filter(isSource),
    tests: [...source, ...alsoTested].flatMap(filesIn).filter(isExample),
    runner: "warm",
  };
}

/** @type {(file: string) => boolean} */
const isSource = (file) => /(?<!\.test|\.d)\.ts$/.test(file) && !file.includes("/testing/");
/** @type {(file: string) => boolean} */
const isTest = (file) => file.endsWith(".test.ts");
/** @type {(file: string) => boolean} */
const isExample = (file) => /(?<!\.property)\.test\.ts$/.test(file);

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  const path = `packages/${folder}`;
  if (folder === "" || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const parts = Object.keys(PARTS).join(", ");
    console.error(`Name a part (${parts}), a package, or a folder such as verifier/src/deal.`);
    process.exit(2);
  }
  return readdirSync(path, { recursive: true }).map((file) =>
    `${path}/${file}`.replaceAll("\\", "/"),
  );
}
