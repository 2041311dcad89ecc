import { deal, readTranscript, type Source } from "@pelman/core";
import { Judge } from "./judge.ts";
import type { Ledger } from "./ledger.ts";
import type { Reel } from "./reel.ts";

/** Judges each game of a transcript as its lines arrive. Only `reels` keeps the steps. */
export function judgeTranscript(source: Source, ledger: Ledger, reels?: Reel[]): void {
  let judge: Judge | undefined;
  for (const entry of readTranscript(source)) {
    const { line } = entry;
    switch (entry.kind) {
      case "header": {
        judge?.finish();
        const board = deal(entry.header.setup);
        judge = new Judge({ board }, ledger);
        reels?.push({ board, header: entry.header, steps: [] });
        ledger.pass("transcript");
        break;
      }
      case "pick": {
        const step = { stated: entry.pick, line };
        judge?.step(step);
        reels?.at(-1)?.steps.push(step);
        break;
      }
      case "cut": {
        const message = "The last line stops short, as after a crash; only that pick is lost.";
        ledger.charge({ rule: "transcript", kind: "advice", message, line });
        break;
      }
      case "malformed":
        ledger.charge({ rule: "transcript", message: entry.problem.message, line });
        break;
      case "unreadable":
        ledger.giveUp(entry.problem.message, line > 1 ? line : undefined);
    }
  }
  judge?.finish();
}
