import type { Change, KeptClass } from "./kept-class.ts";
import type { Settings } from "./records.ts";

/** The changes that take these back, given the class as it was before them. */
export function undoOf(before: KeptClass, changes: readonly Change[]): Change[] {
  const touched = changes.flatMap((change) => (change.kind === "batch" ? change.key : []));
  // A batch that comes back must come back in its place.
  const keys = touched.length > 0 ? [...new Set([...before.batches.keys(), ...touched])] : [];
  return [
    ...keys.map((key): Change => ({ kind: "batch", key })),
    ...keys.map((key): Change => ({ kind: "batch", key, batch: before.batches.get(key) })),
    ...changes.toReversed().flatMap((change) => inverseOf(change, before)),
  ];
}

function inverseOf(change: Change, before: KeptClass): Change[] {
  switch (change.kind) {
    case "file":
    case "batch":
      return [];
    case "settings": {
      const keys = Object.keys(change.settings) as (keyof Settings)[];
      const settings = Object.fromEntries(keys.map((key) => [key, before.settings[key] ?? null]));
      return [{ kind: "settings", settings }];
    }
    case "result": {
      const { student, result } = change;
      const earlier = before.results.get(student)?.filter((one) => one.attempt === result.attempt);
      return [
        { ...change, undone: true },
        ...(earlier ?? []).map((one): Change => ({ kind: "result", student, result: one })),
      ];
    }
    case "word":
      return [{ ...change, word: before.words.get(change.student)?.[change.on] }];
    case "seen": {
      const wasSeen = before.seen.get(change.student)?.includes(change.concern);
      return [{ ...change, undone: wasSeen ? undefined : true }];
    }
  }
}
