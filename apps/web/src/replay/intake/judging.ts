import { fail, ok, type Result } from "@pelman/core";
import { PackedPicks, type Play } from "@pelman/strategy";
import { ASSIGNMENTS, type Listing, replayOf } from "@pelman/verifier";
import { wrap } from "comlink";
import { type Accessor, createSignal, onCleanup, untrack } from "solid-js";
import { MAX_CARDS } from "../../play/boards.ts";
import type { Commentary } from "../../review/commentary.ts";
import type { Recording } from "../recording.ts";
import { logGame } from "./log-game.tsx";
import type { Replays } from "./replays.ts";
import type { Judge } from "./worker.ts";

/** A judged recording. */
export interface Opened extends Replays {
  readonly listing?: Listing;
  /** Reviews one of its games, off the page's thread. */
  review(play: Play): Promise<Commentary>;
}

/** Judges a recording in a worker, which ends with the calling scope. Undefined until it is done. */
export function createJudging(recording: Recording): Accessor<Result<Opened> | undefined> {
  const [opened, setOpened] = createSignal<Result<Opened>>();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const judge = wrap<Judge>(worker);
  onCleanup(() => worker.terminate());
  const stop = (error: { message?: string }): void =>
    void setOpened(fail("worker", error.message ?? ""));
  worker.onerror = (event) => {
    event.preventDefault();
    stop(event);
  };

  async function review(play: Play): Promise<Commentary> {
    const sent = await judge.review(play);
    return {
      ...sent,
      play,
      review: { ...sent.review, picks: new PackedPicks(sent.review.picks.columns) },
    };
  }

  async function open(): Promise<Result<Opened>> {
    const {
      findSymbolFile,
      assignment = ASSIGNMENTS[untrack(logGame)],
      ...rest
    } = recording.options ?? {};
    const symbolFiles = new Map<string, Uint8Array>();
    const { bytes } = recording;
    const job = {
      bytes,
      maxCards: MAX_CARDS,
      options: { ...rest, assignment },
      symbolFiles,
    };
    // Only a reading tells which symbol files a log names.
    const first = await judge.open(job);
    for (const name of first.wanted) {
      const file = findSymbolFile?.(name);
      if (file) symbolFiles.set(name, file);
    }
    const { judged } = symbolFiles.size > 0 ? await judge.open(job) : first;
    if (!judged.ok) return judged;
    const { reels, verification, listing } = judged.value;
    const replays = reels.map((reel, game) => replayOf(reel, game, verification.findings));
    return ok({ replays, verification, listing, review });
  }

  open().then(setOpened, stop);
  return opened;
}
