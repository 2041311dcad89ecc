import type { Grid } from "../grid.ts";
import type { Charge } from "../judge/blame.ts";
import type { Code } from "../judge/fault.ts";
import type { FindingKind, Rule } from "../rule.ts";
import { CAUSES } from "./causes.ts";
import { messageOf } from "./messages.ts";

/** One way in which a recording or a program was seen to depart from a rule. */
export interface Finding {
  readonly rule: Rule;
  readonly kind: FindingKind;
  /** A stable name for what went wrong, such as `wrong-card-hidden`. */
  readonly code: Code;
  /** What happened and what should have, as a sentence. It may quote a student's text. */
  readonly message: string;
  /** The rule whose fault explains this one. Such a finding costs no points. */
  readonly follows?: Rule;
  /** Counted from 1, where the finding comes from a file. */
  readonly line?: number;
  /** Where a replay shows it: the index of the game in its file, and of the frame in that game. */
  readonly at?: { readonly game: number; readonly frame: number };
  /** The board that should have been shown, beside the one that was. */
  readonly boards?: { readonly expected: Grid; readonly shown: Grid };
  /** The mistake that explains it, where the evidence tells that one from the other usual ones. */
  readonly cause?: string;
  /** From a running program: the lines typed, set-up included. */
  readonly inputs?: readonly string[];
  /** From a running program: the arguments that it was started with, if any. */
  readonly args?: readonly string[];
  /** From a running program: the symbols in the file that it was given. */
  readonly symbols?: readonly string[];
  /** In place of `inputs`, where each run deals another board: what to do to see it. */
  readonly story?: string;
  /** The lines of the game that showed it, as they went. */
  readonly dialogue?: string;
  /** Where a program crashed: the last line of its own that it was on. */
  readonly crashedAt?: Suspect;
  /** From a Python program: up to three lines to look at, the likeliest first. */
  readonly suspects?: readonly Suspect[];
}

/** A line of a student's program that may hold the mistake. */
export interface Suspect {
  /** The file's path in the submission. */
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
  /** The line as it is written, without its indent. */
  readonly source: string;
}

/** Puts a charge into words. `game` is the index of the game that it is from, if it is from one. */
export function findingOf({ fault, follows }: Charge, game?: number): Finding {
  const { rule, kind, code, line, frame, boards, causes = [] } = fault;
  const [cause] = new Set(causes).size === 1 && !follows ? causes : [];
  const halt = "halt" in fault ? fault.halt : undefined;
  const crashedAt = halt?.kind === "crashed" ? halt.crash.place : undefined;
  return {
    rule,
    kind,
    code,
    message: messageOf(fault),
    ...(follows && { follows }),
    ...(line !== undefined && { line }),
    ...(game !== undefined && { at: { game, frame } }),
    ...(boards && { boards }),
    ...(cause && { cause: CAUSES[cause] }),
    ...(crashedAt && { crashedAt }),
  };
}
