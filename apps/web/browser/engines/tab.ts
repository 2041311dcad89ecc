/** The little that a test needs of a browser, so that one scenario drives all three engines. */
export interface Tab {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Calls a function in the page. Its argument and its result go as JSON. */
  evaluate<Arg, Value>(work: (arg: Arg) => Value, arg?: Arg): Promise<Awaited<Value>>;
  /** These three act as a person does, with real events. */
  click(point: { x: number; y: number }): Promise<unknown>;
  /** `{End}` presses a key, and `{Control+Enter}` a chord. */
  type(keys: string): Promise<unknown>;
  choose(selector: string, paths: readonly string[]): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  /** How many workers are running, in an engine that may let one outlive its `terminate`. */
  busyWorkers?(): number;
  close(): Promise<unknown>;
}

/** The size of a Chromebook's window. */
export const VIEWPORT = { width: 1280, height: 720 };

/** What `type` is given, as chords: the keys of each go down in order, and up in reverse. */
export function chordsIn(keys: string): string[][] {
  return [...keys.matchAll(/\{([\w+]+)\}|./gs)].map(([key, names]) => names?.split("+") ?? [key]);
}

/** Types on Playwright's keyboard or Puppeteer's. */
export async function typeOn(keyboard, keys: string) {
  for (const chord of chordsIn(keys)) {
    for (const key of chord) await keyboard.down(key);
    for (const key of chord.toReversed()) await keyboard.up(key);
  }
}
