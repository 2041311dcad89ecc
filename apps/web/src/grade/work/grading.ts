import { unwrap } from "@pelman/core";
import type { Change, KeptClass, Regrouping, SimilarPair } from "@pelman/gradebook";
import { proxy, type Remote, transfer, wrap } from "comlink";
import { createSignal } from "solid-js";
import type { Dropped } from "../../files/chosen.ts";
import { notify } from "../../notices.ts";
import type { Regrade } from "./terms.ts";
import type { Examiner, Supervisor } from "./worker.ts";

/** What is being done, and how far it has come if that is known. */
export interface Progress {
  readonly stage: "reading" | "python" | "judging";
  readonly done?: number;
  readonly total?: number;
}

/** The slow work on one class, done in a worker, one job after another. */
export interface Grading {
  readonly progress: () => Progress | undefined;
  add(files: readonly Dropped[], onAdded: (changes: Change[]) => void): void;
  regroup(choices: Regrouping, afresh: boolean, onRegrouped: (changes: Change[]) => void): void;
  /** Judges whatever is due, under the settings as they are now. */
  judge(regrade?: Regrade): void;
  /** Ends all work at once. Whoever has been graded stays so. */
  stop(): void;
}

type Job = (examiner: Remote<Examiner>) => Promise<void>;

/** A worker, and a promise that rejects if it dies. */
interface Hired {
  readonly worker: Worker;
  readonly examiner: Remote<Examiner>;
  readonly death: Promise<never>;
}

/** Grades the class that `kept` gives, and hands each result to `record`. */
export function createGrading(kept: () => KeptClass, record: (changes: Change[]) => void): Grading {
  const [progress, setProgress] = createSignal<Progress>();
  let jobs: Job[] = [];
  /** Judging gives way to any job, and to newer settings, and is then taken up again. */
  let wanted: Regrade | undefined;
  let hired: Hired | undefined;
  let closePython: (() => void) | undefined;

  async function work(): Promise<void> {
    if (progress()) return;
    hired ??= hire();
    const own = hired;
    try {
      while (own === hired && (jobs.length > 0 || wanted)) {
        const job = jobs.shift();
        setProgress({ stage: job ? "reading" : "judging" });
        await Promise.race([job ? job(own.examiner) : judgeWith(own), own.death]);
      }
      if (own === hired) setProgress(undefined);
    } catch (error) {
      if (own !== hired) return;
      stop();
      notify(`Grading stopped. ${error instanceof Error ? error.message : error}`);
    }
  }

  async function judgeWith(own: Hired): Promise<void> {
    const round = wanted;
    const goesOn = (): boolean => own === hired && wanted === round && jobs.length === 0;
    let count: Progress = { stage: "judging" };
    const supervisor: Supervisor = {
      async record(changes, done, total) {
        record(changes);
        count = { stage: "judging", done, total };
        if (own === hired) setProgress(count);
        return goesOn();
      },
      async python() {
        const { connectPython } = await import("../../python/connect.ts");
        const { port, close } = unwrap(
          await connectPython((done, total) => {
            if (own === hired) setProgress({ stage: "python", done, total });
          }),
        );
        if (own === hired) {
          closePython = close;
          setProgress(count);
        } else close();
        return transfer(port, [port]);
      },
    };
    await own.examiner.judge(kept(), round ?? {}, proxy(supervisor));
    closePython?.();
    closePython = undefined;
    if (goesOn()) wanted = undefined;
  }

  function stop(): void {
    hired?.worker.terminate();
    closePython?.();
    [hired, closePython, wanted, jobs] = [undefined, undefined, undefined, []];
    setProgress(undefined);
  }

  function enqueue(job: Job): void {
    jobs.push(job);
    void work();
  }

  return {
    progress,
    add: (files, onAdded) => enqueue(async (one) => onAdded(await one.add(kept(), files))),
    regroup: (choices, afresh, onDone) =>
      enqueue(async (one) => onDone(await one.regroup(kept(), choices, afresh))),
    judge({ upgrade = wanted?.upgrade, again = [] } = {}) {
      wanted = { upgrade, again: [...(wanted?.again ?? []), ...again] };
      void work();
    },
    stop,
  };
}

/** The pairs of similar programs, found in a worker of their own so that they hold up no mark. */
export async function findSimilarIn(kept: KeptClass): Promise<SimilarPair[]> {
  const { worker, examiner, death } = hire();
  try {
    return await Promise.race([examiner.similarIn(kept), death]);
  } finally {
    worker.terminate();
  }
}

function hire(): Hired {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const death = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "Its code did not load. Are you offline?"));
    };
  });
  return { worker, examiner: wrap<Examiner>(worker), death };
}
