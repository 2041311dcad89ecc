import { t } from "@lingui/core/macro";
import { LIMITS } from "@pelman/core";
import type { Finding, VerifyOptions } from "@pelman/verifier";
import { batch, createSignal } from "solid-js";
import { dismiss, notify } from "../notices.ts";
import { navigate, route } from "../route.ts";
import { readFile } from "../ui/files.ts";
import { keepDeck } from "./intake/deck-file.ts";
import { type Given, sortFiles, withAids } from "./intake/sorting.ts";

/** A transcript or a log for the replay screen. */
export interface Recording extends Given {
  readonly options?: VerifyOptions;
  /** The names of the files that were given to read it with. */
  readonly aids?: { readonly symbols?: string; readonly input?: string };
  /** The game and the frame to open on. By default, those of its first fault. */
  readonly at?: Finding["at"];
  /** The screen to offer a way back to. */
  readonly from?: { readonly href: string; readonly label: string };
  /** It is made from a kept game or a link, so it has no file worth showing. */
  readonly unfiled?: boolean;
}

const [opened, setOpened] = createSignal<readonly Recording[]>([]);
const [chosen, setChosen] = createSignal(0);
let troubles: readonly string[] = [];

/** The recordings at `#/replay/file`. They are in no storage, so a reload forgets them. */
export const openedRecordings = opened;

/** The one of them that is shown. */
export function chosenRecording(): Recording | undefined {
  return opened()[chosen()];
}

/** Shows another of the opened recordings. */
export function chooseRecording(index: number): void {
  setChosen(index);
}

/** Goes to the replay screen with some recordings, and shows the first. */
export function showRecording(...recordings: Recording[]): void {
  reportTroubles([]);
  batch(() => {
    setOpened(recordings);
    setChosen(0);
  });
  navigate("#/replay/file");
}

/** Reads the shown recording again, with something changed. */
export function amendRecording(amended: Recording): void {
  reportTroubles([]);
  setOpened((all) => all.with(chosen(), { ...amended, at: undefined }));
}

/** Says what was wrong with the last files, in place of what was wrong with those before. */
export function reportTroubles(messages: readonly string[]): void {
  for (const old of troubles) dismiss(old);
  troubles = messages.length > 0 ? [messages.join(" ")] : [];
  for (const message of troubles) notify(message);
}

/**
 * Opens files that were chosen or dropped together: recordings, with their symbol files, typed
 * input and decks. If there is no recording among them, they go to the one that is shown.
 */
export async function openFiles(files: readonly File[]): Promise<void> {
  const given: Given[] = [];
  const problems: string[] = [];
  let room = LIMITS.transcriptBytes;
  for (const file of files) {
    const { name, size } = file;
    const fits = size <= room || size > LIMITS.transcriptBytes;
    const bytes = fits ? await readFile(file, LIMITS.transcriptBytes) : undefined;
    if (!bytes) problems.push(t`${name} was left out, as the files are too large together.`);
    else if (!bytes.ok) problems.push(bytes.problem.message);
    else {
      given.push({ name, bytes: bytes.value });
      room -= size;
    }
  }

  const { recordings, aids, decks } = sortFiles(given);
  const kept = await Promise.all(decks.map(keepDeck));
  problems.push(...kept.flatMap((deck) => (deck.ok ? [] : deck.problem.message)));
  const shown = route().id === "file" ? chosenRecording() : undefined;
  const read = withAids(recordings.length > 0 || !shown ? recordings : [shown], aids);
  if (recordings.length > 0) showRecording(...read.recordings);
  else if (read.recordings[0] && read.unused.length < aids.length)
    amendRecording(read.recordings[0]);
  else if (route().id === "" && route().screen === "replay" && kept.some(({ ok }) => ok))
    navigate("#/decks");
  const unused = read.unused.map(({ name, problem }) =>
    problem
      ? `${name}: ${problem.message}`
      : t`${name} was not used. Give it together with its log.`,
  );
  reportTroubles([...problems, ...unused]);
}
