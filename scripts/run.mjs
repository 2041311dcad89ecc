// The entry point of every npm script. It needs only Node and npm, and sets up the rest.
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { repairGlobalGitInstall } from "./git-install.mjs";
import { renameScript } from "./tarball.mjs";
import { build, buildApps, install, npmExec, ROOT, run, tool } from "./workspace.mjs";

const [task = "", ...args] = process.argv.slice(2);

/** @type {Record<string, () => void | Promise<void>>} */
const TASKS = {
  async start() {
    build();
    // The command runs in this process, so that it gets the terminal and its signals directly.
    process.chdir(process.env.INIT_CWD ?? ROOT);
    process.argv = [process.execPath, join(ROOT, "dist/cli/pelman.cjs"), ...args];
    await import(new URL("../dist/cli/pelman.cjs", import.meta.url).href);
  },
  build,
  prepare() {
    build();
    repairGlobalGitInstall();
  },
  prepack() {
    build();
    renameScript("prepare", "prepared");
  },
  postpack: () => renameScript("prepared", "prepare"),
  test() {
    build();
    buildApps(["bench", "fuzz"]);
    tool(["biome", "check", "--error-on-warnings"]);
    tool(["turbo", "run", "typecheck", "--output-logs=errors-only"]);
    tool(["tsc", "--project", "scripts"]);
    tool(["knip", "--no-progress"]);
    tool(["vitest", "run", "--project=quick"]);
    tool(["pnpm", "--filter", "@pelman/web", "run", "test:browser", "--grep=@main"]);
  },
  "test:programs"() {
    build();
    tool(["vitest", "run", "--project=programs", ...args]);
  },
  "test:browser"() {
    build();
    tool(["pnpm", "--filter", "@pelman/web", "run", "test:browser", ...args]);
  },
  "test:properties"() {
    const { values, positionals } = parseArgs({
      args,
      options: { seed: { type: "string" }, runs: { type: "string" } },
      allowPositionals: true,
    });
    const seed = values.seed === "random" ? String(randomInt(2 ** 31)) : values.seed;
    if (seed) process.env.PELMAN_SEED = seed;
    if (values.runs) process.env.PELMAN_RUNS = values.runs;
    build();
    tool(["vitest", "run", ...(positionals.length ? positionals : [".property.test"])]);
  },
  "test:engines"() {
    build();
    tool(["pnpm", "--filter", "@pelman/web", "run", "test:engines", ...args]);
  },
  "test:runners"() {
    build();
    tool(["vitest", "run", "--config", "test/runners/vitest.config.ts", ...args]);
  },
  "test:package"() {
    build();
    tool(["vitest", "run", "--config", "test/installed/vitest.config.ts", ...args]);
  },
  mutation() {
    const [name = "", ...flags] = args.filter((arg) => arg !== "--sample");
    process.env.PELMAN_MUTATE = name;
    process.env.PELMAN_SAMPLE = String(args.includes("--sample"));
    install();
    // Fetched only when it is wanted: Stryker would double the time of every first install.
    const tools = ["core", "vitest-runner"].map((part) => `@stryker-mutator/${part}@9.6.1`);
    npmExec(tools, ["stryker", "run", "test/stryker.config.mjs", ...flags]);
  },
  messages() {
    install();
    tool(["pnpm", "--filter", "@pelman/web", "run", "messages"]);
  },
  fuzz() {
    build();
    buildApps(["fuzz"]);
    run(process.execPath, ["apps/fuzz/dist/main.js", ...args]);
  },
  bench() {
    build();
    buildApps(["bench"]);
    run(process.execPath, ["apps/bench/dist/main.js", ...args]);
  },
};

const chosen = TASKS[task];
if (!chosen) throw new Error(`No task "${task}"; there are ${Object.keys(TASKS).join(", ")}.`);
await chosen();
