import type { Topic } from "../../assignment.ts";
import type { Remark, Step } from "../../observation.ts";
import type { Breach, Truth } from "../fault.ts";
import { claimIn, isPartial } from "../scene.ts";

const SAID_AT: Readonly<Record<Truth["kind"], readonly Topic[]>> = {
  open: ["seeks"],
  found: ["found", "asks"],
  miss: ["miss", "retry", "asks"],
};

/** How the questions that set a game up differ from the assignment's. */
export function questionFault(questions: readonly Remark[]): Breach | undefined {
  const odd = questions.find(({ claims }) => !claims.some(({ sure }) => sure === "seen"));
  return odd && { code: "other-wording", quote: odd.quote, line: odd.line };
}

/** How the text after a pick, or before the first, differs from the assignment's. */
export function wordingFault(
  step: Step,
  truth: Truth | undefined,
  won: boolean,
): Breach | undefined {
  const { remarks, ending, boards } = step;
  // After a game's last words comes whatever else was in the window.
  const odd = ending ? undefined : remarks.find(({ reworded }) => reworded);
  if (odd) return { code: "other-wording", quote: odd.quote, line: odd.line };
  const stopsWrongly = ending?.kind === (won ? "waiting" : "exited");
  if (stopsWrongly || (isPartial(step) && (!won || step.fragment))) return undefined;

  const topics: readonly Topic[] = won ? ["found", "win"] : truth ? SAID_AT[truth.kind] : ["asks"];
  const isSaid = (one: Topic): boolean =>
    remarks.some(({ claims }) =>
      claims.some(({ topic, sure }) => topic === one && sure === "seen"),
    );
  const topic = topics.find((one) => !isSaid(one));
  const symbol = truth?.kind === "miss" ? undefined : truth?.symbol;
  return topic && { code: "missing-sentence", topic, symbol, line: boards[0]?.line };
}

/** A sentence that is untrue of a turn whose boards are right. */
export function falseSentence(step: Step, truth: Truth, won: boolean): Breach | undefined {
  const names = (topic: Topic, kind: Truth["kind"]): Remark | undefined => {
    const claim = claimIn(step, topic);
    if (claim?.symbol === undefined) return undefined;
    const isTrue = truth.kind === kind && "symbol" in truth && truth.symbol === claim.symbol;
    return isTrue ? undefined : claim.remark;
  };
  const remark =
    names("found", "found") ??
    (truth.kind === "open" ? names("seeks", "open") : undefined) ??
    (truth.kind === "miss" ? undefined : claimIn(step, "miss")?.remark) ??
    (won || step.ending ? undefined : claimIn(step, "win", "seen")?.remark);
  return remark && { code: "false-sentence", quote: remark.quote, truth, line: remark.line };
}
