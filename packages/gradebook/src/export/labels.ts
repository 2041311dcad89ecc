import { count } from "@pelman/core";
import { stemOf } from "../files/upload.ts";
import { type Basis, counts, type Mark, rulesThat } from "../mark/mark.ts";
import type { Rubric } from "../mark/rubric.ts";

/** How each report names what a mark rests on. */
export const BASIS_LABELS: Readonly<Record<Basis, string>> = {
  program: "from program",
  logs: "from logs",
  play: "from play",
};

/** `85/100`, or a dash for a blank mark. */
export function scoreLabel({ score, maxScore }: Mark): string {
  return score === null ? "–" : `${score}/${maxScore}`;
}

/** The few words that a table's row has room for, beside the score. */
export function flagsOf(mark: Mark): string[] {
  return [...(mark.late ? ["late"] : []), ...(mark.sample ? ["copy of the sample"] : [])];
}

/** The failed rules that bear on the mark or the verdict. */
export function faultsOf(mark: Mark, rubric: Rubric): string[] {
  return mark.verdict === "valid" && mark.basis === "play"
    ? []
    : rulesThat("failed", mark).filter((rule) => counts(rule, rubric));
}

/** What a mark rests on, and how far it can be trusted, in a sentence or two. */
export function evidenceOf({ basis, games, score, untestedPoints }: Mark): string {
  if (score === null) return "There is no mark yet, which is not a 0.";
  const played = count(games, "game");
  const untested =
    untestedPoints === 0
      ? ""
      : ` ${count(untestedPoints, "point")} went untested: no game reached those rules.`;
  if (basis === "play") return `Marked on the play in ${played}.`;
  if (basis === "program") {
    return `Marked by running the program${games > 0 ? ` on ${played}` : ""}.${untested}`;
  }
  return `Marked from ${played} in logs, which show only what their author chose to play.${untested}`;
}

/** Whether an ID says more than the name does, as a course site's does. */
export function hasOwnId({ id, name }: Pick<Mark, "id" | "name">): boolean {
  return name !== id && stemOf(name) !== id;
}

/** A report's title: the names of what was graded. */
export function titleOf(given: readonly { readonly name: string }[]): string {
  const names = given.map(({ name }) => name);
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more` : names.join(", ");
}
