// A test runner for Stryker that keeps the tests loaded. Stryker's own starts a Vitest worker and
// loads every module again for each mutant, which costs far more than example tests do.
// It calls the tests' bodies and nothing else, so they can have no hooks and no mocked modules.
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import * as vitest from "vitest";
import { targetOf } from "./mutation-target.mjs";

/**
 * @typedef {object} Test
 * @property {string} id
 * @property {string} name
 * @property {string} fileName
 * @property {() => Promise<void>} run
 */

/**
 * @typedef {object} Trial What Stryker asks of one mutant.
 * @property {{ id: string }} activeMutant
 * @property {"static" | "runtime"} mutantActivation
 * @property {string[]} [testFilter]
 * @property {number} [hitLimit]
 */

/** @typedef {{ status: string, killedBy?: string[] }} Fate */

const require = createRequire(import.meta.resolve("vitest"));
/** @type {(name: string) => Promise<any>} The very copy that Vitest uses, whose state `test` shares. */
const besideVitest = (name) => import(pathToFileURL(require.resolve(name)).href);
const { build } = await besideVitest("vite");
const { collectTests, getFn } = await besideVitest("@vitest/runner");
const { format } = await besideVitest("@vitest/pretty-format");

// Outside a worker, `expect` knows neither the test's file nor its snapshots.
vitest.expect.setState({ testPath: undefined });
vitest.expect.extend({
  toMatchInlineSnapshot(received, snapshot) {
    const shown = format(received, { escapeString: false, printBasicPrototype: false });
    const [actual, expected] = [shown, snapshot].map((text) => text.trim().replace(/^ +/gm, ""));
    return { pass: actual === expected, message: () => "The snapshot differs." };
  },
});

/** What the mutated code reads and counts. */
const stryker = {};
globalThis.__stryker__ = stryker;

const FILES = targetOf(process.env.PELMAN_MUTATE ?? "").tests;
/** A mutant's `hitLimit` is so many times its hits in the first run. */
const HIT_LIMIT_FACTOR = 100;
const SUCCESS = 0;
const FAILED = 1;

class WarmRunner {
  /** @type {() => Promise<Test[]>} */
  #load;
  /** @type {Test[] | undefined} The tests, as loaded with no mutant. */
  #loaded;
  /** @type {Map<string, number>} Neighbours die of the same test, so the latest killers go first. */
  #lastKill = new Map();
  #kills = 0;

  /** @returns {{ reloadEnvironment: boolean }} */
  capabilities() {
    return { reloadEnvironment: true };
  }

  /** @returns {Promise<void>} */
  async init() {
    const evaluate = await bundle(FILES);
    this.#load = () => collect(evaluate());
  }

  /** @returns {Promise<object>} Each test's result, and the mutants that it reaches. */
  async dryRun() {
    const tests = [];
    stryker.counting = true;
    for (const { run, ...test } of await this.#load()) {
      stryker.currentTestId = test.id;
      const start = performance.now();
      const failureMessage = await failureOf(run);
      const status = failureMessage === undefined ? SUCCESS : FAILED;
      tests.push({ ...test, status, failureMessage, timeSpentMs: performance.now() - start });
    }
    stryker.counting = false;
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  /**
   * Loaded modules have caches, which may hide a mutant, or hold what an earlier one put there.
   * So a kill stands only if its test passes without the mutant, and a survivor only if it ran as
   * often as the code did at first. All else is tried afresh.
   * @param {Trial} options
   * @returns {Promise<Fate>}
   */
  async mutantRun(options) {
    if (options.mutantActivation === "static") return this.#tryMutant(options);
    this.#loaded ??= await this.#load();
    const result = await this.#tryMutant(options, this.#loaded);
    const ranInFull = stryker.hitCount * HIT_LIMIT_FACTOR >= options.hitLimit;
    if (result.status === "survived" && ranInFull) return result;
    const killer = this.#loaded.find(({ id }) => id === result.killedBy?.[0]);
    if (killer && (await failureOf(killer.run)) === undefined) return result;
    if (killer) {
      this.#loaded = await this.#load();
      const { run, name } = this.#loaded.find(({ id }) => id === killer.id);
      if (await failureOf(run)) return { status: "error", errorMessage: `${name} fails alone.` };
    }
    return this.#tryMutant(options);
  }

  /**
   * @param {Trial} options
   * @param {Test[]} [loaded]
   * @returns {Promise<Fate>}
   */
  async #tryMutant({ activeMutant, testFilter, hitLimit }, loaded) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
    const result = await this.#firstFailure(loaded, testFilter);
    stryker.activeMutant = undefined;
    return stryker.hitCount > hitLimit ? { status: "timeout", reason: "Hit limit" } : result;
  }

