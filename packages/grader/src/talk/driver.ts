import type { Rule } from "@pelman/verifier";
import { compareGames, faultsOf, type Judged, judge } from "../examine/judged.ts";
import type { Effect } from "../plan/move.ts";
import type { Plan } from "../plan/plans.ts";
import { type Cores, slowness } from "../run/cores.ts";
import { isStall } from "../run/ending.ts";
import type { Runner } from "../run/session.ts";
import type { Dialect } from "./dialect.ts";
import { faceShown, type Habits, type Played, playGame } from "./player.ts";

/** Trials of whether a prompt is a pause, for a program whose prompts are all different. */
const MOST_PAUSE_TRIALS = 24;

/** Plays games with one program and has them judged, learning its habits as it goes. */
export class Driver implements Habits {
  dialect: Dialect = { opening: [], pick: [], pauses: new Set() };
  ownDeal = false;
  readonly pickPrompts = new Set<string>();
  readonly avoid = new Set<Effect>();
  /** The rules that it breaks even in games with no re-pick. */
  readonly failing = new Set<Rule>();
  /** Runs that have hung, flooded or run out of memory. */
  stalls = 0;
  readonly #runner: Runner;
  readonly #cores: Cores;
  readonly #timeout: number;
  /** The rules under which it has hung even alone. */
  readonly #hangs = new Set<string>();
  /** Prompts at which Enter was tried, and did harm. */
  readonly #noPauses = new Set<string>();
  #pauseTrials = 0;

  /** `timeout` is in seconds. */
  constructor(runner: Runner, cores: Cores, timeout: number) {
    this.#runner = runner;
    this.#cores = cores;
    this.#timeout = timeout;
  }

  /** Starts afresh with another way of answering. */
  speak(dialect: Dialect): void {
    this.dialect = dialect;
    this.pickPrompts.clear();
    this.#noPauses.clear();
    this.#pauseTrials = 0;
  }

  /**
   * Plays a game. If it goes wrong, a pause may have swallowed a pick, so that is ruled out first.
   */
  async play(plan: Plan): Promise<Judged> {
    let game = await this.playOnce(plan);
    const tried = new Set<string>();
    for (;;) {
      const prompt = this.#suspects(game).find((suspect) => !tried.has(suspect));
      if (prompt === undefined || ++this.#pauseTrials > MOST_PAUSE_TRIALS) break;
      tried.add(prompt);
      const { dialect } = this;
      this.dialect = { ...dialect, pauses: new Set([...dialect.pauses, prompt]) };
      const paused = await this.playOnce(plan);
      if (
        !paused.balked &&
        (this.#leadsToPicks(paused, prompt) || compareGames(paused, game) > 0)
      ) {
        game = paused;
        continue;
      }
      this.dialect = dialect;
      if (paused.balked || compareGames(paused, game) < 0) this.#noPauses.add(prompt);
    }
    return game;
  }

  /** Plays a game with the habits known so far. A hang counts only if it happens again alone. */
  async playOnce(plan: Plan, entropy = `for ${plan.setup.seed}`): Promise<Judged> {
    const run = async (patience: number): Promise<Played> => {
      const session = this.#runner.start({ timeout: 1000 * this.#timeout * patience, entropy });
      const played = await playGame(session, plan, this).finally(() => session.stop());
      if (isStall(played.end)) this.stalls++;
      this.#notePickPrompts(played);
      return played;
    };
    const game = this.judge(await this.#cores.together(() => run(1)));
    const charged = String(game.findings.at(-1)?.rule);
    if (game.end.kind !== "hung" || this.#hangs.has(charged)) return game;

    const again = this.judge(await this.#cores.alone(() => run(slowness())));
    if (again.end.kind === "hung") this.#hangs.add(charged);
    else this.stalls--;
    return again;
  }

  /** Judges a game in the light of what the program is known to get wrong. */
  judge(played: Played): Judged {
    return judge(played, this.#timeout, [...this.failing]);
  }

  /** A prompt asks for a pick if answering it has ever turned a new card. */
  #notePickPrompts({ setup, opening, turns }: Played): void {
    for (const turn of turns) {
      if (this.pickPrompts.has(turn.prompt)) continue;
      const isNew = turns.find(({ cell }) => cell === turn.cell) === turn;
      if (isNew && faceShown(turn, setup, opening)) this.pickPrompts.add(turn.prompt);
    }
  }

  /** Whether Enter at a prompt was tried, and always brought a prompt for a pick. */
  #leadsToPicks({ exchanges }: Played, prompt: string): boolean {
    const prompts = exchanges.map(({ state }) => (state.kind === "waiting" ? state.prompt : ""));
    const next = prompts.filter((_, index) => prompts[index - 1] === prompt);
    return next.length > 0 && next.every((one) => this.pickPrompts.has(one));
  }

  #suspects(game: Judged): string[] {
    if (game.clean || isStall(game.end)) return [];
    const faults = faultsOf(game).filter(({ finding }) => finding.kind === "logic");
    const last = game.reason ? game.turns.length : Math.max(...faults.map(({ turns }) => turns));
    const prompts = game.turns.slice(0, last + 1).map(({ prompt }) => prompt);
    return prompts
      .filter((prompt) => !this.pickPrompts.has(prompt) && !this.#noPauses.has(prompt))
      .reverse();
  }
}
