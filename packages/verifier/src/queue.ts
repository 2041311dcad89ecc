/** A stream that can be read ahead, and that forgets what has been taken. */
export class Queue<T> {
  readonly #source: Iterator<T>;
  #items: T[] = [];
  #next = 0;

  constructor(source: Iterable<T>) {
    this.#source = source[Symbol.iterator]();
  }

  /** The item `ahead` places after the next one. */
  peek(ahead = 0): T | undefined {
    while (this.#items.length <= this.#next + ahead) {
      const { done, value } = this.#source.next();
      if (done) return undefined;
      this.#items.push(value);
    }
    return this.#items[this.#next + ahead];
  }

  /** Up to `length` items, which stay in the queue. */
  head(length: number): T[] {
    this.peek(length - 1);
    return this.#items.slice(this.#next, this.#next + length);
  }

  take(): T | undefined {
    const item = this.peek();
    if (item !== undefined && ++this.#next * 2 > this.#items.length + 256) {
      this.#items = this.#items.slice(this.#next);
      this.#next = 0;
    }
    return item;
  }

  *[Symbol.iterator](): Generator<T> {
    for (let item = this.take(); item !== undefined; item = this.take()) yield item;
  }
}
