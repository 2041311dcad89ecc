import type { Size } from "@pelman/core";
import {
  type BoardPattern,
  type Code,
  type Fault,
  judgePairs,
  type PairsDialogue,
  type PairsJudgement,
  type PairsTerms,
} from "@pelman/verifier";
import { NONSENSE } from "../../plan/pairs/stories.ts";
import { isStall, type SessionOptions } from "../../run/session.ts";
import { isForeign } from "../../run/uncaught.ts";
import { endingOf } from "../game.ts";
import { isMisunderstanding } from "../negotiation.ts";
import type { Stage } from "../stage.ts";
import type { Form } from "./forms.ts";
import { type Circumstances, type Opened, type Opening, startOf } from "./openings.ts";
import { type Briefing, type Played, playStory, stopOf } from "./player.ts";
import type { Role } from "./questions.ts";
import { Roles } from "./roles.ts";

/** A board that a program deals, and how to get it. */
export interface Deal {
  readonly opening: Opening;
  readonly size: Size;
  readonly pattern: BoardPattern;
  readonly asked?: PairsTerms["asked"];
}

/** One game to play. */
export interface Plan
  extends Pick<Briefing, "story" | "hints">,
    Pick<Circumstances, "seed">,
    Pick<SessionOptions, "hashSeed"> {
  readonly deal: Deal;
}

/** A game of pairs, and what the judge made of it. */
export interface Game extends Played {
  readonly plan: Plan;
  readonly dialogue: PairsDialogue;
  readonly judgement: PairsJudgement;
}

/** Games to spend on finding what prompts are for, with a program whose prompts are all different. */
const MOST_RETRIES = 40;
const MOST_ROLES = 4;

/** Plays stories with one program in one form. It finds what each prompt is for as it goes. */
export class PairsDriver {
  readonly stage: Stage;
  readonly form: Form;
  readonly #roles: Roles;
  #retries = 0;
  #games = 0;

  constructor(
    stage: Stage,
    form: Form,
    { exchanges }: Pick<Opened, "exchanges">,
    pattern: BoardPattern,
  ) {
    this.stage = stage;
    this.form = form;
    this.#roles = new Roles(exchanges, pattern);
  }

