import type { Exchange, Fault, Finding, Rule } from "@pelman/verifier";
import type { ProgramFile, ProgramVerification } from "../../contract.ts";

/** A line to type, with what it is meant to pick. An aside answers a question between picks. */
export interface Line extends Pick<Exchange, "picks" | "cards"> {
  readonly text: string;
  readonly role: "setup" | "pick" | "repick" | "aside";
  /** The number of its pick, or 0 before the first. */
  readonly frame: number;
}

/** How a replay stops. A program that is `asking` wants something other than a pick. */
export type Stop =
  | { readonly kind: "waiting" | "asking" | "hung" }
  | { readonly kind: "exited"; readonly status: 0 }
  | { readonly kind: "crashed"; readonly crash: { readonly error: string; readonly message: "" } };

/** What the judge made of a replay. */
export interface Ruling {
  readonly faults: readonly Pick<Fault, "rule" | "kind" | "code">[];
  readonly held: ReadonlySet<Rule>;
  /** The judge lost the thread, so a lack of faults means nothing. */
  readonly blind: boolean;
}

/** A game whose lines are all known beforehand, so that any edit of a program can be given them. */
export interface Case {
  readonly entropy: string;
  /** What the deal should be seeded with, where the assignment says. */
  readonly seed?: string;
  readonly args: readonly string[];
  /** The text of each file that it needs, by its path. */
  readonly files: Readonly<Record<string, string>>;
  readonly lines: readonly Line[];
  /** How many of its picks the program was seen to play rightly. */
  readonly sound: number;
  judge(exchanges: readonly Exchange[], stop: Stop): Ruling;
}

/** The games on which a finding is looked into. */
export interface Dossier {
  /** The shortest game that shows it, and the pick at which it does. */
  readonly example: Case;
  readonly frame: number;
  /** Whether the fault was there before the first pick. */
  readonly dealt: boolean;
  /** Whole games of many kinds, which a true mend would get right too. */
  readonly others: readonly Case[];
}

/** Gathers the games for a finding, if it has any. */
export type Gather = (finding: Finding) => Dossier | undefined;

/** A verdict, with the games behind its findings. */
export type Examined = ProgramVerification & { readonly gather?: Gather };

/** Files as a case holds them. */
export function textsOf(files: readonly ProgramFile[] = []): Case["files"] {
  return Object.fromEntries(
    files.map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]),
  );
}

/** How many of a game's picks came well before any fault. The one just before may have caused it. */
export function soundPicks(
  picks: number,
  faults: readonly Pick<Fault, "kind" | "frame">[],
): number {
  const frames = faults.flatMap(({ kind, frame }) => (kind === "logic" ? frame - 2 : []));
  return Math.max(0, Math.min(picks, ...frames));
}

/** So many of a list, spread evenly over it. */
export function spread<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(most, items.length);
  return Array.from(
    { length: count },
    (_, at) => items[Math.floor((at * items.length) / count)] as T,
  );
}
