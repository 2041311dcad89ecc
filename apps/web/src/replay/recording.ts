import { t } from "@lingui/core/macro";
import { LIMITS } from "@pelman/core";
import type { Finding } from "@pelman/verifier";
import { batch, createSignal } from "solid-js";
import { readFile } from "../files/reading.ts";
import { isolate } from "../language/direction.ts";
import { describeSetupProblem } from "../menu/setup-problems.ts";
import { dismiss, notify } from "../notices.ts";
import { navigate, route } from "../route.ts";
import { keepDeck } from "./intake/deck-file.ts";
import {
  type Aid,
  type Aided,
  type Given,
  sortFiles,
  type Unused,
  withAids,
} from "./intake/sorting.ts";

/** A transcript or a log for the replay screen. */
export interface Recording extends Aided {
  /** The game and the frame to open on. By default, those of its first fault. */
  readonly at?: Finding["at"];
  /** The screen to offer a way back to. */
  readonly from?: { readonly href: string; readonly label: string };
  /** It is made from a kept game or a link, so its verdict goes without saying. */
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

/** Reads the shown recording again with more aids. Gives the words for any that it cannot use. */
export function addAids(shown: Recording, aids: readonly Aid[]): string[] {
  const { recordings, unused } = withAids([shown], aids);
  if (unused.length < aids.length) amendRecording(recordings[0] as Recording);
  return unused.map(describeUnused);
}

/**
 * Opens files that were chosen or dropped together: recordings, with their symbol files, typed
 * input and decks. If there is no recording among them, they go to the one that is shown.
 */
export async function openFiles(files: readonly File[]): Promise<void> {
  const { given, problems } = await readFiles(files);
  const { recordings, aids, decks } = sortFiles(given);
  const kept = await Promise.all(decks.map(keepDeck));
  problems.push(...kept.flatMap((deck) => (deck.ok ? [] : deck.problem.message)));

  const { screen, id } = route();
  const shown = id === "file" ? chosenRecording() : undefined;
  if (shown && recordings.length === 0)
    return reportTroubles([...problems, ...addAids(shown, aids)]);
  const read = withAids(recordings, aids);
  const hasNoGame = screen === "replay" && (id === "" || id === "file");
  if (recordings.length > 0) showRecording(...read.recordings);
  else if (hasNoGame && kept.some(({ ok }) => ok)) navigate("#/decks");
  reportTroubles([...problems, ...read.unused.map(describeUnused)]);
}

/** All the files together may be as large as one transcript. */
async function readFiles(files: readonly File[]): Promise<{ given: Given[]; problems: string[] }> {
  const given: Given[] = [];
  const problems: string[] = [];
  let room = LIMITS.transcriptBytes;
  for (const file of files) {
    const name = isolate(file.name);
    if (file.size > room && given.length > 0) {
      problems.push(t`${name} was left out, as the files are too large together.`);
      continue;
    }
    const bytes = await readFile(file, LIMITS.transcriptBytes);
    if (bytes.ok) given.push({ name: file.name, bytes: bytes.value });
    else problems.push(bytes.problem.message);
    room -= bytes.ok ? file.size : 0;
  }
  return { given, problems };
}

function describeUnused(aid: Unused): string {
  const name = isolate(aid.name);
  if (!aid.problem) return t`${name} was not used. Give it together with its log.`;
  const reason = describeSetupProblem(aid.problem);
  return t`${name}: ${reason}`;
}
