import { appendFileSync, existsSync, readdirSync, statSync } from "node:fs";
import { join, parse, resolve, sep } from "node:path";
import { type Header, parseTranscript, readTranscript, type Setup, Table } from "@pelman/core";
import { type Attempt, boardKeyOf } from "@pelman/strategy";
import { refusal } from "../io/failure.ts";
import { readChunks, readRecording } from "../io/reading.ts";
import { makeFolder } from "../io/writing.ts";
import { dataFolder, gamesFolder, lastGame } from "./data-folder.ts";

/**
 * What happens to a game. `played` is the first pick of each sitting at it. `shown` gives its board
 * away, as an answer key or a recording does.
 */
export type Happening = "dealt" | "previewed" | "played" | "won" | "shown";

/** A line of the history. Its file is only ever added to, so two terminals need no lock. */
interface Entry {
  readonly version: 1;
  readonly what: Happening;
  readonly board: string;
  /** From the data folder if it is in there, so that the folder can be moved. */
  readonly file?: string;
  /** Tells a game from one that has since replaced it in its file. */
  readonly startedAt?: string;
}

/** A game in the history. Its number never changes. */
interface Listed extends Pick<Entry, "startedAt"> {
  readonly number: number;
  readonly file: string;
  /** Whether it was begun elsewhere, or its board was seen outside it before the win. */
  readonly seen: boolean;
}

/** A game in the history, as its file holds it now. */
export interface SavedGame extends Listed, Omit<Attempt, "seen"> {}

const historyFile = (): string => join(dataFolder(), "history.jsonl");

/** Notes what has happened to the game in a file. */
export function noteGame(what: Happening, file: string, header: Header): void {
  append(entryFor(what, file, header));
}

/** Notes that a board's cards have been shown, so that no game on it sets a best. */
export function noteShown(setup: Setup): void {
  append({ version: 1, what: "shown", board: boardKeyOf(setup) });
}

/** The games whose files are still there, oldest first. Only those that are `wanted` are read whole. */
export function savedGames(wanted: (setup: Setup) => boolean = () => true): SavedGame[] {
  return listed().flatMap((game) => {
    const header = headerIn(game.file);
    const stands = header && header.startedAt === game.startedAt && wanted(header.setup);
    const table = stands && tableIn(game.file);
    return table ? { ...game, table } : [];
  });
}

/** The file of the game that `pelman games` gives this number. */
export function fileOfGame(number: number): string {
  const game = listed()[number - 1];
  if (!game) throw refusal(`There is no file or game ${number}; pelman games lists the games.`);
  const header = headerIn(game.file);
  if (header && header.startedAt === game.startedAt) return game.file;
  throw refusal(`Game ${number} is no longer in ${game.file}.`);
}

function listed(): Listed[] {
  const games = new Map<string, { entry: Entry; seen?: boolean }>();
  const dealt = new Set<string>();
  const previewed = new Set<string>();
  /** For each board, the games that have shown its cards. The empty key is anything else that did. */
  const showers = new Map<string, Set<string>>();
  const isSeen = (key: string, board: string): boolean =>
    !dealt.has(key) || (showers.get(board)?.size ?? 0) > 1;

  for (const entry of entries()) {
    const { what, board, file, startedAt } = entry;
    const key = `${startedAt} ${file}`;
    // A second preview is as good as a look at the answer key.
    const shower = what === "shown" || (what === "previewed" && previewed.has(key)) ? "" : key;
    if (what === "dealt") dealt.add(key);
    else showers.set(board, (showers.get(board) ?? new Set<string>()).add(shower));
    if (what === "previewed") previewed.add(key);
    if (what === "played" && !games.has(key)) games.set(key, { entry });
    if (what === "won") games.set(key, { entry, seen: isSeen(key, board) });
  }
  return [...games].map(([key, { entry, seen }], index) => ({
    number: index + 1,
    file: resolve(dataFolder(), entry.file ?? ""),
    startedAt: entry.startedAt,
    seen: seen ?? isSeen(key, entry.board),
  }));
}

function entries(): Entry[] {
  if (!existsSync(historyFile())) return earlierEntries();
  return Buffer.concat([...readChunks(historyFile())])
    .toString()
    .split("\n")
    .flatMap((line) => {
      try {
        const entry = JSON.parse(line);
        const sound = typeof entry.board === "string" && typeof (entry.file ?? "") === "string";
        return entry.version === 1 && sound ? entry : [];
      } catch {
        return [];
      }
    });
}

/** The history of the games that were saved before there was one. */
function earlierEntries(): Entry[] {
  const names = existsSync(gamesFolder()) ? readdirSync(gamesFolder()) : [];
  // A second game in one second has a longer name.
  names.sort((a, b) => (parse(a).name < parse(b).name ? -1 : 1));
  const files = new Set([...names.map((name) => join(gamesFolder(), name)), lastGame() ?? ""]);
  return [...files].flatMap((file) => {
    const table = headerIn(file) && tableIn(file);
    if (!table) return [];
    const { picks, won } = table.view;
    const happenings: Happening[] = ["dealt"];
    if (picks > 0) happenings.push("played");
    if (won) happenings.push("won");
    return happenings.map((what) => entryFor(what, file, table.transcript));
  });
}

function entryFor(what: Happening, file: string, { setup, startedAt }: Header): Entry {
  const [path, folder] = [resolve(file), dataFolder() + sep];
  const kept = path.startsWith(folder) ? path.slice(folder.length).replaceAll(sep, "/") : path;
  return { version: 1, what, board: boardKeyOf(setup), file: kept, startedAt };
}

function append(entry: Entry): void {
  try {
    const added = existsSync(historyFile()) ? [entry] : [...earlierEntries(), entry];
    makeFolder(dataFolder());
    // Each line starts with its line end, so one that was cut short spoils no other.
    appendFileSync(historyFile(), added.map((one) => `\n${JSON.stringify(one)}`).join(""));
  } catch {
    // A game recorded elsewhere must not fail for want of a data folder.
  }
}

/** Only a plain file is opened: a game may have been recorded to a pipe. */
function headerIn(file: string): Header | undefined {
  try {
    const [first] = statSync(file).isFile() ? readTranscript(readRecording(file)) : [];
    return first?.kind === "header" ? first.header : undefined;
  } catch {
    return undefined;
  }
}

function tableIn(file: string): Table | undefined {
  const transcript = parseTranscript(readRecording(file));
  const table = transcript.ok ? Table.resume(transcript.value) : transcript;
  return table.ok ? table.value : undefined;
}
