/**
 * Works on up to `width` things at once, and hands over each result as soon as all before it are
 * in. A slow one holds up the handing over, but never the work. After a failure no more is begun.
 */
export async function workInOrder<T, R>(
  things: readonly T[],
  width: number,
  work: (thing: T, index: number) => R | Promise<R>,
  take: (result: R) => void,
): Promise<void> {
  const queue = things.entries();
  const ready = new Map<number, R>();
  let next = 0;
  let failed = false;
  async function worker(): Promise<void> {
    for (const [index, thing] of queue) {
      if (failed) return;
      ready.set(index, await work(thing, index));
      for (; ready.has(next); ready.delete(next++)) take(ready.get(next) as R);
    }
  }
  await Promise.all(Array.from({ length: width }, worker)).finally(() => {
    failed = true;
  });
}
