import { readFileSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { checkDeck } from "../deck.ts";

/** A file in `fixtures/`. */
export const fixture = (path) =>
  new Uint8Array(readFileSync(new URL(`../../../../fixtures/${path}`, import.meta.url)));

/** The bytes that these Latin-1 characters stand for. */
export const latin1 = (text) => new Uint8Array(Buffer.from(text, "latin1"));

/** Enough of a PNG to be known as one. Its mark makes it unlike others. */
export const png = (mark = "") => ({
  type: "image/png",
  bytes: latin1(`\x89PNG\r\n\x1a\n${mark}`),
});

/** Enough of an MP3 to be known as one. */
export const mp3 = (mark = "") => ({ type: "audio/mpeg", bytes: latin1(`ID3\x04\0${mark}`) });

/** A draft of these groups, in which a string is a face of text. */
export const draftOf = (...groups) => ({
  name: "Test",
  groups: groups.map((faces) =>
    faces.map((face) => (typeof face === "string" ? { text: face } : face)),
  ),
});

/** The same, checked. */
export const deckOf = (...groups) => unwrap(checkDeck(draftOf(...groups)));

/** So many pairs that share no face. */
export const pairs = (length) => Array.from({ length }, (_, n) => [`q${n}`, `a${n}`]);
