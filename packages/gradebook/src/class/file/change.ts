import { fail, ok, printable, type Result } from "@pelman/core";
import { getDotPath, type InferOutput, safeParse } from "valibot";
import { entriesOf } from "../../assignment/entries.ts";
import { parseAssignment } from "../../assignment/parse.ts";
import { escapedJson } from "../../files/json.ts";
import { sha256Of } from "../digest.ts";
import type { Change } from "../kept-class.ts";
import { LINE } from "./schema.ts";

/** The code of a line that is not whole. */
export const NOT_JSON = "class-json";

/**
 * A change as a line of JSON, with its end. It is all ASCII, so a line that is cut short
 * leaves the file's encoding whole. `parseChange` reads what this writes.
 */
export function formatChange(change: Change): string {
  if (change.kind === "file") return formatFile(change.bytes);
  if (change.kind === "result") return formatResult(change);
  if (change.kind !== "settings" || !change.settings.assignment) return lineOf(change);
  const assignment = entriesOf(change.settings.assignment);
  return lineOf({ ...change, settings: { ...change.settings, assignment } });
}

/** Reads one line of a class's file. */
export function parseChange(text: string): Result<Change> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fail(NOT_JSON, "It is not JSON.");
  }
  try {
    const checked = safeParse(LINE, json, { abortEarly: true });
    if (checked.success) return changeOf(json as InferOutput<typeof LINE>);
    const key = printable(getDotPath(checked.issues[0]) ?? "kind").slice(0, 80);
    return fail("class-form", `Its "${key}" is not as Pelman writes it.`);
  } catch {
    return fail("class-form", "It is nested too deeply, or its base64 is broken.");
  }
}

/** A file's hash is not stored, so bytes that were altered cannot pass for the student's. */
function changeOf(line: InferOutput<typeof LINE>): Result<Change> {
  if (line.kind === "file" || line.kind === "bytes") {
    const bytes =
      line.kind === "file" ? new TextEncoder().encode(line.text) : fromBase64(line.base64);
    return ok({ kind: "file", sha256: sha256Of([bytes]), bytes });
  }
  if (line.kind !== "settings" || !line.settings.assignment) return ok(line as Change);
  const given = parseAssignment(new TextEncoder().encode(JSON.stringify(line.settings.assignment)));
  if (!given.ok) return fail("class-form", given.problem.message);
  return ok({ ...line, settings: { ...line.settings, assignment: given.value } } as Change);
}

/**
 * A finding's details come from a student's program, which may crash at a line that is no number.
 * That must not leave a class that will not open, so such a result is saved with just what its mark needs.
 */
function formatResult(change: Extract<Change, { kind: "result" }>): string {
  const line = lineOf(change);
  if (parseChange(line).ok) return line;
  const { result } = change;
  const findings = result.judgement.findings.map(({ rule, kind, code, message, follows }) => ({
    rule,
    kind,
    code,
    message,
    follows,
  }));
  return lineOf({
    ...change,
    result: { ...result, judgement: { ...result.judgement, findings }, examples: [] },
  });
}

/** As text where that gives the same bytes back, and is no longer. */
function formatFile(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    const line = lineOf({ kind: "file", text });
    if (line.length < 64 + 1.4 * bytes.length) return line;
  } catch {
    // It is not UTF-8.
  }
  return lineOf({ kind: "bytes", base64: toBase64(bytes) });
}

function lineOf(value: object): string {
  return `${escapedJson(value, /[\x7f-\uffff]/g)}\n`;
}

/** Whole groups of three, and few enough to be a function's arguments. */
const PIECE_BYTES = 3 * 4096;

function toBase64(bytes: Uint8Array): string {
  return Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    btoa(String.fromCharCode(...bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES))),
  ).join("");
}

function fromBase64(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
