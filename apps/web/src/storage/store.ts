/** A later format takes another prefix, so neither release can harm the other's data. */
const PREFIX = "pelman:v1:";

/** Why something could not be kept beyond this tab. */
export type StoreTrouble = "full" | "blocked";

/** The browser's storage, without its exceptions: what it refuses is kept until the tab closes. */
export class Store {
  readonly #open: () => Storage;
  readonly #onTrouble: (trouble: StoreTrouble) => void;
  readonly #refused = new Map<string, string>();

  /** `open` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(open: () => Storage, onTrouble: (trouble: StoreTrouble) => void = () => {}) {
    this.#open = open;
    this.#onTrouble = onTrouble;
  }

  keys(): string[] {
    const all = this.#read((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    const ours = all
      ?.filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...(ours ?? []), ...this.#refused.keys()])];
  }

  get(key: string): string | undefined {
    return this.#refused.get(key) ?? this.#read((storage) => storage.getItem(PREFIX + key));
  }

  set(key: string, value: string): void {
    try {
      this.#open().setItem(PREFIX + key, value);
      this.#refused.delete(key);
    } catch (error) {
      this.#refused.set(key, value);
      this.#onTrouble((error as Error).name === "QuotaExceededError" ? "full" : "blocked");
    }
  }

  remove(key: string): void {
    this.#refused.delete(key);
    this.#read((storage) => storage.removeItem(PREFIX + key));
  }

  #read<T>(use: (storage: Storage) => T | null): T | undefined {
    try {
      return use(this.#open()) ?? undefined;
    } catch {
      return undefined;
    }
  }
}
