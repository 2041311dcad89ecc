import { setImmediate as turn } from "node:timers/promises";

/** Milliseconds. A timer's shortest is longer than most replies take. */
const TICK = 0.1;

const cell = new Int32Array(new SharedArrayBuffer(4));

let pending: Promise<void> | undefined;

/**
 * Lets the pipes be read, then pauses this thread for a moment that all its callers share. A program
 * that prints a card at a time would otherwise wake Pelman for each.
 */
export function tick(): Promise<void> {
  pending ??= turn().then(() => {
    Atomics.wait(cell, 0, 0, TICK);
    pending = undefined;
  });
  return pending;
}
