import { decodeText } from "@pelman/core";

/** What a dropped file is for. One of no known kind is for whichever screen is likeliest. */
export type FileKind = "recording" | "deck" | "symbols" | "program" | undefined;

/** How much of a file is enough to tell its kind by. */
export const HEAD_BYTES = 16_384;

const RECORDING_NAME = /\.(jsonl|log|cast|out|stdout)$/i;
const DECK_NAME =
  /\.(deck|h5p|zip|xlsx?|ods|numbers|apkg|png|jpe?g|gif|webp|avif|svg|heic|bmp|tiff?|mp3|wav|ogg|opus|m4a|aac|flac|webm)$/i;

/** Signs of a game: a transcript's first line, a row of covered cards, a position at a prompt. */
const RECORDED = [
  /^\{"/,
  /(?:^|[ |[])'?([.*#?_□■·-])'?(?:[ |,[\]]+'?\1'?){2}/u,
  /\p{L}[^\t]*[:?>] ?\d+[ ,]+\d+$/u,
];

/** Two things on a line, as a spreadsheet, Quizlet or a teacher parts them. */
const PAIR = /[^\s,;](?: *[\t,;=|，] *|: | [-–—] )[^\s,;]/;

const ANKI_SETTING = /^#[a-z ]+:/;

/** Tells a file's kind by its name, or else by how it begins. */
export function kindOfFile(name: string, head: Uint8Array): FileKind {
  if (RECORDING_NAME.test(name)) return "recording";
  if (DECK_NAME.test(name)) return "deck";
  if (/\.sym$/i.test(name)) return "symbols";
  if (/\.py$/i.test(name)) return "program";
  const lines = decodeText(head)
    .split(/[\r\n]+/)
    .map((line) =>
      line
        .slice(0, 200)
        .replace(/[^\S\t]+/g, " ")
        .trim(),
    )
    .filter((line) => line && !ANKI_SETTING.test(line));
  const pairs = lines.filter((line) => PAIR.test(line)).length;
  const isList = pairs > 1 && pairs > lines.length / 2;
  if (/\.[ct]sv$/i.test(name)) return isList ? "deck" : undefined;
  if (lines.some((line) => RECORDED.some((sign) => sign.test(line)))) return "recording";
  return isList ? "deck" : undefined;
}
