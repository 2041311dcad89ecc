import { fail, ok, type Result } from "@pelman/core";
import { connectPython } from "../../python/connect.ts";
import type { Job, Reply, Report, Request, Tally } from "./messages.ts";

/** How far a check has come. */
export type Phase =
  | { readonly kind: "downloading"; readonly loaded: number; readonly total: number }
  | { readonly kind: "starting" }
  | { readonly kind: "playing"; readonly tally: Tally };

/** The worker that judges, joined to the Python that runs the program. */
interface Bench {
  readonly worker: Worker;
  close(): void;
}

/** The check that is under way. */
interface Run {
  readonly onPhase: (phase: Phase) => void;
  readonly end: (outcome?: Result<Report>) => void;
  /** Present once the worker has the job. */
  bench?: Bench;
}

/** Checks one program at a time. Python is fetched for the first, and kept for the rest. */
export class Checker {
  #bench: Promise<Result<Bench>> | undefined;
  #run: Run | undefined;

  /** Gives the report, or why Python could not be had; or nothing, if the check was stopped. */
  check(job: Job, onPhase: Run["onPhase"]): Promise<Result<Report> | undefined> {
    this.stop();
    return new Promise((resolve) => {
      const run: Run = { onPhase, end: resolve };
      this.#run = run;
      onPhase({ kind: "starting" });
      this.#bench ??= this.#open();
      void this.#bench.then((bench) => {
        if (this.#run !== run) return;
        if (!bench.ok) return this.#finish(bench);
        run.bench = bench.value;
        bench.value.worker.postMessage({ kind: "check", job } satisfies Request);
      });
    });
  }

  /** Ends the check under way, and its program. A download goes on, for the next check to use. */
  stop(): void {
    if (this.#run?.bench) this.close();
    else this.#finish();
  }

  /** Ends any check, and gives Python's memory back. */
  close(): void {
    void this.#bench?.then((bench) => bench.ok && bench.value.close());
    this.#bench = undefined;
    this.#finish();
  }

  #finish(outcome?: Result<Report>): void {
    this.#run?.end(outcome);
    this.#run = undefined;
  }

  async #open(): Promise<Result<Bench>> {
    const python = await connectPython((loaded, total) =>
      this.#run?.onPhase(
        loaded < total ? { kind: "downloading", loaded, total } : { kind: "starting" },
      ),
    );
    if (!python.ok) {
      this.#bench = undefined;
      return python;
    }
    const { port } = python.value;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.postMessage({ kind: "connect", port } satisfies Request, [port]);
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      data.kind === "report"
        ? this.#finish(ok(data.report))
        : this.#run?.onPhase({ kind: "playing", tally: data.tally });
    worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message || "Its code did not load; are you offline?";
      this.#finish(fail("checker", `The check failed, through no fault of your program. ${cause}`));
      this.close();
    };
    return ok({
      worker,
      close() {
        worker.terminate();
        python.value.close();
      },
    });
  }
}
