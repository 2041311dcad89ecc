import {
  addUploads,
  applyChanges,
  type Change,
  changeSettings,
  type JudgeOptions,
  judgeTask,
  type KeptClass,
  programOf,
  type Regrouping,
  regroup,
  type Submission,
  similarIn,
  type Task,
  termsOf,
  type Upload,
} from "@pelman/gradebook";
import { expose } from "comlink";
import type { Dropped } from "../../files/chosen.ts";
import { itemsOf } from "./items.ts";
import { dueIn, obstacleIn, type Regrade, VERSION } from "./terms.ts";

/** What the worker needs of the page while it judges. */
export interface Supervisor {
  /** Takes the next results, and says whether to go on. */
  record(changes: Change[], done: number, total: number): Promise<boolean>;
  /** Starts Python. */
  python(): Promise<MessagePort>;
}

/** What the page can ask of the worker. */
export type Examiner = typeof EXAMINER;

/** Results go to the page this often, so that it redraws a few times a second and no more. */
const BATCH_MS = 250;

/** Files that are too large for the class to keep can be graded for as long as this worker lives. */
const atHand = new Map<string, Upload>();

const EXAMINER = {
  add(kept: KeptClass, files: readonly Dropped[]): Change[] {
    const added = addUploads(kept, itemsOf(files));
    for (const [hash, upload] of added.atHand) atHand.set(hash, upload);
    return added.changes;
  },

  /** With `afresh`, these choices take the place of the earlier ones. */
  regroup(kept: KeptClass, choices: Regrouping, afresh: boolean): Change[] {
    const forgetting = afresh ? changeSettings(kept, { choices: undefined }) : [];
    return [...forgetting, ...regroup(applyChanges(kept, forgetting), choices, atHand)];
  },

  similarIn,

  /** Logs go first, so that there is something to read while Python loads. */
  async judge(kept: KeptClass, regrade: Regrade, page: Supervisor): Promise<void> {
    const tasks = dueIn(kept, { ...regrade, atHand });
    const obstacle = obstacleIn(kept);
    const toRun = obstacle ? [] : tasks.filter(({ program }) => program);
    const toRead = obstacle ? tasks : tasks.filter(({ program }) => !program);
    const unsent: Change[] = [];
    let [done, sentAt, wanted] = [0, 0, true];

    async function send(): Promise<void> {
      wanted = await page.record(unsent.splice(0), done, tasks.length);
      sentAt = performance.now();
    }
    async function lane(queue: Iterable<Task>, how: Omit<JudgeOptions, "version">): Promise<void> {
      for (const task of queue) {
        if (!wanted) return;
        const changes = await judgeTask(kept, task, { ...how, version: VERSION, atHand });
        unsent.push(...changes);
        done++;
        if (task.program || performance.now() - sentAt > BATCH_MS) await send();
      }
    }

    await lane(toRead, { runner: { missing: obstacle ?? "It was not run." } });
    await send();
    if (toRun.length === 0 || !wanted) return;
    const { jobs, ...how } = await pythonFor(kept, await page.python());
    const queue = toRun.values();
    await Promise.all(Array.from({ length: jobs }, () => lane(queue, how)));
  },
};

async function pythonFor(
  { settings }: KeptClass,
  port: MessagePort,
): Promise<Pick<JudgeOptions, "runner" | "runtime"> & { jobs: number }> {
  const [{ createGrader }, { hostOver }] = await Promise.all([
    import("@pelman/grader"),
    import("../../python/host.ts"),
  ]);
  const { seed, timeout } = settings;
  const { assignment } = termsOf(settings);
  const grader = createGrader(await hostOver(port), { assignment, seed, timeout });
  return {
    jobs: grader.jobs,
    runtime: [grader.runtime],
    runner: { run: (submission: Submission) => grader.grade(programOf(submission)) },
  };
}

expose(EXAMINER);
