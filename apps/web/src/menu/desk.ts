import { t } from "@lingui/core/macro";
import { fail, LIMITS, parseSymbols, type Result, type SymbolList } from "@pelman/core";
import { createSignal } from "solid-js";
import { readFile } from "../files/reading.ts";
import { isolate } from "../language/direction.ts";
import { hand } from "../play/hand.ts";
import { local, session } from "../storage/browser.ts";
import { type Draft, draftOf, type Edits, parseEdits } from "./draft.ts";
import { describeSetupProblem } from "./setup-problems.ts";

/** The tab's own edits after a reload, and the last that were made in a new tab. */
const KEY = "new-game";

/** What came of the last symbol files: their names and the edits before them, or their problem. */
export type Upload =
  { readonly names: readonly string[]; readonly before: Edits } | { readonly problem: string };

const [current, setCurrent] = createSignal(parseEdits(session.get(KEY) ?? local.get(KEY)));
const [lastUpload, setUpload] = createSignal<Upload>();

/** What the player has put in the New game form. It is saved at every key. */
export const edits = current;

/** The upload that the form has yet to be changed since. */
export const upload = lastUpload;

/** Replaces the form's edits, and keeps them. */
export function setEdits(next: Edits): void {
  setCurrent(next);
  setUpload();
  for (const store of [session, local]) store.set(KEY, JSON.stringify(next));
}

/** Makes the symbols of some files the form's own. */
export async function takeSymbolFiles(files: readonly File[]): Promise<void> {
  const lists: string[] = [];
  for (const list of await Promise.all(files.map(readSymbolFile))) {
    if (!list.ok) return void setUpload({ problem: list.problem.message });
    lists.push(list.value.symbols.join(" "));
  }
  const before = current();
  const own = { text: lists.join(" "), spaced: true };
  setEdits({ ...before, game: gameWithSymbols(), set: "own", own });
  setUpload({ names: files.map(({ name }) => name), before });
}

/** Reads a symbol file that the player chose. A problem's message names the file. */
async function readSymbolFile(file: File): Promise<Result<SymbolList>> {
  const bytes = await readFile(file, LIMITS.symbolFileBytes);
  if (!bytes.ok) return bytes;
  const list = parseSymbols(bytes.value);
  if (list.ok) return list;
  const name = isolate(file.name);
  const reason = describeSetupProblem(list.problem);
  return fail(list.problem.code, t`${name}: ${reason}`);
}

/** A deck has no use for symbols. */
function gameWithSymbols(): Draft["game"] {
  const { game } = draftOf(hand().table.transcript.setup, current());
  return game === "deck" ? "pairs" : game;
}
