import { unwrap } from "@pelman/core";
import { zipSync } from "fflate";
import { readDeck } from "../import/index.ts";

const bytesOf = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : (content.bytes ?? content);

/** Files to import, from their names and their text, bytes or media. */
const files = (contents) =>
  Object.entries(contents).map(([name, content]) => ({ name, bytes: bytesOf(content) }));

/** The same, as a zip. */
export const zip = (contents, level = 0) =>
  zipSync(Object.fromEntries(files(contents).map(({ name, bytes }) => [name, bytes])), { level });

const markOf = ({ bytes }, skip) => Buffer.from(bytes.subarray(skip)).toString();

/** A face in short: its text, `<mark>` for a picture, and `♪mark` for a sound. */
const brief = ({ text, picture, sound }) =>
  [text, picture && `<${markOf(picture, 8)}>`, sound && `♪${markOf(sound, 5)}`]
    .filter(Boolean)
    .join(" ");

/** What pasted text or named files are read as, with `cards` and `left` in short. */
export function read(input, choices) {
  const reading = unwrap(readDeck(typeof input === "string" ? input : files(input), choices));
  return {
    ...reading,
    cards: reading.draft.groups.map((faces) => faces.map(brief).join("|")),
    left: reading.problems.map(({ line, file, code }) => `${line ?? file} ${code}`),
  };
}

/** Why they are refused. */
export const refusal = (input, choices) =>
  readDeck(typeof input === "string" ? input : files(input), choices).problem;
