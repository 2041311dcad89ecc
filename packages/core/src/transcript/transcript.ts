import { type Position, positionOf, type Size } from "../cell.ts";
import { rngFor } from "../deal/random.ts";
import type { Accepted } from "../game.ts";
import type { Setup } from "../setup.ts";

/** The version of the transcript format that this release writes. */
export const TRANSCRIPT_VERSION = 1;

/** A transcript's first line. */
export interface Header {
  readonly setup: Setup;
  /** An ISO 8601 time. */
  readonly startedAt?: string;
}

/** An accepted pick, as a transcript's line states it. */
export interface RecordedPick extends Position {
  /** Milliseconds of play, never falling. */
  readonly t?: number;
  readonly symbol: string;
  readonly outcome: Accepted["kind"];
  /** Copies still covered. A miss has none. */
  readonly remaining?: number;
}

/** A game: its set-up and its picks. */
export interface Transcript extends Header {
  readonly picks: readonly RecordedPick[];
}

/** The record of what a pick did, `t` milliseconds into the game. */
export function recordPick(size: Size, accepted: Accepted, t?: number): RecordedPick {
  const { row, col } = positionOf(size, accepted.cell);
  const { symbol, kind: outcome } = accepted;
  const remaining = accepted.kind === "open" ? accepted.remaining : 0;
  return { t, row, col, symbol, outcome, remaining: outcome === "miss" ? undefined : remaining };
}

/** A transcript's first line, with its line end. */
export function formatHeader({ setup, startedAt }: Header): string {
  const { deal, rows, cols, seed, symbols, groupSize, preview, players, deck } = setup;
  return formatLine({
    format: "pelman",
    version: TRANSCRIPT_VERSION,
    deal,
    rows,
    cols,
    rng: rngFor(seed),
    seed,
    symbols,
    groupSize: groupSize === 2 ? undefined : groupSize,
    preview: preview || undefined,
    players: players.length > 0 ? players : undefined,
    deck,
    startedAt,
  });
}

/** A pick's line, with its line end. */
export function formatPick({ t, row, col, symbol, outcome, remaining }: RecordedPick): string {
  return formatLine({ t, row, col, symbol, outcome, remaining });
}

/** The text of a `.jsonl` file. `parseTranscript` reads it back. */
export function formatTranscript(transcript: Transcript): string {
  return formatHeader(transcript) + transcript.picks.map(formatPick).join("");
}

function formatLine(fields: object): string {
  return `${JSON.stringify(fields)}\n`;
}
