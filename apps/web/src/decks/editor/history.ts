/** A value, with those that Undo and Redo lead to. */
export interface History<T> {
  readonly past: readonly T[];
  readonly now: T;
  readonly future: readonly T[];
  /** The field whose typing made `now`. More typing there is part of the same step. */
  readonly field?: string;
}

const MOST_STEPS = 200;

/** A value that has not been changed. */
export function historyOf<T>(now: T): History<T> {
  return { past: [], now, future: [] };
}

/** Takes a step, by typing in a `field` or in some other way. */
export function changed<T>(history: History<T>, now: T, field?: string): History<T> {
  const sameStep = field !== undefined && field === history.field;
  const past = sameStep ? history.past : [...history.past, history.now].slice(-MOST_STEPS);
  return { past, now, future: [], field };
}

/** Goes back a step, if there is one. */
export function undone<T>(history: History<T>): History<T> {
  const { past, now, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), now: past.at(-1) as T, future: [now, ...future] };
}

/** Takes again the step that was last undone. */
export function redone<T>(history: History<T>): History<T> {
  const { past, now, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, now], now: future[0] as T, future: future.slice(1) };
}
