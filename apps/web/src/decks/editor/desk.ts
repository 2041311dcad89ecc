import { t } from "@lingui/core/macro";
import type { DeckDraft } from "@pelman/deck";
import { createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import { notify } from "../../notices.ts";
import type { Kept } from "../database.ts";
import { isStored, lastChange, openDraft, saveDraft } from "../store.ts";
import { changed, type History, historyOf, redone, undone } from "./history.ts";
import type { Rows } from "./rows.ts";

/** `unchanged` is a deck that is not yet the player's: an empty or a built-in one. */
export type Saving = "unchanged" | "saving" | "saved" | "unstored";

/** The deck in the editor. Every change to it is saved at once, and can be undone. */
export interface Desk {
  readonly name: () => string;
  readonly rows: () => Rows;
  readonly history: () => History<DeckDraft>;
  readonly saving: () => Saving;
  rename(name: string): void;
  /** Typing in one `field` is undone as one step. */
  change(edit: (rows: Rows) => Rows, field?: string): void;
  undo(): void;
  redo(): void;
}

/** Puts a deck on the desk. `onKey` hears where it is kept, whenever that changes. */
export function createDesk(
  draft: DeckDraft,
  kept: Kept | undefined,
  onKey: (key: string) => void,
): Desk {
  const [history, setHistory] = createSignal(historyOf(draft));
  const [saving, setSaving] = createSignal<Saving>(kept ? stateOf(kept) : "unchanged");
  let seen = kept;

  async function step(next: History<DeckDraft>): Promise<void> {
    if (next === history()) return;
    setHistory(next);
    if (saving() === "saving") return;
    setSaving("saving");
    let saved: DeckDraft;
    do {
      saved = history().now;
      const before = seen?.key;
      seen = await saveDraft(saved, seen);
      if (seen.key === before) continue;
      if (before)
        notify(t`This deck was changed in another tab, so yours is kept as a second deck.`);
      onKey(seen.key);
    } while (saved !== history().now);
    setSaving(stateOf(seen));
  }

  /** Takes up another tab's change, unless that would cover one made here. */
  async function follow(key: string): Promise<void> {
    const before = history();
    const newer = key === seen?.key && saving() === "saved" && (await openDraft(key));
    if (!newer || history() !== before) return;
    seen = newer;
    setHistory(historyOf(newer.draft));
  }
  createEffect(on(lastChange, (last) => last?.elsewhere && follow(last.key), { defer: true }));

  const guard = (event: Event): void => {
    if (saving() === "saving" || saving() === "unstored") event.preventDefault();
  };
  addEventListener("beforeunload", guard);
  onCleanup(() => removeEventListener("beforeunload", guard));

  return {
    name: createMemo(() => history().now.name),
    rows: createMemo(() => history().now.groups),
    history,
    saving,
    rename: (name) => step(changed(history(), { ...history().now, name }, "name")),
    change(edit, field) {
      const { now } = history();
      const groups = edit(now.groups);
      if (groups !== now.groups) step(changed(history(), { ...now, groups }, field));
    },
    undo: () => step(undone(history())),
    redo: () => step(redone(history())),
  };
}

function stateOf({ key }: Kept): Saving {
  return isStored(key) ? "saved" : "unstored";
}
