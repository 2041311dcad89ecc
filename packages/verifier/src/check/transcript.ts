import { deal, formatPosition, readTranscript, type Source } from "@pelman/core";
import { type Breach, faultOf } from "../judge/fault.ts";
import { TranscriptJudge } from "../judge/transcript.ts";
import type { KeptGames } from "../replay/kept-games.ts";
import { addPick, type Reel, reelOf } from "../replay/reel.ts";
import type { Ledger } from "../result/ledger.ts";

/** Judges each game of a transcript as its lines arrive. Only `kept` holds on to the picks. */
export function checkTranscript(source: Source, ledger: Ledger, kept?: KeptGames): void {
  let judge: TranscriptJudge | undefined;
  let reel: Reel | undefined;
  let frame = 0;
  /** With a pick missing, every later one would seem wrong. */
  let broken = false;
  const finish = (): void => {
    const { picks = 0, won = false } = judge?.game ?? {};
    if (judge) ledger.add({ held: judge.held, picks, won: won && !broken });
  };
  const charge = (breach: Breach, line: number, typed?: string): void => {
    const moment = { frame, typed: typed ?? "", line, sure: "seen", rivals: [] } as const;
    ledger.charge(faultOf(breach, moment), typed !== undefined);
  };
  for (const entry of readTranscript(source)) {
    const { line } = entry;
    switch (entry.kind) {
      case "header": {
        finish();
        const board = deal(entry.header.setup);
        [judge, frame, broken] = [new TranscriptJudge(board), 0, false];
        reel = kept?.admits() ? reelOf(board, entry.header, line) : undefined;
        if (reel) kept?.reels.push(reel);
        break;
      }
      case "pick": {
        frame++;
        const breach = broken ? undefined : judge?.check(entry.pick);
        if (breach) charge(breach, line, formatPosition(entry.pick));
        if (kept?.admits() && reel) addPick(reel, entry.pick, line);
        break;
      }
      case "cut":
        charge({ code: "stops-short", format: "transcript" }, line);
        break;
      case "malformed":
        charge({ code: "malformed-line", problem: entry.problem.message }, line);
        broken = true;
        break;
      case "unreadable":
        ledger.giveUp(entry.problem.message, line > 1 ? line : undefined);
    }
  }
  finish();
}
