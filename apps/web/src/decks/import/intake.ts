import { t } from "@lingui/core/macro";
import type { Result } from "@pelman/core";
import type { Deck, DeckDraft, DeckFace, DeckProblem } from "@pelman/deck";
import { type Choices, type DeckSource, type Reading, readDeck } from "@pelman/deck/import";
import { createSignal, untrack } from "solid-js";
import type { Dropped } from "../../files/chosen.ts";
import { session } from "../../storage/browser.ts";
import { finishedDeck } from "../finished.ts";
import { locateProblem } from "../wording.ts";
import { fitPicture } from "./photos.ts";
import { readSources } from "./sources.ts";

/** What was made of a list or of some files. */
export interface Read {
  readonly reading: Reading;
  /** With its pictures scaled down, its name as it was last typed, and its half-filled rows. */
  readonly draft: DeckDraft;
  readonly deck: Result<Deck, DeckProblem>;
}

interface State {
  readonly text: string;
  /** The names of the chosen files, which are read in place of the text. */
  readonly files?: readonly string[];
  /** The guesses that have been overruled. */
  readonly choices: Choices;
  readonly name?: string;
  readonly reading?: Reading;
  readonly trouble?: () => string;
  /** While files are read: how many of their pictures are ready. */
  readonly progress?: { readonly done: number; readonly total: number };
}

/** A list or some files on their way to being a deck. They are read again as they or the choices change. */
export class Intake {
  readonly state: () => State;
  readonly #set: (change: Partial<State>) => void;
  readonly #key: string | undefined;
  #sources: readonly DeckSource[] | undefined;
  #turn = 0;
  #read: { state: State; read: Read } | undefined;

  /** Under a `key`, pasted text outlasts a reload. */
  constructor(key?: string) {
    const [state, setState] = createSignal<State>({ text: "", choices: {} });
    this.state = state;
    this.#set = (change) => setState((before) => ({ ...before, ...change }));
    this.#key = key;
    this.type((key && session.get(key)) || "");
  }

  /** Reads pasted or typed text. */
  type(text: string, fresh = false): void {
    if (this.#key) session.set(this.#key, text);
    const anew = fresh || text.trim() === "" || this.#sources;
    this.#sources = undefined;
    this.#set({ text, files: undefined, ...(anew && { choices: {}, name: undefined }) });
    this.#update();
  }

  /** Reads files. */
  async choose(dropped: readonly Dropped[]): Promise<void> {
    const turn = ++this.#turn;
    const files = dropped.map(({ path }) => path);
    const blank = { choices: {}, name: undefined, reading: undefined, trouble: undefined };
    this.#set({ ...blank, files, progress: { done: 0, total: 0 } });
    const sources = await readSources(dropped).catch(() => undefined);
    if (turn !== this.#turn) return;
    this.#sources = sources?.ok ? sources.value : [];
    if (sources?.ok) return this.#update();
    const trouble = (): string =>
      sources ? locateProblem(sources.problem) : t`A file cannot be read. It may have moved.`;
    this.#set({ trouble, progress: undefined });
  }

  /** Reads the same in another way. */
  overrule(choices: Choices): void {
    this.#set({ choices });
    this.#update();
  }

  rename(name: string): void {
    this.#set({ name });
  }

  /** Lets go of the files, and goes back to any text; or else lets go of the text. */
  clear(): void {
    const { files, text } = this.state();
    this.type(files ? text : "", true);
  }

  /** What there is to play or to edit, if anything. */
  read(): Read | undefined {
    const state = this.state();
    const { reading, name, trouble, progress } = state;
    if (!reading || trouble || progress) return undefined;
    if (this.#read?.state !== state) {
      const groups = [...reading.draft.groups, ...halfFilled(reading)];
      const draft = { name: name ?? (reading.draft.name || nameFor(groups)), groups };
      this.#read = { state, read: { reading, draft, deck: finishedDeck(draft) } };
    }
    return this.#read.read;
  }

  async #update(): Promise<void> {
    const turn = ++this.#turn;
    const { text, choices, reading: shown } = untrack(this.state);
    const input = this.#sources ?? (text.trim() && text);
    // A long reading holds up the page, so the key or the wait is drawn first, and a burst is read once.
    if (input !== "") await new Promise((resolve) => setTimeout(resolve));
    if (turn !== this.#turn) return;
    const read = input === "" ? undefined : readDeck(input, choices);
    let reading = read?.ok ? read.value : undefined;
    // A deck file is left as it is, since games know it by its every byte.
    if (reading && this.#sources && reading.kind !== "deck") {
      reading = await fitPictures(reading, (done, total) => {
        // A reading that is on show stays until the next is ready, and so does the focus in it.
        if (turn === this.#turn && !shown) this.#set({ progress: { done, total } });
        return turn === this.#turn;
      });
    }
    if (turn !== this.#turn) return;
    const trouble = read?.ok === false ? () => locateProblem(read.problem) : undefined;
    this.#set({ reading, trouble, progress: undefined });
  }
}

/** Scales down each picture, for as long as `onProgress` wants it. One that cannot be drawn is named. */
async function fitPictures(
  reading: Reading,
  onProgress: (done: number, total: number) => boolean,
): Promise<Reading> {
  const total = reading.draft.groups.flat().filter(({ picture }) => picture).length;
  const problems = [...reading.problems];
  const groups: DeckFace[][] = [];
  let done = 0;
  for (const [group, faces] of reading.draft.groups.entries()) {
    const fitted: DeckFace[] = [];
    for (const face of faces) {
      if (face.picture && !onProgress(done++, total)) return reading;
      const picture = face.picture && (await fitPicture(face.picture));
      if (picture?.ok === false) {
        const file = faces.map(({ text, description }) => text ?? description).find(Boolean);
        problems.push({ ...picture.problem, file, at: { group } });
      }
      fitted.push({ ...face, picture: picture?.ok ? picture.value : undefined });
    }
    groups.push(fitted);
  }
  return { ...reading, draft: { ...reading.draft, groups }, problems };
}

/** The rows that lack a card. They wait in the editor to be finished. */
function halfFilled({ problems }: Reading): (readonly DeckFace[])[] {
  return problems.flatMap((problem) =>
    problem.code === "row-incomplete" ? [problem.facts.faces] : [],
  );
}

/** Pasted text has no name, so its first words tell it from the other decks. */
function nameFor(groups: DeckDraft["groups"]): string {
  const words = groups.slice(0, 3).flatMap(([face]) => face?.text?.slice(0, 30) ?? []);
  return words.join(", ") + (groups.length > words.length && words.length > 0 ? "…" : "");
}
