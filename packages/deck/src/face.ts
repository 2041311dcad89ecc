import { count, ok, quote, refuse, UNPRINTABLE } from "@pelman/core";
import type { DeckFace } from "./draft.ts";
import { DECK_LIMITS } from "./limits.ts";
import { checkMedia, hashOf } from "./media.ts";
import type { DeckResult } from "./problem.ts";

/** Word processors wrap right-to-left text in these, and a card sets its own direction. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const LANGUAGE_TAG = /^[a-z]{2,3}(?:-[a-z0-9]{1,8}){0,4}$/i;

/** What is said or printed for a face. */
export function labelOf(face: DeckFace): string {
  return face.text ?? face.description ?? (face.picture ? "a picture" : "a sound");
}

/** Text as a deck holds it: composed, on one line, and empty if nothing of it would show. */
export function tidy(text: string): string {
  const line = text.replace(DIRECTION_CONTROLS, "").replace(/\s+/g, " ").trim().normalize("NFC");
  return line.replace(INVISIBLE, "").trim() === "" ? "" : line;
}

/** Accepts a face that can be shown or heard. It comes back tidy, with no empty parts. */
export function checkFace(draft: DeckFace): DeckResult<DeckFace> {
  return checkFaceWith(checkMedia, draft);
}

/** The same, with another test of its picture and sound. */
export function checkFaceWith(accept: typeof checkMedia, draft: DeckFace): DeckResult<DeckFace> {
  const face: { -readonly [Part in keyof DeckFace]: DeckFace[Part] } = {};
  for (const part of ["text", "description"] as const) {
    const text = checkText(tidy(draft[part] ?? ""));
    if (!text.ok) return text;
    if (text.value) face[part] = text.value;
  }
  for (const kind of ["picture", "sound"] as const) {
    const media = draft[kind] && accept(draft[kind], kind);
    if (media?.ok === false) return media;
    if (media) face[kind] = media.value;
  }
  const { speak: language } = draft;
  if (language && !LANGUAGE_TAG.test(language)) {
    const message = `${quote(language)} is not a language tag, such as es or zh-CN.`;
    return refuse("face-language", { language }, message);
  }
  if (language && (face.text || face.description)) face.speak = language;
  return face.text || face.picture || face.sound || face.speak
    ? ok(face)
    : refuse("face-empty", {}, "A card is empty; give it text, a picture or a sound.");
}

function checkText(text: string): DeckResult<string> {
  const limit = DECK_LIMITS.textLength;
  if (text.length > limit) {
    const message = `${quote(text)} is longer than the limit of ${count(limit, "character")}.`;
    return refuse("face-too-long", { text, limit }, message);
  }
  return UNPRINTABLE.test(text) || /\p{Cs}/u.test(text)
    ? refuse("face-control", { text }, `${quote(text)} has a control character.`)
    : ok(text);
}

/** Equal for faces that a learner would take for the same. Deals depend on it, so it is frozen. */
export function likenessOf({ text, picture, sound, speak, description }: DeckFace): string {
  const words = (text ?? (speak && description) ?? "")
    .replace(INVISIBLE, "")
    .toLowerCase()
    // A space counts only between words: "2 + 2" is "2+2", but "a part" is not "apart".
    .replace(/(?<![\p{L}\p{M}\p{N}]) | (?![\p{L}\p{N}])/gu, "");
  return [words, picture && hashOf(picture), sound && hashOf(sound)].join("\n");
}