  /**
   * @param {Test[] | undefined} loaded
   * @param {string[] | undefined} filter
   * @returns {Promise<Fate>}
   */
  async #firstFailure(loaded, filter) {
    let tests;
    try {
      tests = loaded ?? (await this.#load());
    } catch (error) {
      return { status: "killed", killedBy: [], failureMessage: String(error), nrOfTests: 0 };
    }
    const wanted = filter && new Set(filter);
    const lastKill = ({ id }) => this.#lastKill.get(id) ?? 0;
    const queue = tests.filter(({ id }) => wanted?.has(id) ?? true);
    queue.sort((a, b) => lastKill(b) - lastKill(a));
    for (const [index, { id, run }] of queue.entries()) {
      const failureMessage = await failureOf(run);
      if (failureMessage === undefined) continue;
      this.#lastKill.set(id, ++this.#kills);
      return { status: "killed", killedBy: [id], failureMessage, nrOfTests: index + 1 };
    }
    return { status: "survived", nrOfTests: queue.length };
  }
}

/**
 * Compiles the tests and all that they import. Each call of the result has fresh modules.
 * @param {string[]} files
 * @returns {Promise<() => Record<string, () => Promise<unknown>>>}
 */
async function bundle(files) {
  const quote = JSON.stringify;
  const imports = files.map((file) => `${quote(file)}: () => import(${quote(resolve(file))})`);
  const plugin = {
    name: "tests",
    resolveId: (id) => (id.endsWith("virtual:tests") ? "\0tests" : undefined),
    load: (id) => (id === "\0tests" ? `export const files = {${imports}};` : undefined),
    transform: (code, id) =>
      code
        // Stryker's count of what ran is most of a test's time, and only the first run needs it.
        .replace("function cover() {", "$& if (!ns.counting) return;")
        // Tests find their fixtures from where they stand.
        .replaceAll("import.meta.url", quote(pathToFileURL(id)))
        .replaceAll("import.meta.dirname", quote(dirname(id))),
  };
  const { output } = await build({
    configFile: "test/vitest.mutation.config.ts",
    logLevel: "error",
    plugins: [plugin],
    ssr: { noExternal: true, external: ["vitest"] },
    build: {
      ssr: true,
      write: false,
      rolldownOptions: { input: "virtual:tests", output: { format: "cjs", codeSplitting: false } },
    },
  });
  const evaluate = compileFunction(`"use strict";${output[0].code}`, ["exports", "require"]);
  return () => {
    const exports = {};
    evaluate(exports, (id) => (id === "vitest" ? vitest : require(id)));
    return exports.files;
  };
}

/**
 * @param {Record<string, () => Promise<unknown>>} files
 * @returns {Promise<Test[]>}
 */
async function collect(files) {
  const config = { root: process.cwd(), setupFiles: [], sequence: {}, testTimeout: 0 };
  const runner = { config, importFile: (file) => files[file]() };
  const suites = await collectTests(Object.keys(files), runner);
  return suites.flatMap((suite) => {
    const [error] = suite.result?.errors ?? [];
    if (error) throw new Error(`${suite.filepath} does not load: ${error.stack}`);
    return testsIn(suite).map((task, index) => ({
      id: `${suite.filepath}#${index}`,
      name: task.fullTestName,
      fileName: resolve(suite.filepath),
      run: getFn(task),
    }));
  });
}

/** @type {(task: import("vitest").RunnerTask) => import("vitest").RunnerTestCase[]} */
const testsIn = (task) => (task.mode === "run" ? (task.tasks?.flatMap(testsIn) ?? [task]) : []);

/**
 * @param {() => Promise<void>} run
 * @returns {Promise<string | undefined>}
 */
async function failureOf(run) {
  try {
    await run();
  } catch (error) {
    return String(error).slice(0, 500);
  }
}

export const strykerPlugins = [{ kind: "TestRunner", name: "warm", injectableClass: WarmRunner }];
