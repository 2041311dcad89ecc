import { count, fail, formatMiB, ok, type Result, type Transcript } from "@pelman/core";
import { packGame, unpackGame } from "./packing.ts";

/** Every pick's line repeats its symbol, so a short link could otherwise stand for a huge file. */
export const LINK_LIMITS = { length: 250_000, unpackedLength: 8 * 2 ** 20 } as const;

/** About what a pick's line holds beside its symbol. */
const PICK_LINE_LENGTH = 64;

/** A `board` is for someone else to play; a `game` is for them to watch. */
export type LinkKind = "board" | "game";

/** The part of a share link from its `#` on. `parseLink` reads what follows the `?`. */
export function formatLink(kind: LinkKind, transcript: Transcript, cards?: string): Result<string> {
  const board = { setup: { ...transcript.setup, players: [] }, picks: [] };
  const shared = kind === "game" ? transcript : board;
  const query = packGame(shared, cards);
  return query.length > LINK_LIMITS.length || unpacksTooFar(shared)
    ? fail("link-too-long", `This ${kind} is too large for a link; download its transcript.`)
    : ok(`#/${kind}?${query}`);
}

/** The game in a link's query. */
export function parseLink(query: string): Result<Transcript> {
  const sent = asSent(query);
  const table = sent.ok ? unpackGame(sent.value) : sent;
  if (!table.ok) return table;
  const limit = formatMiB(LINK_LIMITS.unpackedLength);
  return unpacksTooFar(table.value.transcript)
    ? fail("link-too-large", `It unpacks to more than the limit of ${limit}.`)
    : ok(table.value.transcript);
}

/** A link's query as its sender made it, unless it is too long to read. */
export function asSent(query: string): Result<string> {
  if (query.length > LINK_LIMITS.length) {
    const limit = count(LINK_LIMITS.length, "character");
    return fail("link-too-long", `It is longer than the limit of ${limit}.`);
  }
  // A link at the end of a sentence is often copied with the punctuation after it.
  return ok(query.replace(/(&v=\d+)(?:[.,;:!?)\]>'"]|%22|%3E|%20){1,3}$/i, "$1"));
}

function unpacksTooFar({ picks }: Transcript): boolean {
  const length = picks.reduce((sum, { symbol }) => sum + symbol.length + PICK_LINE_LENGTH, 0);
  return length > LINK_LIMITS.unpackedLength;
}
