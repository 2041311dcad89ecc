/// <reference path="./seedrandom.d.ts" />
import seedrandom from "seedrandom/seedrandom.js";
import { Twister } from "./twister.ts";

/** A seeded source of indexes. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`, which is at least 1. */
  below(bound: number): number;
}

/** The generators that a transcript can name. */
export type Rng = "cpython" | "seedrandom";

/** An integer seed uses CPython's generator, so that the board equals a Python program's. */
export function rngFor(seed: string): Rng {
  return /^[+-]?[0-9]+$/.test(seed.trim()) ? "cpython" : "seedrandom";
}

/** The generator that a seed stands for. */
export function seededRandom(seed: string): Random {
  if (rngFor(seed) === "cpython") return new Twister(BigInt(seed));
  // seedrandom keeps one byte of each character, and repeats its key: without the closing
  // NUL, "bon" and "bonbon" would deal alike.
  const bytes = new TextEncoder().encode(`${seed.normalize("NFC")}\0`);
  const next = seedrandom(String.fromCharCode(...bytes));
  return { below: (bound) => Math.floor(next() * bound) };
}

/** Shuffles in place, drawing in the order of Python's `random.shuffle`. */
export function shuffle<List extends { length: number; [index: number]: unknown }>(
  list: List,
  random: Random,
): List {
  for (let last = list.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const held = list[last];
    list[last] = list[other];
    list[other] = held;
  }
  return list;
}

/** A seed for a new game: an integer, so that Python deals it too, and short enough to read out. */
export function freshSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
