import { availableParallelism } from "node:os";
import { ok, type Result } from "@pelman/core";
import {
  DEFAULT_SEED,
  DEFAULT_TIMEOUT,
  type Grader,
  type GraderOptions,
  type Program,
  type ProgramVerification,
} from "./contract.ts";
import { Cores } from "./cores.ts";
import { Driver } from "./driver.ts";
import { entriesOf } from "./entry.ts";
import { examine, undrivable } from "./examination.ts";
import { AWKWARD_FILES, PLAIN_FILES } from "./game-setup.ts";
import { openHost } from "./host.ts";
import { negotiate } from "./negotiation.ts";
import type { Runner } from "./session.ts";

/** Files to try as the program, when the likelier ones end without asking anything. */
const MOST_ENTRIES = 3;

/** A forked game takes milliseconds; a command has to start for each. */
const GAMES = { python: 110, command: 20 };

const SYMBOL_FILES = [...PLAIN_FILES, ...Object.values(AWKWARD_FILES)].map(({ name, text }) => ({
  path: name,
  bytes: new TextEncoder().encode(text),
}));

/** Gets ready to grade programs. It fails if there is no Python, or no sandbox where one is required. */
export async function openGrader(options: GraderOptions = {}): Promise<Result<Grader>> {
  const {
    seed = DEFAULT_SEED,
    timeout = DEFAULT_TIMEOUT,
    jobs = availableParallelism(),
    run,
  } = options;
  const { games = run === undefined ? GAMES.python : GAMES.command } = options;
  const opened = await openHost(options);
  if (!opened.ok) return opened;
  const { install, runtime, sandboxed } = opened.value;
  const cores = new Cores(jobs);

  async function gradeEntry(
    files: Program["files"],
    entry: string | undefined,
  ): Promise<ProgramVerification> {
    let runner: Runner;
    try {
      runner = install(files, entry, SYMBOL_FILES);
    } catch (error) {
      return undrivable(`Its files could not be copied: ${(error as Error).message}.`);
    }
    try {
      const driver = new Driver(runner, cores, timeout);
      return {
        entry,
        ...(await examine(driver, await negotiate(driver), { seed, timeout, games })),
      };
    } finally {
      await runner.close();
    }
  }

  async function grade({ files, entry }: Program): Promise<ProgramVerification> {
    const [first, ...others] = entry
      ? [entry]
      : entriesOf(files, run !== undefined).slice(0, MOST_ENTRIES);
    if (first === undefined && run === undefined)
      return undrivable("There is no Python file to run.");
    const result = await gradeEntry(files, first);
    for (const other of run === undefined && isSilent(result) ? others : []) {
      const next = await gradeEntry(files, other);
      if (next.picks > 0) return next;
    }
    return result;
  }

  return ok({ jobs, runtime, sandboxed, grade: (program) => cores.job(() => grade(program)) });
}

/** Whether a file ran to its end without a question, as a helper module does. */
function isSilent({ findings: [finding], examples: [example] }: ProgramVerification): boolean {
  return finding?.inputs?.length === 0 && !example?.log.includes("Traceback");
}
