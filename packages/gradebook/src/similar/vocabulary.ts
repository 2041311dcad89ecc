/**
 * Numbers a class's phrases from 1, by their hashes, so that an array can hold a figure for each.
 * A `Map` of a large class's phrases outgrows the processor's cache, and slows the whole search.
 */
export class Vocabulary {
  /** A hash and its number, in turn. A slot is free while its number is 0. */
  #slots = new Int32Array(2 ** 12);
  #last = 0;

  /** The length of an array that has a place for every number. */
  get length(): number {
    return this.#last + 1;
  }

  /** A phrase's number, which is new if the phrase is. */
  numberOf(hash: number): number {
    const at = slotFor(hash, this.#slots);
    const known = this.#slots[at + 1];
    if (known) return known;
    this.#slots[at] = hash;
    this.#slots[at + 1] = ++this.#last;
    if (4 * this.#last > this.#slots.length) this.#grow();
    return this.#last;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const to = slotFor(old[from] as number, this.#slots);
      this.#slots[to] = old[from] as number;
      this.#slots[to + 1] = old[from + 1] as number;
    }
  }
}

function slotFor(hash: number, slots: Int32Array): number {
  let at = (hash << 1) & (slots.length - 1);
  while (slots[at + 1] !== 0 && slots[at] !== hash) at = (at + 2) & (slots.length - 1);
  return at;
}
