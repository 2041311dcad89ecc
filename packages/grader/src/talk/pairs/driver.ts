import type { Size } from "@pelman/core";
import {
  type BoardPattern,
  judgePairs,
  type PairsDialogue,
  type PairsJudgement,
  type PairsTerms,
} from "@pelman/verifier";
import { NONSENSE } from "../../plan/pairs/stories.ts";
import { isStall } from "../../run/session.ts";
import { isForeign } from "../../run/uncaught.ts";
import type { Exchange } from "../conversation.ts";
import { endingOf } from "../game.ts";
import { isMisunderstanding } from "../negotiation.ts";
import type { Stage } from "../stage.ts";
import type { Form } from "./forms.ts";
import { type Circumstances, type Opened, type Opening, startOf } from "./openings.ts";
import { type Asking, type Briefing, type Played, playStory, stopOf } from "./player.ts";
import { type Role, rolesFor } from "./questions.ts";

/** A board that a program deals, and how to get it. */
export interface Deal {
  readonly opening: Opening;
  readonly size: Size;
  readonly pattern: BoardPattern;
  readonly asked?: PairsTerms["asked"];
}

/** One game to play. */
export interface Plan extends Pick<Briefing, "story" | "hints">, Pick<Circumstances, "seed"> {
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
  /** For each prompt, the roles that it may yet have. The first is taken. */
  readonly #roles = new Map<string, Role[]>();
  #retries = 0;
  #games = 0;

  constructor(
    stage: Stage,
    form: Form,
    { exchanges }: Pick<Opened, "exchanges">,
    pattern?: BoardPattern,
  ) {
    this.stage = stage;
    this.form = form;
    this.#learnFrom(exchanges, pattern);
  }

  /** What a prompt is taken for. */
  readonly roleOf: Briefing["roleOf"] = (prompt, output, ifKnown) => {
    if (!ifKnown && !this.#roles.has(prompt)) this.#roles.set(prompt, rolesFor(output));
    return this.#roles.get(prompt)?.[0];
  };

  /** Plays a game. If it goes wrong, a prompt may have been misunderstood, so that is ruled out first. */
  async play(plan: Plan): Promise<Game> {
    let game = await this.playOnce(plan);
    for (;;) {
      const doubted = game.askings.find(({ prompt }) => (this.#roles.get(prompt)?.length ?? 0) > 1);
      if (!doubted || troubleIn(game) === 0 || isStall(game.end) || this.#retries >= MOST_RETRIES)
        return game;
      const { prompt } = doubted;
      const [taken, ...others] = this.#roles.get(prompt) as [Role, ...Role[]];
      let best = taken;
      for (const role of others.slice(0, MOST_ROLES)) {
        this.#retries++;
        this.#roles.set(prompt, [role]);
        const other = await this.playOnce(plan);
        if (!isBetterAt(prompt, other, game)) continue;
        [game, best] = [other, role];
        break;
      }
      this.#roles.set(prompt, [best]);
    }
  }

  /** Plays a game with the roles known so far. */
  async playOnce(plan: Plan): Promise<Game> {
    const { deal, story, hints, seed } = plan;
    const { lines, ...options } = startOf(deal.opening, { size: deal.size, seed });
    const shuffleSeed = `${seed} ${this.#games++}`;
    const briefing = {
      lines,
      form: this.form,
      pattern: deal.pattern,
      story,
      hints,
      shuffleSeed,
      roleOf: this.roleOf,
    };
    const played = await this.stage.run(options, (session) => playStory(session, briefing));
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

  /** A question from before the board was drawn comes back only when a game is over. */
  #learnFrom(exchanges: readonly Exchange[], pattern: BoardPattern | undefined): void {
    let drawn = false;
    for (const [index, { state, output }] of exchanges.entries()) {
      const answer = exchanges[index + 1]?.typed;
      drawn ||= (pattern?.boardsIn(output.split("\n")).length ?? 0) > 0;
      if (state.kind !== "waiting") continue;
      if (answer === undefined) this.#roles.set(state.prompt, ["pick"]);
      else
        this.#roles.set(
          state.prompt,
          drawn || answer === "" ? [{ answer }, "closing"] : ["closing", { answer }],
        );
    }
  }

  /** A prompt's role is sure once the cards picked there, or after it, have been seen in their places. */
  #settle(game: Game): void {
    const { askings, referee, judgement } = game;
    const { steps } = referee;
    const lands = ({ step }: Asking): boolean => {
      const [cell = -1] = steps[step + 1]?.cards ?? [];
      const turn = judgement.turns.find(({ from, to }) => from <= step + 1 && step + 1 <= to);
      const boards = steps.slice(step + 1, (turn?.to ?? step + 1) + 1).flatMap((one) => one.boards);
      return boards.some(({ sight }) => sight[cell]);
    };
    for (const { prompt, role } of askings) {
      if (role === "closing" || this.#roles.get(prompt)?.length === 1) continue;
      const uses = askings.filter(
        (asking) => asking.prompt === prompt && asking.step < steps.length - 1,
      );
      const isSure =
        troubleIn(game) === 0 ? uses.some(lands) : uses.length > 1 && uses.every(lands);
      if (isSure && judgement.lost === undefined && !referee.changed)
        this.#roles.set(prompt, [role]);
    }
  }
}

/** Whether a game went in a way that says more of Pelman's understanding than of the program. */
export function isAstray({ judgement, stop }: Game): boolean {
  return judgement.lost !== undefined || stop === "stuck";
}

/** 0 for a game that went as it should, 1 for a plain fault, 2 for an early end, 3 for confusion. */
export function troubleIn({ judgement, stop, dialogue, referee }: Game): number {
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
  return Math.min(1, logic.length);
}

/** Whether a game that took a prompt in another way went on from there, and better. */
function isBetterAt(prompt: string, game: Game, before: Game): boolean {
  const reach = ({ askings, referee }: Game): number =>
    referee.steps.length - (askings.find((asking) => asking.prompt === prompt)?.step ?? Infinity);
  const restarts = game.judgement.faults.some(({ code }) => code === "pair-covered");
  const gain = troubleIn(before) - troubleIn(game);
  // A second prompt that is misunderstood may spoil the game further on.
  const further =
    troubleIn(before) > 1 &&
    game.judgement.landed > before.judgement.landed &&
    reach(game) > reach(before) + 1 &&
    !game.referee.changed;
  return reach(game) > 1 && !restarts && (gain > 0 || (gain === 0 && further));
}
