/** A stand-in for the browser's storage, which is full once it holds `room` characters. */
export function fakeStorage(entries: Record<string, string> = {}, room = Infinity) {
  const items = new Map(Object.entries(entries));
  const storage = {
    room,
    items,
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      const after = new Map(items).set(key, value);
      if ([...after].flat().join("").length > storage.room) {
        throw new DOMException("No room", "QuotaExceededError");
      }
      items.set(key, value);
    },
    removeItem: (key: string) => void items.delete(key),
    clear: () => items.clear(),
  };
  return storage;
}
