import type { Cell } from "@pelman/core";
import type { Facts, Sighting } from "./facts.ts";

/** The remembered copies of a symbol that is not yet found. */
interface Group {
  /** In the symbol's own round, the cards that are up come first. */
  readonly cells: Cell[];
  /** How many copies there are, once that is told. */
  size: number | undefined;
  /** Its place in the list of groups. */
  index: number;
}

/** What a player knows of the cards. Everything here costs the same on any size of board. */
export class Memory {
  readonly #groupSize: number | undefined;
  /** Cards never seen, or forgotten. */
  readonly #unknown: Cell[];
  /** For each cell, its place in `#unknown` or in its group. */
  readonly #places: number[];
  readonly #groupAt: (Group | undefined)[];
  readonly #bySymbol = new Map<string, Group>();
  readonly #groups: Group[] = [];
  /** Groups that were wholly known at some time. They are checked again when asked for. */
  readonly #ready: Group[] = [];
  #sought: Group | undefined;
  #up = 0;

  constructor({ cards, groupSize }: Facts) {
    this.#groupSize = groupSize;
    this.#unknown = new Array(cards);
    for (let cell = 0; cell < cards; cell++) this.#unknown[cell] = cell;
    this.#places = this.#unknown.slice();
    this.#groupAt = new Array(cards);
  }

  /** The covered cards whose symbols are not known. */
  get unknown(): readonly Cell[] {
    return this.#unknown;
  }

  /** How many symbols have been seen and are not yet found. */
  get symbols(): number {
    return this.#groups.length;
  }

  /** Whether a round is being played. */
  get inRound(): boolean {
    return this.#sought !== undefined;
  }

  /** A known, covered copy of the round's symbol. */
  get match(): Cell | undefined {
    return this.#sought?.cells[this.#up];
  }

  /** In a round, the chance that an unknown card has the round's symbol. */
  get chance(): number {
    const { size, cells } = this.#sought as Group;
    return ((size as number) - cells.length) / this.#unknown.length;
  }

  /** A known card of some symbol other than the round's. */
  get decoy(): Cell | undefined {
    const last = this.#groups.at(-1);
    return (last === this.#sought ? this.#groups.at(-2) : last)?.cells[0];
  }

  /** Between rounds, a card whose whole group is known. */
  get sureStart(): Cell | undefined {
    while (this.#ready.length > 0) {
      const { cells, size } = this.#ready.at(-1) as Group;
      if (cells.length === size) return cells[0];
      this.#ready.pop();
    }
    return this.#unknown.length === 0 ? this.decoy : undefined;
  }

  knows(cell: Cell): boolean {
    return this.#groupAt[cell] !== undefined;
  }

  /** Takes in a pick, whoever made it. */
  see({ cell, symbol, kind, remaining }: Sighting): void {
    const group = this.#groupAt[cell] ?? this.#learn(cell, symbol);
    if (kind === "open") {
      this.#swap(group.cells, cell, this.#up++);
      this.#sought = group;
      group.size = this.#up + (remaining as number);
      return;
    }
    if (kind === "found") this.#drop(group);
    else {
      this.#noteIfReady(this.#sought as Group);
      this.#noteIfReady(group);
    }
    this.#sought = undefined;
    this.#up = 0;
  }

  /** Between rounds, loses a card's symbol. A card that is found or unknown stays so. */
  forget(cell: Cell): void {
    const group = this.#groupAt[cell];
    if (!group) return;
    this.#move(cell, group.cells, this.#unknown);
    this.#groupAt[cell] = undefined;
  }

  #learn(cell: Cell, symbol: string): Group {
    let group = this.#bySymbol.get(symbol);
    if (!group) {
      group = { cells: [], size: this.#groupSize, index: this.#groups.length };
      this.#bySymbol.set(symbol, group);
      this.#groups.push(group);
    }
    this.#move(cell, this.#unknown, group.cells);
    this.#groupAt[cell] = group;
    return group;
  }

  #noteIfReady(group: Group): void {
    if (group.cells.length === group.size) this.#ready.push(group);
  }

  #drop(group: Group): void {
    for (const cell of group.cells) this.#groupAt[cell] = undefined;
    group.size = undefined;
    const last = this.#groups.at(-1) as Group;
    last.index = group.index;
    this.#groups[group.index] = last;
    this.#groups.pop();
  }

  #move(cell: Cell, from: Cell[], to: Cell[]): void {
    this.#swap(from, cell, from.length - 1);
    from.pop();
    this.#places[cell] = to.push(cell) - 1;
  }

  #swap(list: Cell[], cell: Cell, place: number): void {
    const other = list[place] as Cell;
    const vacated = this.#places[cell] as number;
    list[vacated] = other;
    this.#places[other] = vacated;
    list[place] = cell;
    this.#places[cell] = place;
  }
}
