import { binaryKind, decodeText, fail, ok, type Result } from "@pelman/core";
import { ASSIGNMENTS, type Assignment } from "@pelman/verifier";
import { safeParse } from "valibot";
import { type Conflict, conflictsIn } from "./conflicts.ts";
import { readDocument } from "./document.ts";
import { type Draft, NO_GAME, SCHEMA } from "./schema.ts";

/** The largest assignment file that is read. */
export const ASSIGNMENT_BYTES = 2 ** 14;

/** Reads an assignment from YAML or JSON. `formatAssignment` writes what this reads. */
export function parseAssignment(bytes: Uint8Array): Result<Assignment> {
  const kind = binaryKind(bytes);
  if (kind) return fail("assignment-binary", `The assignment is ${kind}; save it as plain text.`);
  if (bytes.length > ASSIGNMENT_BYTES) {
    return fail(
      "assignment-too-large",
      `The assignment is larger than the limit of ${ASSIGNMENT_BYTES / 2 ** 10} KiB.`,
    );
  }
  const document = readDocument(decodeText(bytes));
  if (!document.ok) return document;
  const { value, lineOf } = document.value;
  const refuse = (code: string, [path, message]: Conflict): Result<never> => ({
    ok: false,
    problem: { code, message, line: lineOf(path) },
  });
  if (value === null) return refuse("assignment-form", [[], NO_GAME]);

  const draft = safeParse(SCHEMA, value, { abortEarly: true });
  if (!draft.success) {
    const [{ path = [], message }] = draft.issues;
    return refuse("assignment-form", [path.map(({ key }) => key), message]);
  }
  const [conflict] = conflictsIn(draft.output);
  return conflict ? refuse("assignment-impossible", conflict) : ok(assignmentOf(draft.output));
}

function assignmentOf({ setup, pick, turn, points, ...rest }: Draft): Assignment {
  const lines = { setup: setup?.flat(), pick: pick?.flat(), turn: turn?.flat() };
  const given = Object.entries({ ...rest, ...lines, points: points && Object.fromEntries(points) });
  return {
    ...ASSIGNMENTS[rest.game],
    ...Object.fromEntries(given.filter(([, value]) => value !== undefined && value !== null)),
  };
}
