import { fail, ok, type Result } from "@pelman/core";
import { formatRubric, parseRubric, type Rubric, rubricOf } from "@pelman/gradebook";
import { entriesOf, parseAssignment } from "@pelman/gradebook/assignment";
import { ASSIGNMENTS, type Assignment, type GameName } from "@pelman/verifier";
import { asSent } from "../../links/link.ts";
import { packFields, unpackFields } from "../../links/packing.ts";

/** What a program is marked by. A teacher's link carries all of it. */
export interface Terms {
  /** What the teacher calls it. It may be empty. */
  readonly title: string;
  readonly assignment: Assignment;
  readonly rubric: Rubric;
}

/** The most characters in a title. */
export const LONGEST_TITLE = 80;

const VERSION = 1;

/** A game as it comes, with its usual points. */
export function usualTerms(game: GameName): Terms {
  return { title: "", assignment: ASSIGNMENTS[game], rubric: rubricOf(ASSIGNMENTS[game]) };
}

/** Whether two sets of terms would make the same link. */
export function areSame(a: Terms, b: Terms): boolean {
  return formatTerms(a) === formatTerms(b);
}

/** Whether terms are a game's own, with nothing of a teacher's. */
export function areUsual(terms: Terms): boolean {
  return areSame(terms, usualTerms(terms.assignment.game));
}

/** Terms as a link's query. It has every rule's points, so no later default can change them. */
export function formatTerms({ title, assignment, rubric }: Terms): string {
  const usual: Record<string, unknown> = entriesOf(ASSIGNMENTS[assignment.game]);
  const own = Object.entries(entriesOf(assignment)).filter(
    ([key, value]) => key === "game" || JSON.stringify(value) !== JSON.stringify(usual[key]),
  );
  const fields = new URLSearchParams({
    ...(title && { title }),
    assignment: JSON.stringify(Object.fromEntries(own)),
    rubric: formatRubric(rubric),
  });
  return packFields(fields, VERSION);
}

/** Reads what `formatTerms` wrote, with the readers of the command's own files. */
export function parseTerms(query: string): Result<Terms> {
  const sent = asSent(query);
  const whole = sent.ok ? unpackFields(sent.value, VERSION) : sent;
  if (!whole.ok) return whole;
  const fields = whole.value;

  const encoder = new TextEncoder();
  const assignment = readAssignment(encoder.encode(fields.get("assignment") ?? ""));
  if (!assignment.ok) return assignment;
  const rubric = parseRubric(
    encoder.encode(fields.get("rubric") ?? "{}"),
    rubricOf(assignment.value),
  );
  if (!rubric.ok) return rubric;
  const title = (fields.get("title") ?? "").slice(0, LONGEST_TITLE);
  return ok({ title, assignment: assignment.value, rubric: rubric.value });
}

/** An assignment's file, if it is one that a browser can check. */
export function readAssignment(bytes: Uint8Array): Result<Assignment> {
  const assignment = parseAssignment(bytes);
  if (!assignment.ok || (assignment.value.build ?? assignment.value.run) === undefined) {
    return assignment;
  }
  return fail(
    "needs-command",
    "The assignment starts programs with a command of its own (build or run), and a browser can only run Python. Check those with pelman grade.",
  );
}
