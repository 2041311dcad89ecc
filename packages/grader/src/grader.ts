import { PYMATCH } from "@pelman/verifier";
import {
  DEFAULT_SEED,
  DEFAULT_TIMEOUT,
  type Grader,
  type GraderOptions,
  type Program,
  type ProgramVerification,
} from "./contract.ts";
import { examine } from "./examine/examination.ts";
import { examinePairs } from "./examine/pairs/examination.ts";
import type { Examined } from "./examine/suspects/case.ts";
import { withSuspects } from "./examine/suspects/suspects.ts";
import { undrivable, verdictOnUnbuilt } from "./examine/unplayed.ts";
import { Cores } from "./run/cores.ts";
import { entriesOf } from "./run/entry.ts";
import type { Host } from "./run/host.ts";
import { Obstacle, type Runner } from "./run/session.ts";
import { Driver } from "./talk/driver.ts";
import { negotiate } from "./talk/negotiation.ts";
import { Stage } from "./talk/stage.ts";

/** Files to try as the program, when the likelier ones end without asking anything. */
const MOST_ENTRIES = 3;

/** A forked game takes milliseconds; a command has to start for each. */
const EFFORT = {
  pymatch: { python: { games: 110, tries: 200 }, command: { games: 24, tries: 12 } },
  pairs: { python: { games: 52, tries: 600 }, command: { games: 22, tries: 250 } },
};

/** A grader that runs programs on `host`. */
export function createGrader(host: Host, options: GraderOptions = {}): Grader {
  const { runtime, sandboxed } = host;
  const { seed = DEFAULT_SEED, timeout = DEFAULT_TIMEOUT, jobs = host.cores, run } = options;
  const { assignment = PYMATCH } = options;
  const { game } = assignment;
  const usual = EFFORT[game][run === undefined ? "python" : "command"];
  const effort = { ...usual, seed, games: options.games ?? usual.games };
  const locates = run === undefined && options.suspects !== false && assignment.suspects !== false;
  const cores = new Cores(jobs);
  const onJudged: Stage["onJudged"] = ({ held, faults }) =>
    options.onGame?.({
      planned: effort.games,
      held: [...held],
      broken: faults.flatMap(({ rule, kind, sure }) =>
        kind === "logic" && sure === "seen" ? rule : [],
      ),
    });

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
      runner = host.install(files, entry);
    } catch (error) {
      return undrivable(game, `Its files could not be copied: ${(error as Error).message}.`);
    }
    try {
      const unbuilt = await runner.build?.();
      if (unbuilt) return { entry, ...verdictOnUnbuilt(game, unbuilt) };
      const stage = new Stage(runner, cores, timeout, onJudged);
      const located = async ({ gather, ...result }: Examined): Promise<ProgramVerification> => {
        if (!locates) return { entry, ...result };
        const findings = await withSuspects(result.findings, { files, entry }, stage, gather);
        return { entry, ...result, findings };
      };
      if (assignment.game === "pairs") {
        const result = await examinePairs({ files, entry }, stage, assignment, effort);
        return mustAsk && !stage.asked ? undefined : await located(result);
      }
      const dialect = {
        opening: assignment.setup,
        pick: assignment.pick,
        pauses: new Set<string>(),
      };
      const understanding = await negotiate(new Driver(stage, { assignment, timeout }, dialect));
      if (mustAsk && !stage.asked) return undefined;
      return await located(await examine({ files, entry }, understanding, effort));
    } catch (error) {
      if (error instanceof Obstacle) return { entry, ...undrivable(game, error.message) };
      throw error;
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
    return result ?? undrivable(game, "There is no Python file to run.");
  }

  return { jobs, runtime, sandboxed, grade: (program) => cores.job(() => grade(program)) };
}
