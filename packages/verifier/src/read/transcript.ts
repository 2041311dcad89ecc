import { deal, readTranscript, type Source } from "@pelman/core";
import { Judge } from "../judge/judge.ts";
import type { Reels } from "../replay/kept-games.ts";
import type { Ledger } from "../result/ledger.ts";

/** Judges each game of a transcript as its lines arrive. Only `reels` keeps the steps. */
export function judgeTranscript(source: Source, ledger: Ledger, reels?: Reels): void {
  let judge: Judge | undefined;
  for (const entry of readTranscript(source)) {
    const { line } = entry;
    switch (entry.kind) {
      case "header": {
        judge?.finish();
        const board = deal(entry.header.setup);
        judge = new Judge({ board }, ledger);
        reels?.start({ board, header: entry.header });
        ledger.pass("transcript");
        break;
      }
      case "pick": {
        const step = { stated: entry.pick, line };
        judge?.step(step);
        reels?.keep(step);
        break;
      }
      case "cut": {
        const message = "The last line stops short, as after a crash; only that pick is lost.";
        ledger.charge({ rule: "transcript", kind: "advice", message, line });
        break;
      }
      case "malformed":
        ledger.charge({ rule: "transcript", message: entry.problem.message, line });
        // With a pick missing, every later one would seem wrong.
        if (judge) judge.lost = true;
        break;
      case "unreadable":
        ledger.giveUp(entry.problem.message, line > 1 ? line : undefined);
    }
  }
  judge?.finish();
}
