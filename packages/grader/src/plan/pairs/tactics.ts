import type { Cell } from "@pelman/core";
import type { Referee } from "@pelman/verifier";
import type { Move, Nonsense, Story } from "./stories.ts";

/** A card to pick, or something to type in its place. */
export type Choice = Cell | Nonsense;

/** What a player has to go by, besides the game so far. */
export interface Outlook {
  /** Every cell, in the order in which to try them. */
  readonly order: readonly Cell[];
  /** Faces from earlier games that had this deal. */
  readonly hints?: readonly (string | undefined)[];
  /** Both cards of a turn are typed at once, so the first is not seen before the second is chosen. */
  readonly together: boolean;
}

type Aim = "match" | "miss";
type Picks<Result = void> = Generator<readonly Choice[], Result>;

/** Turns for which the cards of a re-pick are left alone, so that boards show what became of them. */
const SPARED_TURNS = 3;

/** Tells a story in picks, each chosen from what the game has shown, as a person would. */
export class Tactics {
  readonly #referee: Referee;
  readonly #outlook: Outlook;
  #spared: readonly Cell[] = [];

  constructor(referee: Referee, outlook: Outlook) {
    this.#referee = referee;
    this.#outlook = outlook;
  }

  /** Gives what to type next, and is resumed once the referee has seen what came of it. */
  *tell(story: Story): Picks {
    for (const move of story) if (!(yield* this.#play(move))) return;
  }

  /** False if no turn could lead anywhere. */
  *#play(move: Move): Picks<boolean> {
    const referee = this.#referee;
    const { size } = referee.course.found;
    switch (move) {
      case "miss":
        return yield* this.#miss();
      case "match":
      case "finish":
        while (move === "finish" || referee.course.found.size === size) {
          if (!(yield* this.#turn("match"))) return false;
        }
        return true;
      case "go-on":
        for (let turn = 0; turn < SPARED_TURNS; turn++)
          if (!(yield* this.#turn("match"))) return false;
        this.#spared = [];
        return true;
      default: {
        const choices = this.#twist(move);
        this.#spared = choices.filter((choice) => typeof choice === "number");
        if (this.#outlook.together) yield choices.slice(0, 2);
        else for (const choice of choices) yield [choice];
        return true;
      }
    }
  }

  /** Where a miss teaches no face, the same two cards miss again. Otherwise new ones are tried. */
  *#miss(): Picks<boolean> {
    const { turn, open } = this.#referee.course;
    const isBlind =
      turn?.outcome === "miss" &&
      !open &&
      turn.cards.every((cell) => this.#faceOf(cell) === undefined);
    if (!isBlind) return yield* this.#turn("miss");
    if (this.#outlook.together) yield turn.cards;
    else for (const cell of turn.cards) yield [cell];
    return true;
  }

  #twist(move: Exclude<Move, Aim | "go-on" | "finish">): Choice[] {
    const [covered = 0] = this.#pools().find((pool) => pool.length > 0) ?? [];
    const [found = 0, twin = 0] = this.#referee.course.found;
    switch (move) {
      case "twice":
        return [covered, covered];
      case "thrice":
        return [covered, covered, covered];
      case "pair-again":
        return [found, twin];
      case "found-first":
        return [found, covered];
      case "found-second":
        return [covered, found];
      default:
        return [move, covered];
    }
  }

  *#turn(aim: Aim): Picks<boolean> {
    const { open } = this.#referee.course;
    const first = open?.legal ? open.cell : this.#first(aim);
    if (first === undefined) return false;
    const { together } = this.#outlook;
    if (!together && !open?.legal) {
      yield [first];
      // After a refusal, what was meant for a first pick may turn out to have been a second.
      if (this.#referee.course.open?.cell !== first) return true;
    }
    const second =
      this.#second(first, aim) ??
      this.#pools()
        .flat()
        .find((cell) => cell !== first);
    if (second !== undefined) yield together ? [first, second] : [second];
    return second !== undefined;
  }

  /** The covered cards: first without those that are better left alone, and then with more of them. */
  #pools(): Cell[][] {
    const { course, sight, steps } = this.#referee;
    // After a refusal, the card just picked may still be open, though its turn seems to be over.
    const latest = course.repick ? steps.at(-1)?.cards : undefined;
    const covered = this.#outlook.order.filter((cell) => !course.found.has(cell));
    const spared = this.#spared.map((cell) => this.#faceOf(cell));
    const free = covered.filter(
      (cell) =>
        !this.#spared.includes(cell) &&
        !(this.#faceOf(cell) && spared.includes(this.#faceOf(cell))),
    );
    const down = free.filter((cell) => !sight?.[cell] && !latest?.includes(cell));
    return [down, free, covered];
  }

  #first(aim: Aim): Cell | undefined {
    const pools = this.#pools();
    for (const pool of pools) {
      const unknown = pool.filter((cell) => this.#faceOf(cell) === undefined);
      const paired = pool.filter((cell) =>
        pool.some(
          (other) => this.#mayMatch(cell, other) && this.#faceOf(other) && this.#faceOf(cell),
        ),
      );
      const first = (aim === "match" ? [...paired, ...unknown] : [...unknown, ...pool]).find(
        (cell) => this.#second(cell, aim) !== undefined,
      );
      if (first !== undefined) return first;
    }
    // Where no two faces are alike, a card may yet go with one that differs.
    const [odd] = pools.at(-1) ?? [];
    return odd !== undefined && this.#untried(odd).length > 0 ? odd : undefined;
  }

  #second(first: Cell, aim: Aim): Cell | undefined {
    const face = this.#faceOf(first);
    const [down = [], free = [], covered = []] = this.#pools().map((pool) =>
      pool.filter((cell) => cell !== first),
    );
    const isUnknown = (cell: Cell): boolean => this.#faceOf(cell) === undefined;
    if (aim === "miss") {
      return [down, covered].flatMap((pool) => [
        ...pool.filter(isUnknown),
        ...pool.filter((cell) => this.#faceOf(cell) !== face),
      ])[0];
    }
    const hopeful = (cell: Cell): boolean => this.#mayMatch(first, cell);
    const twins = free.filter((cell) => face !== undefined && !isUnknown(cell));
    const blind = [...down.filter(isUnknown), ...down, ...free];
    const isSpared = this.#spared.includes(first);
    return (
      [...(isSpared ? [] : twins), ...blind].find(hopeful) ??
      (isSpared ? down[0] : undefined) ??
      covered.find(hopeful) ??
      (face === undefined ? undefined : this.#untried(first)[0])
    );
  }

  #mayMatch(a: Cell, b: Cell): boolean {
    const [first, second] = [this.#faceOf(a), this.#faceOf(b)];
    const alike = first === undefined || second === undefined || first === second;
    return a !== b && alike && !this.#referee.haveMissed(a, b);
  }

  /** The covered cards that a card has not yet been turned with. */
  #untried(cell: Cell): Cell[] {
    const { found } = this.#referee.course;
    return this.#outlook.order.filter(
      (other) => other !== cell && !found.has(other) && !this.#referee.haveMissed(cell, other),
    );
  }

  #faceOf(cell: Cell): string | undefined {
    return this.#referee.faces.all[cell] ?? this.#outlook.hints?.[cell];
  }
}
