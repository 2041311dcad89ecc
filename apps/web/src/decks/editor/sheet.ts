import { t } from "@lingui/core/macro";
import { createMemo, createSignal } from "solid-js";
import type { Desk } from "./desk.ts";
import { type Place, type Rows, withNewRow, withoutRow, withRowMoved } from "./rows.ts";
import { type Warning, warningsOf } from "./warnings.ts";

/** One of a row's controls. Each side has a `text` and its `details`. */
export type Control = "text" | "details" | "handle" | "delete";

/** Where the player is among a desk's rows, and what she can do there. */
export interface Sheet {
  /** The row that was last worked in. Its page is the one on show. */
  current(): number;
  setCurrent(row: number): void;
  warnings(): readonly (Warning | undefined)[];
  focus(place: Place, control?: Control): void;
  /** Goes to the next row that has such a warning. */
  focusWarning(kind: Warning["kind"]): void;

  /** What the last change did, if that was worth saying. */
  said(): string;
  /** Makes a change, and says so. */
  announce(words: string, edit: (rows: Rows) => Rows): void;
  add(row: number): void;
  remove(row: number): void;
  move(from: number, to: number): void;
  /** Undoes or redoes a step, and shows the row that it changed. */
  retrace(step: () => void): void;

  /** The card whose row is open in its dialog. */
  detailed(): Place | undefined;
  setDetailed(place: Place | undefined): void;
}

/** Starts at a desk's first row. */
export function createSheet(desk: Desk): Sheet {
  const [wanted, setCurrent] = createSignal(0);
  const [said, setSaid] = createSignal<{ rows: Rows; words: string }>();
  const [detailed, setDetailed] = createSignal<Place>();
  const current = createMemo(() => Math.min(wanted(), desk.rows().length - 1));
  const warnings = createMemo(() => warningsOf(desk.rows()));

  function focus({ row, side }: Place, control: Control = "text"): void {
    setCurrent(row);
    const all = document.querySelectorAll<HTMLElement>(
      `[data-row="${current()}"] [data-control="${control}"]`,
    );
    (all[side] ?? all[0])?.focus();
  }

  function announce(words: string, edit: (rows: Rows) => Rows): void {
    desk.change(edit);
    setSaid({ rows: desk.rows(), words });
  }

  return {
    current,
    setCurrent,
    warnings,
    focus,
    focusWarning(kind) {
      const rows = [...warnings().keys()].filter((row) => warnings()[row]?.kind === kind);
      const row = rows.find((each) => each > current()) ?? rows[0] ?? 0;
      const place = { row, side: warnings()[row]?.side ?? 0 };
      focus(place, kind === "undescribed" ? "details" : "text");
    },
    said: () => (said()?.rows === desk.rows() && said()?.words) || "",
    announce,
    add(row) {
      desk.change((rows) => withNewRow(rows, row));
      focus({ row, side: 0 });
    },
    remove(row) {
      const number = row + 1;
      announce(t`Row ${number} deleted.`, (rows) => withoutRow(rows, row));
      focus({ row, side: 0 }, "delete");
    },
    move(from, to) {
      const number = to + 1;
      if (!desk.rows()[to]) return;
      announce(t`Moved to row ${number}.`, (rows) => withRowMoved(rows, from, to));
      focus({ row: to, side: 0 }, "handle");
    },
    retrace(step) {
      const [before, focused] = [desk.rows(), document.activeElement];
      step();
      const after = desk.rows();
      const row = after.findIndex((faces, index) => faces !== before[index]);
      if (after === before) return;
      setCurrent(row < 0 ? after.length : row);
      document.querySelector(`[data-row="${current()}"]`)?.scrollIntoView({ block: "nearest" });
      if (!focused?.isConnected) focus({ row: current(), side: 0 }, "handle");
    },
    detailed: () => (desk.rows()[detailed()?.row ?? -1] ? detailed() : undefined),
    setDetailed,
  };
}
