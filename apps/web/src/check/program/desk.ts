import { createSignal } from "solid-js";
import { notify } from "../../notices.ts";
import { Store } from "../../storage/store.ts";
import { BLANK, type Draft, formatDraft, parseDraft } from "./draft.ts";

const KEY = "check:draft";

const store = new Store(
  () => localStorage,
  (trouble) =>
    notify(
      `This browser's storage is ${trouble}, so your program lasts only until the tab closes. Download it to keep it.`,
    ),
);

const [current, setCurrent] = createSignal(load());
// A tab that kept an older draft would save it over the newer one at its next keystroke.
addEventListener("storage", ({ key }) => key?.endsWith(KEY) && setCurrent(load()));

/** The student's program, the same in every tab. */
export const draft = current;

/** Changes the program, and keeps it. */
export function setDraft(next: Draft): void {
  store.set(KEY, formatDraft(setCurrent(next)));
}

function load(): Draft {
  const json = store.get(KEY);
  const stored = json === undefined ? undefined : parseDraft(json);
  if (stored?.ok === false) notify(stored.problem.message);
  return stored?.ok ? stored.value : BLANK;
}
