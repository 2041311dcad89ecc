import { fail, formatNumber, ok, type Result } from "@pelman/core";
import { roundPoints } from "../mark/rubric.ts";
import type { Change } from "./kept-class.ts";
import { CLASS_LIMITS } from "./limits.ts";
import type { Subject, Word } from "./records.ts";
import { occasionOf, type Row } from "./rows.ts";

/** The teacher's own mark, comment or points for a rule. `undefined` takes it back. */
export function setWord(
  row: Row,
  on: Exclude<Subject, "attempt">,
  given: number | string | undefined,
): Result<Change[]> {
  if (given === undefined) return ok([wordChange(row, on, undefined)]);
  if (on === "comment") {
    const comment = String(given).replace(/\r\n?/g, "\n").trim();
    const most = CLASS_LIMITS.commentLength;
    return comment.length <= most
      ? ok([wordChange(row, on, comment || undefined)])
      : fail("comment-too-long", `A comment is limited to ${formatNumber(most)} characters.`);
  }
  if (on !== "score" && (row.verdict === "unreadable" || row.basis === "play")) {
    return fail("no-rules", `${row.name} is not marked rule by rule; set the whole score.`);
  }
  const { outOf = 0 } = occasionOf(row, on);
  if (typeof given === "number" && given >= 0 && given <= outOf) {
    return ok([wordChange(row, on, Math.abs(roundPoints(given)))]);
  }
  const what = on === "score" ? "The score" : `The points for ${on}`;
  return fail("points-range", `${what} must be a number from 0 to ${outOf}.`);
}

/** Makes one of a student's attempts count, whichever the class counts. `undefined` takes it back. */
export function chooseAttempt(row: Row, key: string | undefined): Change[] {
  return [wordChange(row, "attempt", key)];
}

/** Says this of a row as it is now. Its value is not checked. */
export function wordChange(row: Row, on: Subject, value: Word["value"] | undefined): Change {
  const word = value === undefined ? undefined : { value, ...occasionOf(row, on) };
  return { kind: "word", student: row.id, on, word };
}
