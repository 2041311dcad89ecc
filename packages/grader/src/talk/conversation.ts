import type { Exchange as Recorded } from "@pelman/verifier";
import type { Reply, Session } from "../run/session.ts";

/** More pauses than this in a row are a program that will not go on. */
const MOST_PAUSES = 4;

/** Answers to "play again?", "press Enter to leave" and a menu, tried in turn. */
const FAREWELLS = ["n", "no", "", "N", "q", "quit", "2", "0"];

/** The most of one reply that is kept. Only a flood is longer. */
const LONGEST_REPLY = 50_000;

/** A reply, and the line that brought it. The first has none. */
export interface Exchange extends Recorded, Reply {}

/** A session with a memory, which presses Enter at the program's pauses. */
export class Conversation {
  readonly exchanges: Exchange[] = [];
  /** Whether a supposed pause met Enter by asking again, as a real one does not. */
  balked = false;
  readonly #session: Session;
  readonly #pauses: ReadonlySet<string>;

  constructor(session: Session, pauses: ReadonlySet<string>) {
    this.#session = session;
    this.#pauses = pauses;
  }

  /** The question that the program is asking, unless it has ended. */
  get prompt(): string | undefined {
    const state = this.exchanges.at(-1)?.state;
    return state?.kind === "waiting" ? state.prompt : undefined;
  }

  /** Types lines for as long as the program asks, and gives what that brought. */
  async say(lines: readonly string[], picks?: Exchange["picks"]): Promise<Exchange[]> {
    const start = this.exchanges.length;
    if (start === 0) await this.type(undefined);
    for (const [index, line] of lines.entries()) {
      if (this.prompt !== undefined) await this.type(line, index === 0 ? { picks } : {});
    }
    for (let pauses = 0; pauses < MOST_PAUSES && !this.balked; pauses++) {
      const { prompt } = this;
      if (prompt === undefined || !this.#pauses.has(prompt)) break;
      await this.type("");
      this.balked = this.prompt === prompt;
    }
    return this.exchanges.slice(start);
  }

  /**
   * Whether the question after a won game is a closing one: some answer ends the program, or it
   * starts over. A prompt for one more pick crashes on these answers, or asks again.
   */
  async takeLeave(): Promise<boolean> {
    const [first] = this.exchanges;
    const startsOver = (): boolean =>
      first?.state.kind === "waiting" && this.prompt === first.state.prompt;
    const length = this.exchanges.length;
    for (const answer of FAREWELLS) {
      if (this.prompt !== undefined && !startsOver()) await this.type(answer);
    }
    const last = this.exchanges.at(-1)?.state;
    const left = startsOver() || (last?.kind === "exited" && last.status === 0);
    this.exchanges.length = length;
    return left;
  }

  /** Types one line, with what it is meant to pick. */
  async type(
    typed: string | undefined,
    meaning: Pick<Exchange, "picks" | "cards"> = {},
  ): Promise<void> {
    const { output, state } = await this.#session.next(typed);
    const longest = state.kind === "flooded" ? LONGEST_REPLY / 10 : LONGEST_REPLY;
    const kept = output.length > longest ? `${output.slice(0, longest)}\n[and so on]\n` : output;
    this.exchanges.push({ typed, ...meaning, output: kept, state });
  }
}
