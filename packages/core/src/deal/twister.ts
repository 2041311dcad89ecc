const WORDS = 624;
const SHIFT = 397;

/** MT19937, keyed and drawn from exactly as CPython's `random` module does. */
export class Twister {
  readonly #state: Int32Array;
  #next = WORDS;

  /** The generator after Python's `random.seed(seed)`. */
  constructor(seed: bigint) {
    this.#state = keyedState(keyOf(seed));
  }

  /** `random.getrandbits(32)`. */
  word(): number {
    if (this.#next === WORDS) this.#twist();
    let word = this.#state[this.#next++] as number;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  /** `random.randrange(bound)`: as many top bits as `bound` has, drawn until they are below it. */
  below(bound: number): number {
    const unused = Math.clz32(bound);
    let drawn: number;
    do drawn = this.word() >>> unused;
    while (drawn >= bound);
    return drawn;
  }

  #twist(): void {
    const state = this.#state;
    for (let i = 0, next = 1, far = SHIFT; i < WORDS; i++) {
      const high = (state[i] as number) & 0x80000000;
      const low = (state[next] as number) & 0x7fffffff;
      state[i] = (state[far] as number) ^ ((high | low) >>> 1) ^ (-(low & 1) & 0x9908b0df);
      if (++next === WORDS) next = 0;
      if (++far === WORDS) far = 0;
    }
    this.#next = 0;
  }
}

/** The seed's magnitude in 32-bit words, the lowest first. */
function keyOf(seed: bigint): number[] {
  const key: number[] = [];
  let rest = seed < 0n ? -seed : seed;
  do {
    key.push(Number(rest & 0xffffffffn));
    rest >>= 32n;
  } while (rest > 0n);
  return key;
}

/** The state that every key is stirred into. */
let unkeyed: Int32Array | undefined;

function unkeyedState(): Int32Array {
  const state = new Int32Array(WORDS);
  state[0] = 19650218;
  for (let i = 1; i < WORDS; i++) state[i] = spread(state[i - 1] as number, 1812433253) + i;
  return state;
}

/** Matsumoto and Nishimura's 2002 initialisation from a key of any length. */
function keyedState(key: readonly number[]): Int32Array {
  unkeyed ??= unkeyedState();
  const state = unkeyed.slice();
  let word = state[0] as number;
  let at = 1;
  for (let step = 0; step < Math.max(WORDS, key.length); step++) {
    const index = step % key.length;
    word = (((state[at] as number) ^ spread(word, 1664525)) + (key[index] as number) + index) | 0;
    state[at] = word;
    if (++at === WORDS) at = 1;
  }
  for (let step = 1; step < WORDS; step++) {
    word = (((state[at] as number) ^ spread(word, 1566083941)) - at) | 0;
    state[at] = word;
    if (++at === WORDS) at = 1;
  }
  state[0] = 0x80000000;
  return state;
}

function spread(word: number, factor: number): number {
  return Math.imul(word ^ (word >>> 30), factor);
}
