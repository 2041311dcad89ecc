import { quote } from "@pelman/core";
import type { DeckFace, Media } from "../../draft.ts";
import { kindOf } from "../../media.ts";
import type { DeckProblem } from "../../problem.ts";
import { nameOf } from "../path.ts";
import { readHtml } from "./html.ts";

/** Finds a picture or a sound among the files that came with a list. */
export type FindMedia = (path: string) => Media | undefined;

/** A file that a card names. */
export interface Reference {
  readonly src: string;
  /** Its description. */
  readonly alt?: string;
}

/** A face, and the files that it names but that were not there. */
export interface Resolved {
  readonly face: DeckFace;
  readonly missing: readonly DeckProblem[];
}

const MEDIA_NAME =
  /.\.(?:png|jpe?g|gif|webp|avif|bmp|svg|heic|tiff?|mp3|m4a|aac|wav|og[ga]|opus|flac|webm)$/i;
const SOUND = /\[sound:([^[\]]*)\]/g;

/** Whether a file's name is that of a picture or a sound. */
export function isMediaName(name: string): boolean {
  return MEDIA_NAME.test(name);
}

/** Whether a cell's letters are all Latin. Numbers, emoji and the names of files have no script. */
export function scriptOf(cell: string): "latin" | "other" | undefined {
  if (!/\p{L}/u.test(cell) || isMediaName(cell.trim())) return undefined;
  return /(?!\p{sc=Latin})\p{L}/u.test(cell) ? "other" : "latin";
}

/** The face that a cell stands for: its text, the file that it names, or its markup. */
export function readCell(cell: string, html: boolean, find: FindMedia): Resolved {
  if (isMediaName(cell) && !html) return resolve("", [{ src: cell }], find);
  const { text, images } = html ? readHtml(cell) : { text: cell, images: [] };
  const sounds = [...text.matchAll(SOUND)].map(([, src]) => ({ src: src as string }));
  return resolve(text.replace(SOUND, " "), [...images, ...sounds], find);
}

/** A face with some text, and with the first picture and the first sound that can be found. */
export function resolve(text: string, references: readonly Reference[], find: FindMedia): Resolved {
  let face: DeckFace = {};
  const missing: DeckProblem[] = [];
  for (const { src: name, alt } of references) {
    const media = find(name);
    const description = alt || (text.trim() ? undefined : nameOf(name));
    if (media) face = { [kindOf(media)]: media, description, ...face };
    else {
      const message = `${quote(name)} is not among the pictures and sounds that were given.`;
      missing.push({ code: "media-missing", facts: { name }, message });
    }
  }
  return { face: { ...face, text }, missing };
}

/** Whether a face has nothing to show or play. */
export function isBlank({ text, picture, sound }: DeckFace): boolean {
  return !(text?.trim() || picture || sound);
}