  /** Plays a game. If it goes wrong, a prompt may have been misunderstood, so that is ruled out first. */
  async play(plan: Plan, first?: Game): Promise<Game> {
    let game = first ?? (await this.playOnce(plan));
    while (troubleIn(game) > 0 && !isStall(game.end) && this.#retries < MOST_RETRIES) {
      const current = game;
      const doubted = game.askings.filter(({ prompt }) => this.#roles.rivals(prompt).length > 0);
      const [asking] = doubted.sort(
        (a, b) => shareHeard(current, a.prompt) - shareHeard(current, b.prompt),
      );
      if (!asking) break;
      const { prompt } = asking;
      let best = this.#roles.known(prompt) as Role;
      for (const role of this.#roles.rivals(prompt).slice(0, MOST_ROLES)) {
        this.#retries++;
        this.#roles.settle(prompt, role);
        const other = await this.playOnce(plan);
        if (!isBetterAt(prompt, other, game)) continue;
        [game, best] = [other, role];
        break;
      }
      this.#roles.settle(prompt, best);
    }
    return game;
  }

  /** Plays a game with the roles known so far. */
  async playOnce(plan: Plan): Promise<Game> {
    const { deal, story, hints, seed, hashSeed } = plan;
    const { lines, ...options } = startOf(deal.opening, { size: deal.size, seed });
    const shuffleSeed = `${seed} ${this.#games++}`;
    const briefing = {
      lines,
      form: this.form,
      pattern: deal.pattern,
      story,
      hints,
      shuffleSeed,
      roles: this.#roles,
    };
    const played = await this.stage.run({ ...options, hashSeed }, (session) =>
      playStory(session, briefing),
    );
    const { end: state, exchanges } = played;
    const inEarnest = !NONSENSE.some((nonsense) => story.includes(nonsense));
    const doubtful =
      state.kind === "crashed" &&
      ((inEarnest && isMisunderstanding(state.crash)) || isForeign(state.crash));
    const end = stopOf(played, {
      ...endingOf(state, this.stage.timeout),
      ...(doubtful && { sure: "inferred" }),
    });
    const dialogue = { sketch: deal.pattern.sketch, exchanges, end, terms: { asked: deal.asked } };
    const game = {
      ...played,
      plan,
      dialogue,
      judgement: judgePairs(played.referee, end, dialogue.terms),
    };
    this.#settle(game);
    return game;
  }

  /** A prompt's role is sure once the cards picked there, or after it, have been seen in their places. */
  #settle(game: Game): void {
    const { askings, referee } = game;
    const isClean = troubleIn(game) === 0 || game.judgement.held.has("win");
    for (const prompt of new Set(askings.map((asking) => asking.prompt))) {
      const role = this.#roles.known(prompt);
      if (!role || role === "closing" || this.#roles.rivals(prompt).length === 0 || referee.changed)
        continue;
      const share = shareHeard(game, prompt);
      const often = askings.filter((asking) => asking.prompt === prompt).length > 2;
      if (isClean ? share > 0 : often && share === 1) this.#roles.settle(prompt, role);
    }
  }
}

/** Of a game's picks, or those that followed a prompt, the share whose cards showed within their turns. */
function shareHeard({ askings, referee: { steps }, judgement }: Game, prompt?: string): number {
  const picks = askings.filter(
    (asking) => asking.prompt === (prompt ?? asking.prompt) && asking.step < steps.length - 1,
  );
  const heard = picks.filter(({ step }) => {
    const [cell = -1] = steps[step + 1]?.cards ?? [];
    const turn = judgement.turns.find(({ from, to }) => from <= step + 1 && step + 1 <= to);
    const within = steps.slice(step + 1, (turn?.to ?? step + 1) + 1);
    return within.some(({ boards }) => boards.some(({ sight }) => sight[cell]));
  });
  return heard.length / Math.max(1, picks.length);
}

/** Whether a game went in a way that says more of Pelman's understanding than of the program. */
export function isAstray({ judgement, stop }: Game): boolean {
  return judgement.lost !== undefined || stop === "stuck";
}

/** 0 for a game that went as it should, 1 for a plain fault, 2 for an early end, 3 for confusion. */
function troubleIn({ judgement, stop, dialogue, referee, plan }: Game): number {
  const { faults, lost } = judgement;
  const logic = faults.filter(
    ({ kind, rule }) => kind === "logic" && rule !== "deal" && rule !== "shape",
  );
  const crashed = logic.some(({ code }) => code === "crash" || code === "repick-stops-program");
  if (
    lost !== undefined ||
    stop === "stuck" ||
    referee.changed ||
    (crashed && dialogue.end.sure === "inferred")
  )
    return 3;
  if (logic.some(({ code }) => code === "ends-early" || code === "repick-ends-game")) return 2;
  const givesUp =
    plan.story.includes("finish") && !judgement.won && dialogue.end.kind === "waiting";
  return givesUp && faults.length === 0 ? 3 : Math.min(1, logic.length);
}

/** Whether a game that took a prompt in another way went on from there, and better. */
function isBetterAt(prompt: string, game: Game, before: Game): boolean {
  const reach = ({ askings, referee }: Game): number =>
    referee.steps.length - (askings.find((asking) => asking.prompt === prompt)?.step ?? Infinity);
  // What was seen to hold does not break because a prompt is better understood.
  const spoils = game.judgement.faults.some(
    ({ code, rule }) =>
      code === "pair-covered" || (rule === "complete" && before.judgement.held.has(rule)),
  );
  const gain = troubleIn(before) - troubleIn(game);
  // A second prompt that is misunderstood may spoil the game further on.
  const further =
    troubleIn(before) > 1 &&
    game.judgement.landed > before.judgement.landed &&
    reach(game) > reach(before) + 1 &&
    !game.referee.changed;
  if (before.judgement.won && !game.judgement.won) return false;
  const isHeard = troubleIn(game) === 0 || shareHeard(game) >= shareHeard(before);
  // A program that ends on a line, and turns no card for it, need not have taken it for a pick.
  const isPick = game.askings.some((asking) => asking.prompt === prompt && asking.role === "pick");
  const goesOn = reach(game) > (isPick && shareHeard(game, prompt) === 0 ? 2 : 1);
  return goesOn && !spoils && isHeard && (gain > 0 || (gain === 0 && further));
}

/** Whether a game has a fault with this code, and if that matters, this sureness. */
export function has({ judgement }: Game, wanted: Code, sureness?: Fault["sure"]): boolean {
  return judgement.faults.some(({ code, sure }) => code === wanted && sure === (sureness ?? sure));
}
