import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { count, ok, refuse } from "@pelman/core";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { checkDeck, type Deck } from "./deck.ts";
import { DECK_LIMITS } from "./limits.ts";
import type { DeckResult } from "./problem.ts";
import { DECK_VERSION, parseJson, tooNew } from "./stored.ts";

/** The version, the content and a check, which ends it on a letter or digit: chat apps trim `-_`. */
const TOKEN = /^(\d{1,4})-([\w-]*[a-zA-Z\d])[^a-zA-Z\d]*$/;
const CHECK_LENGTH = 4;

const text = v.optional(v.string());
const FACE = v.union([
  v.pipe(
    v.string(),
    v.transform((text) => ({ text })),
  ),
  v.object({ text, speak: text, description: text }),
]);
const CONTENT = v.tuple([v.string(), v.array(v.array(FACE))]);

const DAMAGED = refuse("link-damaged", {}, "The deck in this link is cut short or damaged.");

/** A text deck as one word that can stand in a URL. `unpackDeck` reads it back. */
export function packDeck({ name, groups }: Deck): DeckResult<string> {
  const advice = "share it as a file";
  if (groups.flat().some(({ picture, sound }) => picture || sound)) {
    return refuse("link-media", {}, `A link cannot hold pictures or sounds; ${advice}.`);
  }
  const short = groups.map((faces) =>
    faces.map((face) => (face.speak || face.description ? face : face.text)),
  );
  const packed = deflateSync(strToU8(JSON.stringify([name, short])), { level: 9 });
  const content = btoa(strFromU8(packed, true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const token = `${DECK_VERSION}-${content}${checkOf(content)}`;

  const limit = DECK_LIMITS.linkLength;
  if (token.length <= limit) return ok(token);
  const message = `The deck does not fit in a link of ${count(limit, "character")}; ${advice}.`;
  return refuse("link-too-long", { limit }, message);
}

/** Reads what `packDeck` wrote, though an email wrapped it or a sentence ended after it. */
export function unpackDeck(token: string): DeckResult<Deck> {
  // Deflate gains at most 1,032 to 1, so this also keeps what is inflated under 6 MiB.
  const start = token.replace(/\s/g, "").slice(0, DECK_LIMITS.linkLength);
  const [, version, rest = ""] = TOKEN.exec(start) ?? [];
  if (Number(version) > DECK_VERSION) return tooNew(Number(version));
  const content = rest.slice(0, -CHECK_LENGTH);
  if (`${version}-${rest}` !== `${DECK_VERSION}-${content}${checkOf(content)}`) return DAMAGED;

  const parsed = v.safeParse(CONTENT, parseJson(inflate(content)), { abortEarly: true });
  if (!parsed.success) return DAMAGED;
  const [name, groups] = parsed.output;
  return checkDeck({ name, groups });
}

function checkOf(content: string): string {
  return bytesToHex(sha256(strToU8(content))).slice(0, CHECK_LENGTH);
}

function inflate(content: string): Uint8Array | undefined {
  try {
    return inflateSync(strToU8(atob(content.replaceAll("-", "+").replaceAll("_", "/")), true));
  } catch {
    return undefined;
  }
}
