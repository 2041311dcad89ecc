import {
  type Board,
  boardOf,
  type Cell,
  COVER,
  type Position,
  positionOf,
  type Size,
} from "@pelman/core";
import { type Grid, Onlooker } from "@pelman/verifier";
import { type Aimed, type Effect, Model } from "../plan/move.ts";
import type { Plan } from "../plan/plans.ts";
import type { GameSetup } from "../plan/setup.ts";
import type { Reply, Session } from "../run/session.ts";
import { Conversation, type Exchange } from "./conversation.ts";
import { type Dialect, lettersLines, openingLines, pickLines } from "./dialect.ts";

/** What is known of a program before a game. */
export interface Briefing {
  readonly dialect: Dialect;
  /** The number that the assignment gives the first row and column. */
  readonly base?: number;
  /** Prompts that are known to ask for a pick. */
  readonly pickPrompts: ReadonlySet<string>;
  /** The board that it will deal. Without it, one that is needed is learnt by turning every card. */
  readonly board?: Board;
  /** A game stops short of a pick with one of these effects. */
  readonly avoid: ReadonlySet<Effect>;
}

/** A pick, or nonsense in its place. */
export interface Turn {
  /** The question that it answered. */
  readonly prompt: string;
  readonly cell?: Cell;
  /** What it should have done, if the board is known. */
  readonly effect?: Effect;
  /** How many exchanges the game had before it. */
  readonly after: number;
}

/** What a turn was seen to do: the card that it turned up, if any, and the symbol there. */
export interface Sight {
  readonly cell: Cell;
  readonly symbol: string;
}

/** One game with a program, not yet judged. */
export interface Played {
  readonly setup: GameSetup;
  readonly turns: readonly Turn[];
  readonly exchanges: readonly Exchange[];
  readonly end: Reply["state"];
  /** The board that the moves were made on, unless it could not be learnt. */
  readonly board?: Board;
  /** Whether something taken for a pause proved not to be one. */
  readonly balked: boolean;
}

/** Plays a plan for as long as the program goes on asking. It judges nothing. */
export function playGame(session: Session, plan: Plan, briefing: Briefing): Promise<Played> {
  return new Player(session, plan.setup, briefing).play(plan);
}

/** The size of a game's boards, and for each turn the card that it turned up: its own, if that was. */
export function sightsOf({
  setup,
  turns,
  exchanges,
}: Pick<Played, "setup" | "turns" | "exchanges">): {
  size: Size | undefined;
  sights: (Sight | undefined)[];
} {
  const opening = exchanges.slice(0, turns[0]?.after);
  const onlooker = new Onlooker(setup, setup.file.text, opening);
  let before: readonly string[] = [];
  const sights = turns.map(({ cell = -1, after }, index) => {
    const boards = onlooker.boardsIn(exchanges.slice(after, turns[index + 1]?.after));
    const sight = sightIn(boards, before, cell);
    before = boards.at(-1)?.flat() ?? before;
    return sight;
  });
  return { size: onlooker.size, sights };
}

function sightIn(
  boards: readonly Grid[],
  before: readonly string[],
  picked: Cell,
): Sight | undefined {
  const turned = boards.flatMap((grid) =>
    grid
      .flat()
      .flatMap((symbol, cell) =>
        symbol !== COVER && (before[cell] ?? COVER) === COVER ? { cell, symbol } : [],
      ),
  );
  return turned.find(({ cell }) => cell === picked) ?? turned[0];
}

class Player {
  readonly #talk: Conversation;
  readonly #setup: GameSetup;
  readonly #briefing: Briefing;
  readonly #turns: Turn[] = [];
  #model: Model | undefined;
  #size: Size;
  #heldBack = false;

  constructor(session: Session, setup: GameSetup, briefing: Briefing) {
    this.#talk = new Conversation(session, briefing.dialect.pauses);
    this.#setup = setup;
    this.#briefing = briefing;
    this.#model = briefing.board && new Model(briefing.board);
    this.#size = briefing.board ?? setup;
  }

