import {
  DEFAULT_SEED,
  DEFAULT_TIMEOUT,
  type Grader,
  type GraderOptions,
  type Program,
  type ProgramVerification,
} from "./contract.ts";
import { examine, undrivable } from "./examine/examination.ts";
import { AWKWARD_FILES, PLAIN_FILES } from "./plan/setup.ts";
import { Cores } from "./run/cores.ts";
import { entriesOf } from "./run/entry.ts";
import type { Host } from "./run/host.ts";
import type { Runner } from "./run/session.ts";
import { Driver } from "./talk/driver.ts";
import { negotiate } from "./talk/negotiation.ts";

/** Files to try as the program, when the likelier ones end without asking anything. */
const MOST_ENTRIES = 3;

/** A forked game takes milliseconds; a command has to start for each. */
const GAMES = { python: 110, command: 20 };

const SYMBOL_FILES = [...PLAIN_FILES, ...Object.values(AWKWARD_FILES)].map(({ name, text }) => ({
  path: name,
  bytes: new TextEncoder().encode(text),
}));

/** A grader that runs programs on `host`. */
export function createGrader(host: Host, options: GraderOptions = {}): Grader {
  const { runtime, sandboxed } = host;
  const { seed = DEFAULT_SEED, timeout = DEFAULT_TIMEOUT, jobs = host.cores, run } = options;
  const { games = run === undefined ? GAMES.python : GAMES.command } = options;
  const cores = new Cores(jobs);

  /**
   * With `mustAsk`, a file that ends without a question, as a helper module does, gets no verdict.
   */
  async function gradeEntry(
    files: Program["files"],
    entry: string | undefined,
    mustAsk: boolean,
  ): Promise<ProgramVerification | undefined> {
    let runner: Runner;
    try {
      runner = host.install(files, entry, SYMBOL_FILES);
    } catch (error) {
      return undrivable(`Its files could not be copied: ${(error as Error).message}.`);
    }
    try {
      const driver = new Driver(runner, cores, timeout);
      const trial = await negotiate(driver);
      if (mustAsk && trial.exchanges.length === 1 && trial.end.kind === "exited") return undefined;
      return { entry, ...(await examine(driver, trial, { seed, timeout, games })) };
    } finally {
      await runner.close();
    }
  }

  async function grade({ files, entry }: Program): Promise<ProgramVerification> {
    const entries = entry ? [entry] : entriesOf(files, run !== undefined).slice(0, MOST_ENTRIES);
    for (const candidate of run === undefined && entries.length > 1 ? entries : []) {
      const result = await gradeEntry(files, candidate, true);
      if (result) return result;
    }
    const runnable = run !== undefined || entries.length > 0;
    const result = runnable ? await gradeEntry(files, entries[0], false) : undefined;
    return result ?? undrivable("There is no Python file to run.");
  }

  return { jobs, runtime, sandboxed, grade: (program) => cores.job(() => grade(program)) };
}
