import {
  combineStandings,
  type Finding,
  type GameName,
  RULES,
  type Standing,
  type Verdict,
} from "@pelman/verifier";
import type { Student } from "../roster/submission.ts";
import type { PlayedGame } from "./play.ts";

/** What a mark rests on. A log is the weakest: it shows only the game that its author chose. */
export type Basis = "program" | "logs" | "play";

/** A finding, with the recording that shows it. */
export interface FiledFinding extends Finding {
  /** The path of a student's log, or of the example saved for a program. */
  readonly file?: string;
}

/** What a student's work shows. */
export interface Assessment extends Standing {
  readonly verdict: Verdict;
  /** Absent where nothing could be read. */
  readonly basis?: Basis;
  readonly findings: readonly FiledFinding[];
  readonly games: number;
  /** How each game went, where the basis is `play` and the transcripts are valid. */
  readonly played?: readonly PlayedGame[];
  /** Why the verdict is `unreadable`. */
  readonly reason?: string;
  /** For a program that could not be driven, or has a rule in doubt: what was typed, and what came. */
  readonly dialogue?: string;
  /** Present if a log is the course's sample run, which anyone can paste. */
  readonly sample?: true;
  /** How many files beside the recordings could not be read. */
  readonly leftOut?: number;
  readonly notes: readonly string[];
}

/** All that is known of one student's work. It is plain data, and has no points. */
export interface Judgement extends Student, Assessment {
  /** Present if the assignment does not ask for the seed's own board. */
  readonly anyDeal?: true;
}

/** Whether a finding is a breach. Advice may be filed under a logic rule, and does not fail it. */
export function failsItsRule({ rule, kind }: Finding): boolean {
  return kind === RULES[rule].kind;
}

/** Whether a finding comes from a game that Pelman played, and not from a student's own recording. */
export function isPlayed({ inputs, story, dialogue }: Finding): boolean {
  return (inputs ?? story ?? dialogue) !== undefined;
}

/** What is known of work that could not be read or run. */
export function unassessed(reason: string, game?: GameName): Assessment {
  const nothing = { findings: [], games: 0, notes: [] };
  return { verdict: "unreadable", reason, ...combineStandings([], game), ...nothing };
}
