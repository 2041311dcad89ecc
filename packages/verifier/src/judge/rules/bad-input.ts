import type { Cell } from "@pelman/core";
import { differences } from "../../grid.ts";
import type { Step } from "../../observation.ts";
import { isPartial, type Scene } from "../scene.ts";
import { misplacement, strayCard } from "./reveal.ts";
import { runFault } from "./runs.ts";

/**
 * Checks a line that is no position on the board, and gives the card that the program took it for,
 * if any. The assignment leaves such lines open, so what they bring is advice.
 */
export function checkNonsense(scene: Scene, step: Step): Cell | undefined {
  const { tally } = scene;
  const { position, ending } = step;
  const board = step.boards.find((drawing) => scene.isNews(drawing));
  // Python takes such a position from the far end of a list, without complaint.
  const wraps = position !== undefined && Math.min(position.row, position.col) < 1;
  if (!board) {
    if (ending && ending.kind !== "waiting" && ending.kind !== "cut") {
      const { line, sure } = ending;
      tally.charge({ code: "nonsense-stops-program", halt: ending, line }, { sure });
      // Had the line been a pick after all, this would have been a crash on legal input.
      const failure = step.sure === "inferred" && runFault(ending);
      if (failure) tally.charge(failure);
    } else if (!isPartial(step) && !step.unusual) tally.hold("bad-input");
    return undefined;
  }
  const cell = strayCard(scene, step, -1)?.cell;
  const card = cell === undefined ? undefined : scene.at(cell);
  const causes = position && card ? misplacement(position, card, tally.base) : [];
  const where = scene.compare(board);
  // A line that may be misread may have been a pick, and of another card than this one.
  if (card && (causes.length > 0 || (step.sure === "inferred" && position && !wraps)))
    tally.charge({ code: "other-card-turned", card, causes, ...where });
  else {
    tally.charge({
      code: "nonsense-changes-board",
      causes: wraps ? ["negative-index"] : [],
      ...where,
    });
  }
  if (cell === undefined) {
    if (tally.repicked)
      tally.charge({ code: "repick-changes-board", ...where }, { sure: "inferred" });
    // The board may only now be drawn as the last pick left it.
    const { state } = scene;
    const lost = differences(board.grid, state.shows).find(
      (one) => state.isUp(one) && !state.open.includes(one),
    );
    if (lost !== undefined) {
      const breach = { code: "found-card-covered", card: scene.at(lost), ...where } as const;
      tally.charge(breach, { sure: "inferred", rivals: ["complete"] });
    }
    tally.loseCertainty();
    scene.resume(step.boards.at(-1) ?? board, scene.state.open);
  }
  return cell;
}
