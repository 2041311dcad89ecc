import { COVER, mapRows, type Size } from "@pelman/core";
import { isCovered } from "../../grid.ts";
import type { Drawing } from "../../observation.ts";
import type { Breach, Cause, Fault } from "../fault.ts";
import type { Evidence } from "../tally.ts";

/** The fault in a program's first board. `played` is whether a pick came before it. */
export function shapeFault(
  asked: Size,
  drawn: Size,
  { grid, line }: Drawing,
  played: boolean,
): Breach | undefined {
  const { rows, cols } = asked;
  const where = { line, boards: { expected: mapRows(asked, () => COVER), shown: grid } };
  if (drawn.rows === rows && drawn.cols === cols) {
    return played || isCovered(grid) ? undefined : { code: "starts-uncovered", ...where };
  }
  const causes: Cause[] = [];
  if (drawn.rows === cols && drawn.cols === rows) causes.push("swapped");
  else if (drawn.rows === drawn.cols && [rows, cols].includes(drawn.rows)) causes.push("one-size");
  const sizes = { asked: { rows, cols }, drawn: { rows: drawn.rows, cols: drawn.cols } };
  return { code: "wrong-size", ...sizes, causes, ...where };
}

/** The cards that a board leaves out may still be in play, so its rounds only seem to go wrong. */
export function doubtRounds(evidence: Evidence): Evidence {
  const faults = evidence.faults.map((fault): Fault => {
    const ofRounds = fault.after === "shape" || (fault.kind === "logic" && fault.frame > 0);
    return ofRounds && fault.rule !== "runs"
      ? { ...fault, sure: "inferred", after: "shape" }
      : fault;
  });
  return { ...evidence, faults };
}

/** A position that is refused only on boards that are not square is no part of the program's board. */
export function blameShape(evidence: Evidence): Evidence {
  const faults = evidence.faults.flatMap((fault) =>
    fault.rule === "reveal" && !fault.after
      ? ([
          { ...fault, code: "position-refused", rule: "shape" },
          { ...fault, after: "shape", entailed: true },
        ] as const)
      : [fault],
  );
  return { ...evidence, faults };
}
