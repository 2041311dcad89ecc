import type { Assignment } from "../assignment.ts";
import type { Standing } from "../judge/standing.ts";
import type { LogOptions } from "../read/log.ts";
import type { Finding } from "./finding.ts";

/** `valid` means consistent with the seed and the rule, as far as the recording goes. */
export type Verdict = "valid" | "invalid" | "unreadable";

/** What a recording is read with. */
export interface VerifyOptions extends LogOptions {
  /** What a log's program was meant to do; by default, PyMatch. A transcript says so itself. */
  readonly assignment?: Assignment;
  /** Lets a `style` finding make the verdict invalid. */
  readonly strict?: boolean;
}

/** The judgement of one recording, which may hold several games. */
export interface Verification extends Standing {
  readonly verdict: Verdict;
  /** Why the verdict is `unreadable`, and what to do about it. */
  readonly reason?: string;
  /** Told from the content. Absent if the file is neither. */
  readonly format?: "transcript" | "log";
  /** Whether every game was won. */
  readonly won: boolean;
  /** Accepted picks, over all games. */
  readonly picks: number;
  readonly games: number;
  readonly findings: readonly Finding[];
  /** What a reader should know that is no fault: that symbols were inferred, say. */
  readonly notes: readonly string[];
  /** Set if a game has the set-up, the picks and the very text of the course's sample run. */
  readonly sample?: true;
}
