const MOST_ENTRIES = 10_000;

/** Remembers a function of a line's text. Logs repeat their lines, and may be of any size. */
export function memo<T>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = compute(text);
      if (known.size === MOST_ENTRIES) known.clear();
      known.set(text, value);
    }
    return value;
  };
}