  async play({ setup, picks = [], moves = [], finish, nonsense }: Plan): Promise<Played> {
    const talk = this.#talk;
    await talk.say(openingLines(this.#briefing.dialect, setup));
    if (!this.#model) this.#size = this.#look().size ?? setup;
    if (nonsense) await this.#blunder(nonsense);
    for (const cell of picks) if (cell < this.#size.rows * this.#size.cols) await this.#pick(cell);
    if (finish || moves.length > 0) this.#model ??= await this.#learnBoard();
    for (const move of moves) await this.#move(move);
    while (finish && this.#model && this.#goesOn) await this.#move({ aim: "round", choice: 0 });

    const end = await this.#end();
    const { exchanges, balked } = talk;
    return { setup, turns: this.#turns, exchanges, end, board: this.#model?.board, balked };
  }

  get #goesOn(): boolean {
    const talk = this.#talk;
    return talk.prompt !== undefined && !talk.balked && !this.#heldBack && !this.#model?.game.won;
  }

  #look(): ReturnType<typeof sightsOf> {
    return sightsOf({ setup: this.#setup, turns: this.#turns, exchanges: this.#talk.exchanges });
  }

  async #move(move: Aimed): Promise<void> {
    for (const cell of this.#model?.cardsFor(move) ?? []) {
      if (!this.#goesOn) return;
      await this.#pick(cell);
    }
  }

  async #pick(cell: Cell): Promise<void> {
    if (!this.#goesOn) return;
    const effect = this.#model?.pick(cell);
    this.#heldBack = effect !== undefined && this.#briefing.avoid.has(effect);
    if (this.#heldBack) return;
    const position = positionOf(this.#size, cell);
    await this.#type(this.#linesFor(position), position, { cell, effect });
  }

  #linesFor(position: Position): string[] {
    const { dialect, base } = this.#briefing;
    return pickLines(dialect, base, this.#size, position);
  }

  async #blunder(nonsense: NonNullable<Plan["nonsense"]>): Promise<void> {
    if (!this.#goesOn) return;
    const { dialect } = this.#briefing;
    if (typeof nonsense === "object") return this.#type(this.#linesFor(nonsense), nonsense);
    const { prompt } = this.#talk;
    const [first = "", ...rest] = lettersLines(dialect);
    // Only the first line: a program that asks for the row apart may ask for it again.
    await this.#type([nonsense === "letters" ? first : ""], null);
    // Any text passes for a letter until the whole pick is checked.
    if (first === "?" && this.#talk.prompt !== prompt) await this.#talk.say(rest);
  }

  async #type(
    lines: readonly string[],
    picks: Exchange["picks"],
    about?: Pick<Turn, "cell" | "effect">,
  ): Promise<void> {
    const { prompt = "", exchanges } = this.#talk;
    this.#turns.push({ cell: about?.cell, effect: about?.effect, prompt, after: exchanges.length });
    await this.#talk.say(lines, picks);
  }

  /** Turns each card not yet seen. One that missed unseen is picked again, to start a round. */
  async #learnBoard(): Promise<Model | undefined> {
    const faceOf = (cell: Cell): string | undefined =>
      this.#look().sights.find((sight) => sight?.cell === cell)?.symbol;
    const faces: string[] = [];
    for (let cell = 0; cell < this.#size.rows * this.#size.cols; cell++) {
      let face = faceOf(cell);
      for (let tries = 0; tries < 2 && face === undefined; tries++) {
        await this.#pick(cell);
        face = faceOf(cell);
      }
      if (face === undefined) return undefined;
      faces.push(face);
    }
    const model = new Model(boardOf(this.#size, faces));
    for (const [index, turn] of this.#turns.entries()) {
      if (turn.cell !== undefined) this.#turns[index] = { ...turn, effect: model.pick(turn.cell) };
    }
    return model;
  }

  async #end(): Promise<Reply["state"]> {
    const { prompt, exchanges } = this.#talk;
    const { state } = exchanges.at(-1) as Exchange;
    const won = this.#model?.game.won && !this.#heldBack;
    // A won game's exit status is nobody's business: C's `void main` returns anything at all.
    if (won && state.kind === "exited") return { kind: "exited", status: 0 };
    const wantsPick =
      prompt === undefined ||
      this.#briefing.pickPrompts.has(prompt) ||
      this.#turns.some((turn) => turn.prompt === prompt);
    return won && !wantsPick && (await this.#talk.takeLeave())
      ? { kind: "exited", status: 0 }
      : state;
  }
}

/** The cards that some turns picked. */
export function picksOf(turns: readonly Turn[]): Cell[] {
  return turns.flatMap(({ cell }) => cell ?? []);
}
