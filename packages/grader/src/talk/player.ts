import { type Board, boardOf, type Cell, COVER, type Position, positionOf } from "@pelman/core";
import { readBoards } from "@pelman/verifier";
import { type Aimed, type Effect, Model } from "../plan/move.ts";
import type { Plan } from "../plan/plans.ts";
import { boardFor, type GameSetup } from "../plan/setup.ts";
import type { Reply, Session } from "../run/session.ts";
import { Conversation, type Exchange } from "./conversation.ts";
import { type Dialect, openingLines, pickLines } from "./dialect.ts";

/** What has been learnt about playing one program. */
export interface Habits {
  readonly dialect: Dialect;
  /** Prompts that are known to ask for a pick. */
  readonly pickPrompts: ReadonlySet<string>;
  /** Whether its board is not the seed's, and has to be learnt by turning every card. */
  readonly ownDeal: boolean;
  /** A game stops short of a pick with one of these effects. */
  readonly avoid: ReadonlySet<Effect>;
}

/** A pick, or nonsense in its place, and the program's answer. */
export interface Turn {
  /** The question that it answered. */
  readonly prompt: string;
  readonly typed: string;
  readonly position?: Position;
  readonly cell?: Cell;
  /** What it should have done, if the board could be learnt. */
  readonly effect?: Effect;
  readonly output: string;
  /** How many exchanges the game had before it. */
  readonly after: number;
}

/** One game with a program, not yet judged. */
export interface Played {
  readonly setup: GameSetup;
  /** All that came before the first pick. */
  readonly opening: string;
  readonly turns: readonly Turn[];
  readonly exchanges: readonly Exchange[];
  readonly end: Reply["state"];
  /** The board that the moves were made on, unless it could not be learnt. */
  readonly board?: Board;
  /** Whether something taken for a pause proved not to be one. */
  readonly balked: boolean;
}

/** Plays a plan for as long as the program goes on asking. It judges nothing. */
export function playGame(session: Session, plan: Plan, habits: Habits): Promise<Played> {
  return new Player(session, plan.setup, habits).play(plan);
}

class Player {
  readonly #talk: Conversation;
  readonly #setup: GameSetup;
  readonly #habits: Habits;
  readonly #turns: Turn[] = [];
  #model: Model | undefined;
  #opening = "";
  #heldBack = false;

  constructor(session: Session, setup: GameSetup, habits: Habits) {
    this.#talk = new Conversation(session, habits.dialect.pauses);
    this.#setup = setup;
    this.#habits = habits;
    this.#model = habits.ownDeal ? undefined : new Model(boardFor(setup));
  }

  async play({ setup, picks = [], moves = [], finish, nonsense }: Plan): Promise<Played> {
    const talk = this.#talk;
    const opening = await talk.say(openingLines(this.#habits.dialect, setup));
    this.#opening = opening;
    if (nonsense) await this.#blunder(nonsense);
    for (const cell of picks) await this.#pick(cell);
    this.#model ??= await this.#learnBoard();
    for (const move of moves) await this.#move(move);
    while (finish && this.#model && this.#goesOn) await this.#move({ aim: "round", choice: 0 });

    const end = await this.#end();
    const { exchanges, balked } = talk;
    return {
      setup,
      opening,
      turns: this.#turns,
      exchanges,
      end,
      board: this.#model?.board,
      balked,
    };
  }

  get #goesOn(): boolean {
    const talk = this.#talk;
    return talk.prompt !== undefined && !talk.balked && !this.#heldBack && !this.#model?.game.won;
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
    this.#heldBack = effect !== undefined && this.#habits.avoid.has(effect);
    if (this.#heldBack) return;
    const position = positionOf(this.#setup, cell);
    await this.#type(pickLines(this.#habits.dialect, position), { position, cell, effect });
  }

  async #blunder(nonsense: NonNullable<Plan["nonsense"]>): Promise<void> {
    if (!this.#goesOn) return;
    const { dialect } = this.#habits;
    if (typeof nonsense === "object")
      return this.#type(pickLines(dialect, nonsense), { position: nonsense });
    // Only the first line: a program that asks for the row apart may ask for it again.
    const [letters = ""] = pickLines(dialect, { row: "a", col: "b" });
    await this.#type([nonsense === "letters" ? letters : ""], {});
  }

  async #type(
    lines: readonly string[],
    about: Pick<Turn, "position" | "cell" | "effect">,
  ): Promise<void> {
    const { prompt = "", exchanges } = this.#talk;
    const after = exchanges.length;
    const output = await this.#talk.say(lines);
    this.#turns.push({ ...about, prompt, typed: lines.join(" "), output, after });
  }

  /** Turns each card not yet seen. One that missed unseen is picked again, to start a round. */
  async #learnBoard(): Promise<Model | undefined> {
    const { rows, cols } = this.#setup;
    const faces: string[] = [];
    for (let cell = 0; cell < rows * cols; cell++) {
      let face = this.#seenAt(cell);
      for (let tries = 0; tries < 2 && face === undefined; tries++) {
        await this.#pick(cell);
        face = this.#seenAt(cell);
      }
      if (face === undefined) return undefined;
      faces.push(face);
    }
    const model = new Model(boardOf(this.#setup, faces));
    for (const [index, turn] of this.#turns.entries()) {
      if (turn.cell !== undefined) this.#turns[index] = { ...turn, effect: model.pick(turn.cell) };
    }
    return model;
  }

  #seenAt(cell: Cell): string | undefined {
    const turns = this.#turns.filter((turn) => turn.cell === cell);
    return turns.map((turn) => faceShown(turn, this.#setup, this.#opening)).find(Boolean);
  }

  async #end(): Promise<Reply["state"]> {
    const { prompt, exchanges } = this.#talk;
    const { state } = exchanges.at(-1) as Exchange;
    if (!this.#model?.game.won || this.#heldBack) return state;
    // A won game's exit status is nobody's business: C's `void main` returns anything at all.
    if (state.kind === "exited") return { kind: "exited", status: 0 };
    const wantsPick =
      prompt === undefined ||
      this.#habits.pickPrompts.has(prompt) ||
      this.#turns.some((turn) => turn.prompt === prompt);
    return !wantsPick && (await this.#talk.takeLeave()) ? { kind: "exited", status: 0 } : state;
  }
}

/** The symbol that a turn showed on the card that it picked, if it showed one. */
export function faceShown(
  { cell = -1, output }: Turn,
  setup: GameSetup,
  opening: string,
): string | undefined {
  return readBoards(output, setup, setup.file.symbols, opening)
    .map((grid) => grid.flat()[cell])
    .find((face) => face !== COVER);
}

/** The cards that some turns picked. */
export function picksOf(turns: readonly Turn[]): Cell[] {
  return turns.flatMap(({ cell }) => cell ?? []);
}
