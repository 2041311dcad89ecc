import type { Cell } from "@pelman/core";
import type { Sight } from "../../observation.ts";

/** Four cards in a row with one face, and none of them found, show a mark. */
const MARKED = 4;

/** What is known of a board's faces, from the cards that have been picked. */
export class Faces {
  readonly #faces: (string | undefined)[];
  /** Seen while its card was not part of a pair. What a found pair shows may only be a mark. */
  readonly #firm = new Set<Cell>();
  /** What some programs show on any card that is picked, in place of its face. */
  #mark: string | undefined;

  constructor(cards: number) {
    this.#faces = new Array<undefined>(cards).fill(undefined);
  }

  get all(): readonly (string | undefined)[] {
    return this.#faces;
  }

  /**
   * Learns from a board that was drawn while `picked` were the last cards picked. Gives one of them
   * that shows another card's face than it did before.
   */
  learn(sight: Sight, picked: readonly Cell[]): Cell | undefined {
    if (picked.some((cell) => sight[cell] === this.#mark)) return undefined;
    const [a, b] = picked;
    if (a !== undefined && b !== undefined && looksPaired(sight, a, b)) {
      const face = this.#faces[a] ?? this.#faces[b] ?? (sight[a] || undefined);
      for (const cell of picked) this.#faces[cell] ??= face;
      return undefined;
    }
    for (const cell of picked) {
      const face = sight[cell];
      if (!face || (this.#faces[cell] !== undefined && !this.#firm.has(cell))) continue;
      if (this.#firm.has(cell) && face !== this.#faces[cell]) return cell;
      this.#faces[cell] = face;
      this.#firm.add(cell);
    }
    return undefined;
  }

  /** Forgets the only face so far, if it is on so many cards not `found` that it can be no face. */
  review(found: ReadonlySet<Cell>): void {
    const shown = this.#faces.filter((face, cell) => face !== undefined && !found.has(cell));
    if (shown.length < MARKED || this.isVaried || this.#mark !== undefined) return;
    [this.#mark] = shown;
    this.#faces.fill(undefined);
    this.#firm.clear();
  }

  /** Whether a board shows a card's face. */
  shows(sight: Sight, cell: Cell): boolean {
    return Boolean(sight[cell]) && sight[cell] !== this.#mark;
  }

  /** Whether two faces or more have been seen, so that they are no mark. */
  get isVaried(): boolean {
    return new Set(this.#faces.filter((face) => face !== undefined)).size > 1;
  }

  /** A card's face, unless it may be only the mark that all found cards get. */
  at(cell: Cell): string | undefined {
    return this.#firm.has(cell) || this.isVaried ? this.#faces[cell] : undefined;
  }

  /** Whether two cards are a pair, if both are known, and known to be faces. */
  areAlike(a: Cell, b: Cell): boolean | undefined {
    const [first, second] = [this.#faces[a], this.#faces[b]];
    return first === undefined || second === undefined || !this.isVaried
      ? undefined
      : first === second;
  }

  /** A face that is on three cards or more, or else one with no twin among the cards not `found`. */
  oddity(found: ReadonlySet<Cell>): { face: string; copies: number } | undefined {
    // Faces that were seen only on found cards may be marks, one for each player, unless there are many.
    const variety = new Set(this.#faces.filter(Boolean)).size;
    const sure =
      variety >= Math.max(3, this.#faces.length / 4) ? [...this.#faces.keys()] : [...this.#firm];
    if (variety < 2) return undefined;
    const complete = this.#faces.every(
      (face, cell) => this.#firm.has(cell) || (found.has(cell) && face !== undefined),
    );
    const counts = sure.flatMap((cell) => {
      const face = this.#faces[cell];
      if (face === undefined) return [];
      return { face, copies: this.#faces.filter((other) => other === face).length };
    });
    return (
      counts.find(({ copies }) => copies > 2) ?? counts.find(({ copies }) => complete && copies < 2)
    );
  }
}

/** Whether a board shows two cards alike, or has taken both away. */
export function looksPaired(sight: Sight, a: Cell, b: Cell): boolean {
  return a !== b && sight[a] !== null && sight[a] === sight[b];
}
