import { t } from "@lingui/core/macro";
import { readDeck } from "@pelman/deck/import";
import { createMemo, createSignal } from "solid-js";
import type { Dropped } from "../../ui/chosen.ts";
import { sidesOf } from "../finished.ts";
import { Intake } from "../import/intake.ts";
import { locateProblem } from "../wording.ts";
import { isForCard, partIn } from "./attaching.ts";
import type { Desk } from "./desk.ts";
import {
  type Place,
  type Rows,
  withColumn,
  withFace,
  withNewRow,
  withoutRow,
  withRowMoved,
  withRows,
} from "./rows.ts";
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
  /** Puts a picture or a sound on a card. */
  attach(place: Place, file: File): Promise<void>;
  /** Why the last file could not be put on its card. */
  trouble(): string | undefined;
  dismissTrouble(): void;
  /** Notes the card under a drop, which reaches the page next. */
  aimAt(place: Place): void;
  /** Takes dropped files, if they are for the card that they fell on. */
  dropOnCard(files: readonly File[]): boolean;
  /** Takes what is pasted on a card, if it is more than that card's text. */
  paste(place: Place, data: DataTransfer): boolean;

  /** A list or files whose rows are to be added. */
  readonly intake: Intake;
  bringing(): boolean;
  bring(files?: readonly Dropped[]): void;
  stopBringing(): void;
  addBrought(): void;
}

/** Starts at a desk's first row. */
export function createSheet(desk: Desk): Sheet {
  const [wanted, setCurrent] = createSignal(0);
  const [said, setSaid] = createSignal<{ rows: Rows; words: string }>();
  const [detailed, setDetailed] = createSignal<Place>();
  const [trouble, setTrouble] = createSignal<string>();
  const [bringing, setBringing] = createSignal(false);
  const current = createMemo(() => Math.min(wanted(), desk.rows().length - 1));
  const warnings = createMemo(() => warningsOf(desk.rows()));
  const intake = new Intake();
  let aim: Place | undefined;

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

  async function attach({ row, side }: Place, file: File): Promise<void> {
    const [before, count] = [desk.rows()[row], desk.rows().length];
    const part = await partIn(file);
    setTrouble(part.ok ? undefined : locateProblem({ ...part.problem, file: file.name }));
    // While a photo was scaled down, its row may have been moved, typed in or deleted.
    const moved = desk.rows().indexOf(before ?? []);
    const at = moved < 0 && desk.rows().length >= count ? row : moved;
    if (part.ok) desk.change((rows) => withFace(rows, { row: at, side }, part.value));
  }

  function paste(place: Place, data: DataTransfer): boolean {
    const text = data.getData("text/plain");
    const [file] = data.files;
    if (file && !text) {
      attach(place, file);
      return true;
    }
    if (!/[\t\n]/.test(text.trim())) return false;
    const read = readDeck(text);
    if (read.ok && sidesOf(read.value.draft.groups) === 1 && !text.includes("\t")) {
      desk.change((rows) => withColumn(rows, place, text.trimEnd().split(/\r?\n/)));
    } else {
      intake.type(text, true);
      setBringing(true);
    }
    return true;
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
    attach,
    trouble,
    dismissTrouble: () => setTrouble(undefined),
    aimAt(place) {
      aim = place;
      setTimeout(() => {
        aim = undefined;
      });
    },
    dropOnCard(files) {
      const place = aim ?? detailed();
      // Two pictures are two rows, but a picture and a sound can share a card.
      const kinds = new Set(files.map(({ type }) => type.startsWith("image/")));
      if (!place || !files.every(isForCard) || kinds.size < files.length) return false;
      for (const file of files) attach(place, file);
      return true;
    },
    paste,
    intake,
    bringing,
    bring(files) {
      if (files) intake.choose(files);
      setDetailed(undefined);
      setBringing(true);
    },
    stopBringing: () => setBringing(false),
    addBrought() {
      const added = intake.read()?.draft.groups ?? [];
      desk.change((rows) => withRows(rows, added));
      intake.clear();
      setBringing(false);
      focus({ row: desk.rows().length - added.length, side: 0 }, "handle");
    },
  };
}
