import * as v from "valibot";
import { rngFor } from "../deal/random.ts";
import { fail, ok, type Result } from "../result.ts";
import { checkSetup, fitsDeck } from "../setup.ts";
import { printable, quote } from "../text/wording.ts";
import { HEADER_SCHEMA, PICK_SCHEMA } from "./schema.ts";
import { type Header, type RecordedPick, TRANSCRIPT_VERSION } from "./transcript.ts";

/** A line just as `formatPick` writes it. Matching it is several times quicker than the schema. */
const PLAIN_PICK =
  /^\{(?:"t":(0|[1-9]\d{0,14}),)?"row":([1-9]\d{0,6}),"col":([1-9]\d{0,6}),"symbol":"([ !#-[\]-\uffff]*)","outcome":"(open|found|miss)"(?:,"remaining":(0|[1-9]\d{0,6}))?\}$/;

/** Reads a pick's line if Pelman could have written it. Any other goes through `checkPick`. */
export function parsePlainPick(text: string): RecordedPick | undefined {
  const match = PLAIN_PICK.exec(text);
  if (!match) return undefined;
  return {
    t: match[1] === undefined ? undefined : Number(match[1]),
    row: Number(match[2]),
    col: Number(match[3]),
    symbol: match[4] as string,
    outcome: match[5] as RecordedPick["outcome"],
    remaining: match[6] === undefined ? undefined : Number(match[6]),
  };
}

/** Checks the JSON of a pick's line. */
export function checkPick(json: unknown): Result<RecordedPick> {
  const parsed = v.safeParse(PICK_SCHEMA, json, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail("pick", explain("pick", parsed.issues[0]));
}

/** Whether a line's JSON means to be a header, sound or not. */
export function claimsHeader(json: unknown): json is { version?: unknown } {
  return (json as { format?: unknown } | null | undefined)?.format === "pelman";
}

/** Checks the JSON of a header line, and the set-up in it. */
export function checkHeader(json: unknown, maxCards?: number): Result<Header> {
  if (!claimsHeader(json)) {
    return fail("foreign", "This is not a Pelman transcript: its first line is not a header.");
  }
  if (typeof json.version === "number" && json.version > TRANSCRIPT_VERSION) {
    const versions = `version ${json.version}, and this Pelman reads up to ${TRANSCRIPT_VERSION}`;
    return fail("version", `This transcript is ${versions}; upgrade Pelman to open it.`);
  }
  const parsed = v.safeParse(HEADER_SCHEMA, json, { abortEarly: true });
  if (!parsed.success) return fail("header", explain("header", parsed.issues[0]));

  const { deal, rng, seed, deck, startedAt } = parsed.output;
  if (rng !== rngFor(seed)) {
    const fit = `the seed ${quote(seed)} uses ${rngFor(seed)}`;
    return fail("rng", `The header names the generator ${rng}, but ${fit}.`);
  }
  // Version 1 lets other programs add keys, so a `deck` that is not ours is ignored as they are.
  const ours = deck && fitsDeck(deal, deck) ? deck : undefined;
  const setup = checkSetup({ ...parsed.output, deck: ours }, maxCards);
  return setup.ok ? ok({ setup: setup.value, startedAt }) : setup;
}

function explain(what: string, issue: v.BaseIssue<unknown>): string {
  const key = v.getDotPath(issue);
  if (key === null) return `This line is not a ${what}: it is not a JSON object.`;
  if (issue.input === undefined) return `The ${what} has no "${key}".`;
  const received = printable(issue.received.slice(0, 40));
  return `The ${what}'s "${key}" is ${received}; expected ${issue.expected ?? "a whole number"}.`;
}
