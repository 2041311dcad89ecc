/** So many looks at a clock in one reply are a loop that waits. */
const SPIN = 1000;

/**
 * What a game has taken in and put out, so that it can be run again and do the same: where Python
 * cannot wait for a line, each line takes a run from the start.
 */
export class Tape {
  /** For each reply so far: the line that brought it, the time then, and its text. */
  readonly #steps: { readonly line: string; readonly time: number; output: string }[] = [];
  readonly #noise: number[] = [];
  #step = 0;
  #looks = 0;
  #drawn = 0;
  #output = "";

  /** Whether the run is going over replies that were already given. */
  get repeating(): boolean {
    return this.#step < this.#steps.length - 1;
  }

  /** Begins a run that goes one reply further than the last did. */
  extend(line: string, now: number): void {
    const time = Math.max(now, (this.#steps.at(-1)?.time ?? 0) + 1);
    this.#steps.push({ line, time, output: "" });
    [this.#step, this.#looks, this.#drawn, this.#output] = [0, 0, 0, ""];
  }

  write(text: string): void {
    this.#output += text;
  }

  /** Ends a reply. Gives the next line if there is one, and `false` if the run has gone astray. */
  advance(): string | undefined | false {
    const step = this.#steps[this.#step];
    if (step && !this.repeating) step.output = this.#output;
    if (step?.output !== this.#output) return false;
    [this.#looks, this.#output] = [0, ""];
    return this.repeating ? this.#steps[++this.#step]?.line : undefined;
  }

  /** Time stands still during a reply, unless the program does nothing but watch it. */
  now(): number {
    return (this.#steps[this.#step]?.time ?? 0) + Math.max(0, ++this.#looks - SPIN);
  }

  /** Fills `bytes` with the same noise at each run. */
  fill(bytes: Uint8Array): void {
    for (const index of bytes.keys()) {
      this.#noise[this.#drawn] ??= Math.floor(256 * Math.random());
      bytes[index] = this.#noise[this.#drawn++] as number;
    }
  }
}
