import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { count, formatMiB, printable, quote } from "@pelman/core";
import {
  checkDeck,
  checkFace,
  DECK_LIMITS,
  type Deck,
  type DeckDraft,
  type DeckProblem,
} from "@pelman/deck";
import { BUILT_IN_DECKS, builtInDeck } from "@pelman/deck/built-in";
import type { Choices, DeckSource, Reading } from "@pelman/deck/import";
import { causeOf, locate, refusal } from "../io/failure.ts";
import { printNote } from "../io/output.ts";
import { readUpTo } from "../io/reading.ts";
import { isolated } from "../io/text.ts";
import { textOf } from "./dealt-deck.ts";

const PROBLEMS_TO_LIST = 20;

const KINDS: Readonly<Record<Reading["kind"], string>> = {
  list: "a list",
  anki: "an Anki export",
  sheet: "a spreadsheet",
  media: "pictures and sounds",
  h5p: "an H5P Memory Game",
  deck: "a deck file",
};

/** The flag that overrides each guess that has one. */
const FLAGS: Readonly<Partial<Record<keyof Choices, string>>> = {
  separator: "--separator TEXT",
  heading: "--heading or --no-heading",
  columns: "--columns A,B",
};

/** The deck in a file or folder, or else the built-in one of that name. It says how a file was read. */
export async function loadDeck(path: string, choices: Choices): Promise<Deck> {
  const exists = path === "-" || existsSync(path);
  if (!exists) {
    const builtIn = builtInDeck(path);
    if (builtIn) return builtIn;
    const names = BUILT_IN_DECKS.join(", ");
    throw refusal(`There is no deck file "${path}". The built-in decks are ${names}.`);
  }
  const { readDeck } = await import("@pelman/deck/import");
  const sources = sourcesAt(path);
  const placed = (problem: DeckProblem): string => {
    const inner = problem.file !== undefined && problem.file !== basename(path);
    return printable(locate(inner ? `${path}: ${problem.file}` : path, problem));
  };

  const read = readDeck(sources, choices);
  if (!read.ok) throw refusal(placed(read.problem), read.problem.code);
  const { draft, problems } = read.value;
  for (const problem of problems.slice(0, PROBLEMS_TO_LIST)) printNote(placed(problem));
  const more = problems.length - PROBLEMS_TO_LIST;
  if (more > 0) printNote(printable(`${path}: …and ${count(more, "more problem")}.`));
  const deck = checkDeck(inWordsWhereUnfit(draft));
  if (!deck.ok) throw refusal(placed(deck.problem), deck.problem.code);
  for (const line of describe(read.value, deck.value)) printNote(printable(`${path}: ${line}`));
  return deck.value;
}

/** A file, or the files of a folder and those within it. Hidden files and links are passed over. */
function sourcesAt(path: string): DeckSource[] {
  const { importBytes, importFiles } = DECK_LIMITS;
  const files: { name: string; path: string }[] = [];
  let bytes = 0;
  function add(name: string, at: string, isFolder: boolean): void {
    if (isFolder) {
      for (const entry of readdirSync(at, { withFileTypes: true })) {
        const wanted = !entry.name.startsWith(".") && (entry.isFile() || entry.isDirectory());
        if (wanted) add(`${name}/${entry.name}`, join(at, entry.name), entry.isDirectory());
      }
      return;
    }
    bytes += at === "-" ? 0 : statSync(at).size;
    if (files.push({ name, path: at }) > importFiles || bytes > importBytes) {
      throw new Error(
        `it is past the limit of ${count(importFiles, "file")} or ${formatMiB(importBytes)}`,
      );
    }
  }
  try {
    if (path === "-") add("Deck", path, false);
    else add(basename(resolve(path)), path, statSync(path).isDirectory());
  } catch (error) {
    throw refusal(`Cannot read ${path}: ${causeOf(error)}.`, "unreadable-file");
  }
  return files.map((file) => ({ name: file.name, bytes: readUpTo(file.path, importBytes) }));
}

/** The web app redraws a photo that is too large for a deck. Here its description does as well. */
function inWordsWhereUnfit({ name, groups }: DeckDraft): DeckDraft {
  return {
    name,
    groups: groups.map((faces) =>
      faces.map((face) => (checkFace(face).ok || !textOf(face) ? face : { text: textOf(face) })),
    ),
  };
}

function describe({ kind, choices, unsure }: Reading, { groups, groupSize }: Deck): string[] {
  const { separator, heading, columns } = choices;
  const how = [
    KINDS[kind],
    separator ? `split at ${separator === "\t" ? "tabs" : quote(separator)}` : [],
    heading ? "under a heading" : [],
    columns
      ? `column${columns.length > 1 ? "s" : ""} ${columns.map((at) => at + 1).join(" and ")}`
      : [],
  ].flat();
  const first = groups[0]?.map((face) => `"${isolated(textOf(face))}"`) ?? [];
  const amount = count(groups.length, groupSize === 2 ? "pair" : "group");
  const sample = first.length > 1 ? first.join(" = ") : `${first[0]} and its twin`;
  const flags = unsure.flatMap((choice) => FLAGS[choice] ?? []);
  return [
    `${amount}, such as ${sample}. Read as ${how.join(", ")}.`,
    ...(flags.length > 0 ? [`If that is wrong, give ${flags.join(", or ")}.`] : []),
  ];
}
