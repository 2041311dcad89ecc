import { ok, type Result, refuse } from "@pelman/core";
import {
  checkFace,
  DECK_LIMITS,
  type DeckFace,
  type DeckProblem,
  kindOf,
  mediaOf,
} from "@pelman/deck";
import { readDeck } from "@pelman/deck/import";
import { createSignal } from "solid-js";
import type { Dropped } from "../../files/chosen.ts";
import { readFile } from "../../files/reading.ts";
import { sidesOf } from "../finished.ts";
import { Intake } from "../import/intake.ts";
import { fitPicture } from "../import/photos.ts";
import { locateProblem } from "../wording.ts";
import type { Desk } from "./desk.ts";
import { type Place, withColumn, withFace, withRows } from "./rows.ts";
import type { Sheet } from "./sheet.ts";

/** The way into a deck for what is chosen, dropped or pasted: onto one card, or as more rows. */
export interface Inlet {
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

/** What the parts of the editor work on. */
export interface Editing {
  readonly desk: Desk;
  readonly sheet: Sheet;
  readonly inlet: Inlet;
}

/** Opens the way into a desk's deck. */
export function createInlet(desk: Desk, sheet: Sheet): Inlet {
  const [trouble, setTrouble] = createSignal<string>();
  const [bringing, setBringing] = createSignal(false);
  const intake = new Intake();
  let aim: Place | undefined;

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
      const place = aim ?? sheet.detailed();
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
      sheet.setDetailed(undefined);
      setBringing(true);
    },
    stopBringing: () => setBringing(false),
    addBrought() {
      const added = intake.read()?.draft.groups ?? [];
      desk.change((rows) => withRows(rows, added));
      intake.clear();
      setBringing(false);
      sheet.focus({ row: desk.rows().length - added.length, side: 0 }, "handle");
    },
  };
}

/** The picture or the sound in a file, as part of a card. Its bytes say which it is. */
async function partIn(file: File): Promise<Result<DeckFace, DeckProblem>> {
  const limit = DECK_LIMITS.importFileBytes;
  if (file.size > limit) return refuse("import-too-large", { limit }, "It is too large.");
  const bytes = await readFile(file, limit);
  const media = bytes.ok ? mediaOf(bytes.value) : undefined;
  if (!media) {
    const kind = file.type.startsWith("audio/") ? "sound" : "picture";
    return refuse("media-type", { kind }, "It is neither a picture nor a sound.");
  }
  if (kindOf(media) === "sound") return checkFace({ sound: media });
  const picture = await fitPicture(media);
  return picture.ok ? ok({ picture: picture.value }) : picture;
}

/** Whether a file is meant for a card, rather than to be read as more rows. */
function isForCard({ type }: File): boolean {
  return /^(?:image|audio|video)\//.test(type);
}
