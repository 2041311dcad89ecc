/** The result of work on files or processes that may have vanished, or nothing if it failed. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
