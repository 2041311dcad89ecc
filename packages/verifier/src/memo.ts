const MOST_ENTRIES = 10_000;

/** Remembers a function of a line's text. Logs repeat their lines, and may be of any size. */
export function memo<T>(compute: (text: string) => T, most = MOST_ENTRIES): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = compute(text);
      if (known.size === most) known.clear();
      known.set(text, value);
    }
    return value;
  };
}

/** Remembers a function of an object that never changes, for as long as that object lives. */
export function memoFor<K extends object, T extends object>(compute: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}
