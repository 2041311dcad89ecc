import { ok, quote, refuse } from "@pelman/core";
import { NO_GROUPS } from "../deck.ts";
import { parseDeckFile } from "../file.ts";
import { DECK_LIMITS } from "../limits.ts";
import type { DeckProblem, DeckResult } from "../problem.ts";
import { finderOf, mentions } from "./files/finder.ts";
import { readH5p } from "./files/h5p.ts";
import { pairMedia } from "./files/pairing.ts";
import { readSheet } from "./files/sheet.ts";
import { type DeckSource, type Known, type MediaFile, sortFiles } from "./files/sort.ts";
import { type Found, sift } from "./groups.ts";
import { readList } from "./list/list.ts";
import { nameOf, partsOf } from "./path.ts";
import { type Choices, Chooser, type Reading } from "./reading.ts";
import { tooLarge, unused } from "./refusal.ts";
import type { FindMedia } from "./table/cell.ts";
import { readTable } from "./table/table.ts";

const README = /read.?me|credits|licen[cs]e/i;

/** A file that may hold a deck's cards. */
type Main = Exclude<Known, MediaFile>;

/** Reads pasted text, or files, as a deck. It fails only if there is nothing to show for it. */
export function readDeck(
  input: string | readonly DeckSource[],
  choices: Choices = {},
): DeckResult<Reading> {
  const chooser = new Chooser(choices);
  if (typeof input !== "string") return readFiles(input, chooser);
  if (input.length > DECK_LIMITS.importListBytes) return tooLarge(DECK_LIMITS.importListBytes);
  return readMain({ kind: "text", text: input, path: "" }, chooser, () => undefined);
}

function readFiles(sources: readonly DeckSource[], chooser: Chooser): DeckResult<Reading> {
  const sorted = sortFiles(sources);
  if (!sorted.ok) return sorted;
  const { files, problems } = sorted.value;
  const media = files.filter((file) => file.kind === "media");
  const mains = mainsAmong(files, media);
  if (mains.length > 1) {
    const names = mains.map(({ path }) => path);
    const some = names.slice(0, 3).map(quote).join(", ");
    const message = `There are several lists (${some}); give one of them.`;
    return refuse("import-several", { names }, message);
  }
  const [main] = mains;
  const [problem] = problems;
  if (!main && media.length === 0) return problem ? { ok: false, problem } : NO_GROUPS;

  const used = new Set<Known>(main ? [main] : media);
  const reading = main
    ? inFile(main.path, readMain(main, chooser, finderOf(media, used)))
    : readingOf(pairMedia(media, chooser), commonName(sources, media), chooser);
  if (!reading.ok) return reading;
  const others = files.filter((file) => !used.has(file)).map(({ path }) => unused(path));
  return ok({ ...reading.value, problems: [...reading.value.problems, ...problems, ...others] });
}

/** The files that hold cards. Beside anything likelier, a text that names no media is a readme. */
function mainsAmong(all: readonly Known[], media: readonly MediaFile[]): readonly Main[] {
  const files = all.filter((file) => file.kind !== "media");
  const likely = files.filter((file) => {
    if (file.kind !== "text" || isCsv(file.path)) return true;
    if (file.text.startsWith("#separator:")) return true;
    return !README.test(nameOf(file.path)) && mentions(file.text, media);
  });
  return likely.length + media.length > 0 ? likely : files;
}

function readMain(main: Main, chooser: Chooser, find: FindMedia): DeckResult<Reading> {
  if (main.kind === "deck") {
    const deck = parseDeckFile(main.bytes);
    if (!deck.ok) return deck;
    return ok({
      draft: deck.value,
      kind: "deck",
      choices: {},
      unsure: [],
      columns: [],
      problems: [],
    });
  }
  const found = foundIn(main, chooser, find);
  return found.ok ? readingOf(found.value, nameOf(main.path), chooser) : found;
}

function foundIn(
  main: Exclude<Main, { kind: "deck" }>,
  chooser: Chooser,
  find: FindMedia,
): DeckResult<Found> {
  if (main.kind === "h5p") return readH5p(main.archive);
  const table =
    main.kind === "text" ? readList(main.text, isCsv(main.path), chooser) : readSheet(main.archive);
  return table.ok ? ok(readTable(table.value, chooser, find)) : table;
}

function readingOf(found: Found, fileName: string, chooser: Chooser): DeckResult<Reading> {
  const sifted = sift(found.candidates);
  if (!sifted.ok) return sifted;
  const { kind, name = fileName, columns = [] } = found;
  const { groups } = sifted.value;
  const problems = [...found.problems, ...sifted.value.problems];
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const { choices, unsure } = chooser;
  return ok({ draft: { name, groups }, kind, choices, unsure, columns, problems });
}

function inFile(file: string, reading: DeckResult<Reading>): DeckResult<Reading> {
  const place = (problem: DeckProblem): DeckProblem => ({
    ...problem,
    file: problem.file ? `${file}/${problem.file}` : file,
  });
  if (!reading.ok) return { ok: false, problem: place(reading.problem) };
  return ok({ ...reading.value, problems: reading.value.problems.map(place) });
}

/** The name of the zip, or of the innermost folder that holds all the files. */
function commonName(sources: readonly DeckSource[], media: readonly MediaFile[]): string {
  const paths =
    sources.length > 1 ? media.map(({ path }) => path) : sources.map(({ name }) => name);
  const [first = [], ...rest] = paths.map(partsOf);
  const differs = first.findIndex((part, depth) => rest.some((parts) => parts[depth] !== part));
  return nameOf((differs < 0 ? first : first.slice(0, differs)).join("/"));
}

function isCsv(path: string): boolean {
  return /\.[ct]sv$/i.test(path);
}
