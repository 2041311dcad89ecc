import type { GameJudgement } from "@pelman/verifier";
import { type Cores, slowness } from "../run/cores.ts";
import {
  isStall,
  type Reply,
  type Runner,
  type Session,
  type SessionOptions,
} from "../run/session.ts";

/** A program that stalls this often stalls however it is spoken to. */
export const MOST_STALLS = 4;

/** Milliseconds. A script counts its own steps, so this only ends one that has gone wrong. */
const SCRIPT_TIMEOUT = 60_000;

/** Runs one program again and again, beside the others that are being graded. */
export class Stage {
  /** Seconds for each reply. */
  readonly timeout: number;
  /** Runs so far, and those of them that hung, flooded or ran out of room. */
  readonly spent = { runs: 0, stalls: 0 };
  /** Whether any run has done more than end without a question, as a helper module does. */
  asked = false;
  /** To be told of each game of the search, for someone who is waiting. */
  readonly onJudged?: (judgement: Pick<GameJudgement, "held" | "faults">) => void;
  readonly #runner: Runner;
  readonly #cores: Cores;
  /** Whether it has hung even with the machine to itself. */
  #hangs = false;

  constructor(runner: Runner, cores: Cores, timeout: number, onJudged?: Stage["onJudged"]) {
    this.onJudged = onJudged;
    this.#runner = runner;
    this.#cores = cores;
    this.timeout = timeout;
  }

  /** Gives `play` a fresh run of the program. A hang counts only if it happens again alone. */
  async run<
    Played extends { readonly exchanges: readonly unknown[]; readonly end: Reply["state"] },
  >(
    options: Omit<SessionOptions, "timeout">,
    play: (session: Session) => Promise<Played>,
  ): Promise<Played> {
    const once = (patience: number): Promise<Played> => {
      const session = this.#runner.start({ ...options, timeout: 1000 * this.timeout * patience });
      return play(session).finally(() => session.stop());
    };
    let played = await this.#cores.together(() => once(1));
    if (played.end.kind === "hung" && !this.#hangs) {
      played = await this.#cores.alone(() => once(slowness()));
      this.#hangs = played.end.kind === "hung";
    }
    this.asked ||= played.exchanges.length > 1 || played.end.kind !== "exited";
    this.spent.runs++;
    if (isStall(played.end)) this.spent.stalls++;
    return played;
  }

  /** Runs some Python in the program's place, to its end. */
  runScript(script: string): Promise<Reply> {
    return this.#cores.together(() => {
      const session = this.#runner.start({ script, entropy: "", timeout: SCRIPT_TIMEOUT });
      return session.next().finally(() => session.stop());
    });
  }
}
