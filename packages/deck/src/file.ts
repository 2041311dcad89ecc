import { refuse } from "@pelman/core";
import { strToU8, type Zippable, zipSync } from "fflate";
import * as v from "valibot";
import { checkDeck, type Deck, mediaIn } from "./deck.ts";
import type { Media } from "./draft.ts";
import { DECK_LIMITS } from "./limits.ts";
import { hashOf } from "./media.ts";
import type { DeckResult } from "./problem.ts";
import { DECK_VERSION, parseJson, tooNew } from "./stored.ts";
import { isZip, openZip, type Zip } from "./zip.ts";

/** What a deck file's name ends in. */
export const DECK_EXTENSION = ".deck";

/** The first entry of a deck file. */
const MANIFEST = "deck.json";

const FORMAT = "pelman-deck";
/** Room for the most text and cards that a deck may have, as JSON. */
const MANIFEST_BYTES = 2 ** 25;
/** Where a zip gives the name of its first entry. */
const FIRST_NAME_AT = 30;

const text = v.optional(v.string());
const CLAIM = v.object({ format: v.literal(FORMAT), version: v.number() });
const CONTENT = v.object({
  version: v.literal(DECK_VERSION),
  name: v.string(),
  groups: v.array(
    v.array(v.object({ text, picture: text, sound: text, speak: text, description: text })),
  ),
});

const FOREIGN = refuse("deck-foreign", {}, "This is not a Pelman deck file.");
const DAMAGED = refuse("deck-damaged", {}, "The deck file is damaged; ask for it again.");

/** A deck with its pictures and sounds, as one zip. `parseDeckFile` reads it back. */
export function formatDeckFile(deck: Deck): Uint8Array<ArrayBuffer> {
  const groups = deck.groups.map((faces) =>
    faces.map((face) => ({
      ...face,
      picture: face.picture && pathOf(face.picture),
      sound: face.sound && pathOf(face.sound),
    })),
  );
  const manifest = { format: FORMAT, version: DECK_VERSION, name: deck.name, groups };
  const files: Zippable = { [MANIFEST]: strToU8(JSON.stringify(manifest)) };
  for (const media of mediaIn(deck.groups.flat()).values()) {
    files[pathOf(media)] = [media.bytes, { level: 0 }];
  }
  // With a fixed time, one deck is always the same bytes.
  return zipSync(files, { mtime: new Date(2000, 0) });
}

/** Whether a file starts as `formatDeckFile` writes one. Its first 64 bytes are enough to tell. */
export function isDeckFile(bytes: Uint8Array): boolean {
  const name = bytes.subarray(FIRST_NAME_AT, FIRST_NAME_AT + MANIFEST.length);
  return isZip(bytes) && String.fromCharCode(...name) === MANIFEST;
}

/** Reads a deck file. Nothing is unpacked that is past a deck's limits. */
export function parseDeckFile(bytes: Uint8Array): DeckResult<Deck> {
  const zip = openZip(bytes);
  if (zip.ok && zip.value.has(MANIFEST)) return deckIn(zip.value);
  return isDeckFile(bytes) ? DAMAGED : FOREIGN;
}

function deckIn(zip: Zip): DeckResult<Deck> {
  const manifest = zip.get(MANIFEST);
  const json = manifest && manifest.size <= MANIFEST_BYTES ? parseJson(manifest.read()) : undefined;
  if (json === undefined) return DAMAGED;
  if (!v.is(CLAIM, json)) return FOREIGN;
  if (json.version > DECK_VERSION) return tooNew(json.version);
  if (!v.is(CONTENT, json)) return DAMAGED;

  const paths = new Set(json.groups.flat().flatMap(({ picture, sound }) => [picture, sound]));
  const media = new Map<string | undefined, Media>();
  let room: number = DECK_LIMITS.mediaBytes;
  for (const path of paths) {
    if (path === undefined) continue;
    const file = zip.get(path);
    room -= file?.size ?? 0;
    const bytes = room >= 0 && file?.read();
    if (!bytes) return DAMAGED;
    // `checkDeck` tells the type.
    media.set(path, { type: "", bytes });
  }
  const groups = json.groups.map((faces) =>
    faces.map((face) => ({
      ...face,
      picture: media.get(face.picture),
      sound: media.get(face.sound),
    })),
  );
  return checkDeck({ name: json.name, groups });
}

function pathOf(media: Media): string {
  const subtype = media.type.slice(media.type.indexOf("/") + 1);
  return `media/${hashOf(media).slice(0, 32)}.${subtype === "mpeg" ? "mp3" : subtype}`;
}
