import type { Assignment, Rule, Verification } from "@pelman/verifier";

/** Fixed, so that a regrade plays the same games. */
export const DEFAULT_SEED = 0;

/** Seconds that a program has for each reply. */
export const DEFAULT_TIMEOUT = 2;

/** `auto` uses bubblewrap where it works; `require` refuses to go on without it. */
export const SANDBOX_MODES = ["auto", "require", "off"] as const;

/** Whether programs run in a sandbox. */
export type SandboxMode = (typeof SANDBOX_MODES)[number];

/** How a grader runs every program that it is given. */
export interface GraderOptions {
  /** What the programs are meant to do; by default, PyMatch. */
  readonly assignment?: Assignment;
  /** Chooses the generated games. */
  readonly seed?: number;
  /** Seconds for each reply. */
  readonly timeout?: number;
  /** A shell command that starts the program, in place of Python. `{}` is the entry file. */
  readonly run?: string;
  /** A shell command that runs once for each program, before its games. `{name}` is `{}`'s stem. */
  readonly build?: string;
  readonly sandbox?: SandboxMode;
  /** Games to search with; by default more for Python than for a command. */
  readonly games?: number;
  /** Whether findings on a Python program name suspect lines. By default they do. */
  readonly suspects?: boolean;
  /** Programs to run at once; by default, one for each core. */
  readonly jobs?: number;
  /**
   * Where the submissions lie. The sandbox hides them even if the command's files are there too.
   */
  readonly graded?: readonly string[];
  /** Whether Python starts once and forks for each game. By default, wherever it can. */
  readonly fork?: boolean;
  /** Hears what the user should know once, such as that there is no sandbox. */
  readonly onNote?: (note: string) => void;
  /** Hears of each game of the search, as soon as it is judged. */
  readonly onGame?: (glimpse: Glimpse) => void;
}

/** What one game showed. It is no verdict: later games may clear a rule, or break it. */
export interface Glimpse {
  /** About how many games the search will play. */
  readonly planned: number;
  readonly held: readonly Rule[];
  readonly broken: readonly Rule[];
}

/** One file of a submission. Its path is relative, with `/` between folders. */
export interface ProgramFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** A submission to run. */
export interface Program {
  readonly files: readonly ProgramFile[];
  /** The path of the file to start. Without it, the likeliest one is chosen. */
  readonly entry?: string;
}

/** The smallest game found that breaks a rule. */
export interface Example {
  readonly rule: Rule;
  /** The game as a terminal would have shown it, which `pelman replay` opens. */
  readonly log: string;
  /** The file that the log names, if it names one, to save beside it. */
  readonly symbolFile?: { readonly name: string; readonly text: string };
}

/** The judgement of a running program. */
export interface ProgramVerification extends Verification {
  /** The file that was started. */
  readonly entry?: string;
  readonly examples: readonly Example[];
  /** Where the verdict is `unreadable`, or a rule is in doubt: what was typed and what came, for a teacher to read. */
  readonly dialogue?: string;
  /** How the program was played, as an assignment that asks for just that. */
  readonly spoken?: Assignment;
}

/** Grades programs, as many at a time as it has cores for. */
export interface Grader {
  readonly jobs: number;
  /** What runs the programs: `Python 3.12.1`, or the command. */
  readonly runtime: string;
  readonly sandboxed: boolean;
  /**
   * Waits for a free core, then plays the program. Nothing that the program does makes it throw.
   */
  grade(program: Program): Promise<ProgramVerification>;
}
