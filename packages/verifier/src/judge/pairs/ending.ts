import { type PairsEnding, sightsIn } from "../../observation.ts";
import type { Breach, Fault } from "../fault.ts";
import { runFault } from "../rules/runs.ts";
import { faultAt, type Table } from "./boards.ts";
import type { Course } from "./course.ts";

/** Whether the program has left its game, by ending or by asking something else. */
export function hasLeft({ kind }: PairsEnding): boolean {
  return kind === "exited" || kind === "over";
}

/** What is wrong with the way that a game stops. One that stops early may only have been lost. */
export function checkEnding(
  { steps, board }: Table,
  { found, repick }: Course,
  ending: PairsEnding,
): { readonly breach: Breach; readonly sure: boolean } | undefined {
  const progress = { found: found.size, cards: board.covers.length };
  const cleared = progress.found === progress.cards;
  const sure = ending.sure !== "inferred";
  switch (ending.kind) {
    case "cut":
      return undefined;
    case "waiting":
      return cleared ? { breach: { code: "never-ends" }, sure } : undefined;
    case "exited":
    case "over": {
      const quote = steps.at(-1)?.losing;
      if (cleared)
        return quote ? { breach: { code: "win-called-loss", quote }, sure: false } : undefined;
      if (!repick) return { breach: { code: "ends-early", ...progress }, sure: false };
      return {
        breach: { code: "repick-ends-game", repick: steps[repick.step]?.typed ?? "", ...progress },
        sure: false,
      };
    }
    default: {
      // A program may check a turn only once its second card is typed.
      const atRepick = repick !== undefined && repick.step >= steps.length - 2;
      return {
        breach: atRepick
          ? { code: "repick-stops-program", halt: ending }
          : (runFault(ending) as Breach),
        sure,
      };
    }
  }
}

/** What came of the picks that made no sense, if there were any. A program may check one only after the next. */
export function checkNonsense(
  table: Table,
  { found }: Course,
  ending: PairsEnding,
): { readonly fault?: Fault } | undefined {
  const { steps, board } = table;
  const frames = [...steps.keys()].filter((index) => steps[index]?.cards.includes(-1));
  const last = frames.at(-1);
  if (last === undefined) return undefined;
  const changing = frames.find((frame) => {
    const picked = steps.slice(0, frame + 2).flatMap(({ cards }) => cards);
    const sights = sightsIn(steps.slice(frame, frame + 2));
    return sights.some((sight) => sight.some((face, cell) => face && !picked.includes(cell)));
  });
  if (changing !== undefined)
    return { fault: faultAt(table, changing, { code: "nonsense-changes-board" }) };
  const halted = ending.kind !== "waiting" && ending.kind !== "cut" && ending.kind !== "over";
  const mayHaveWon =
    ending.kind === "exited" && (found.size === board.covers.length || ending.sure === "inferred");
  if (!halted || mayHaveWon || last < steps.length - 2) return {};
  return { fault: faultAt(table, last, { code: "nonsense-stops-program", halt: ending }) };
}
