import type { Cell } from "@pelman/core";
import type { PairsStep, Sight } from "../../observation.ts";
import { checkBoards, type PairsBoard, type Table } from "./boards.ts";
import { afterPick, type Course, type Prospects, START } from "./course.ts";
import { Faces, looksPaired } from "./faces.ts";

const MOST_COURSES = 12;
/** A course is not the program's if so many questions in a row are for the other pick of a turn. */
const MOST_OFFBEAT = 3;
/** Turns within which faces that come to light may show a guessed outcome to be wrong. */
const RECENT_TURNS = 3;

/** Follows a pairs game step by step, in every course that it may have taken. */
export class Referee implements Table {
  readonly board: PairsBoard;
  /** Without the boards that only gave the cards away, which `gaveAway` notes. */
  readonly steps: (PairsStep & { readonly gaveAway: boolean })[] = [];
  readonly faces: Faces;
  readonly picked = new Set<Cell>();
  /** The cards that a board has shown just after they were picked. */
  readonly landed = new Set<Cell>();
  /** The first card to show another face than it did before. */
  changed: { readonly step: number; readonly was: string; readonly now: string } | undefined;
  /** The last board drawn, unless it only gave the cards away. */
  sight: Sight | undefined;
  /** The courses that nothing is wrong with, or else the likeliest one. The likeliest first. */
  courses: readonly Course[] = [START];
  /** Those, and the ones with a fault, which may yet turn out to be all that is left. */
  #all: readonly Course[] = [START];
  /** Whether a question has been answered with the first pick of a turn, or the second, or both. */
  readonly #questions = new Map<string, Set<boolean>>();
  /** Cards that have been picked twice in one turn. */
  readonly #doubled = new Set<Cell>();
  /** Cards whose faces look like their covers, each with its twin. */
  readonly #masked = new Map<Cell, Cell>();

  constructor(board: PairsBoard) {
    this.board = board;
    this.faces = new Faces(board.covers.length);
  }

  /** The likeliest course. */
  get course(): Course {
    return this.courses[0] as Course;
  }

  /** Takes the next step. With `last`, the program has stopped, and may have drawn anything. */
  take(seen: PairsStep, last = false): void {
    const index = this.steps.length;
    const { cards } = seen;
    const before = this.sight;
    if (this.courses.length === 1 && !this.course.repick && index > 0) this.#noteQuestion();
    for (const cell of cards) this.picked.add(cell);
    // Only a misreading has a row of gaps where no card has been picked.
    const drawn = this.#unmasked(seen).filter(({ sight }) => {
      const gaps = sight.filter((face, cell) => face === "" && !this.picked.has(cell)).length;
      return gaps === 0 || (gaps <= 2 && gaps < this.board.cols && sight.includes(null));
    });
    const boards = index === 0 ? [] : drawn.filter(({ sight }) => !this.#givesAway(sight, cards));
    // Words of praise that have come before are for a pair, and not for the game.
    const isRoutine = (phrase: string): boolean =>
      this.steps.some(({ winning }) => winning.includes(phrase));
    const losing = seen.losing && seen.winning.every(isRoutine) ? seen.losing : undefined;
    const step = { ...seen, boards, losing, gaveAway: boards.length < drawn.length };
    this.steps.push(step);
    this.sight = boards.at(-1)?.sight ?? before;
    if (cards.length > 0) this.#learn(step, index);

    let courses = this.#all;
    for (const cell of cards) {
      const prospects = {
        step: index,
        lingers: Boolean(before?.[cell]),
        outcomes: (first: Cell) => this.#outcomes(first, cell, step),
      };
      courses = courses.flatMap((course) => afterPick(course, cell, prospects));
    }
    // With both cards on one line, no turn is ever left open.
    if (cards.length > 1) courses = courses.filter(({ open }) => !open);
    const weighed = courses.map((course) => {
      const checked = course.turn?.to === index && !last ? checkBoards(course, this) : course;
      const offbeat = this.#isOutOfStep(course) ? course.offbeat + 1 : 0;
      const strain = course.strain + (offbeat > 0 ? 2 : 0) + strangersIn(course, step);
      return { ...checked, offbeat, strain };
    });
    const standing = weighed.filter((course) => !this.#isRefuted(course));
    this.#all = likeliest(standing.length > 0 ? standing : weighed);
    const sound = this.#all.filter(isSound);
    this.courses = sound.length > 0 ? sound : this.#all.slice(0, 1);
    this.faces.review(this.course.found);
  }

  /** Whether two cards have been turned together, and did not match. */
  haveMissed(a: Cell, b: Cell): boolean {
    for (let { turn } = this.course; turn; turn = turn.before) {
      if (turn.outcome === "miss" && turn.cards.includes(a) && turn.cards.includes(b)) return true;
    }
    return false;
  }

  /** Whether the last question is one that has come only at the other pick of a turn. */
  #isOutOfStep({ open }: Course): boolean {
    const [phases, other] = this.#question.map((form) => this.#questions.get(form));
    // If the other form has come at both picks, the number is a player's or a turn's.
    return phases?.size === 1 && other?.size !== 2 && !phases.has(open !== undefined);
  }

  /** The cards that may be awaiting the second pick of their turn, the likeliest first. */
  get #firsts(): Cell[] {
    return this.courses.flatMap(({ open }) => (open?.legal ? [open.cell] : []));
  }

  /** The last question, and its other form: "Card 1" and "Card 2" are two, whatever other numbers come. */
  get #question(): [asked: string, other: string] {
    const { phrase = "", numbers = [] } = this.steps.at(-1)?.sayings.at(-1) ?? {};
    return numbers.at(-1) === 2 ? [`${phrase} 2`, phrase] : [phrase, `${phrase} 2`];
  }

  #noteQuestion(): void {
    const [asked] = this.#question;
    const phases = this.#questions.get(asked) ?? new Set();
    this.#questions.set(asked, phases.add(this.course.open !== undefined));
  }

  /**
   * A step's boards. A card whose face is the very text of its cover seems to stay covered when it
   * is found, and is told by its twin.
   */
  #unmasked({ boards, cards }: PairsStep): PairsStep["boards"] {
    const { covers } = this.board;
    const last = boards.at(-1)?.sight;
    const [a = -1, b = -1] = [...(cards.length > 1 ? [] : this.#firsts.slice(0, 1)), ...cards];
    for (const [cell, twin] of [
      [a, b],
      [b, a],
    ] as const) {
      if (last?.[cell] === null && last[twin] && last[twin] === covers[cell])
        this.#masked.set(cell, twin);
    }
    if (this.#masked.size === 0) return boards;
    const faceAt = (sight: Sight, cell: Cell): string | null =>
      sight[this.#masked.get(cell) ?? -1] === covers[cell] ? (covers[cell] ?? null) : null;
    return boards.map(({ sight, line }) => ({
      line,
      sight: sight.map((face, cell) => face ?? faceAt(sight, cell)),
    }));
  }

  /** A board with every card up, while several pairs are still to find, is a key to the cards. */
  #givesAway(sight: Sight, cards: readonly Cell[]): boolean {
    const { found } = this.course;
    const inPlay = [...this.#firsts, ...cards];
    const others = sight.filter(
      (_, cell) => !found.has(cell) && !inPlay.includes(cell) && !this.sight?.[cell],
    );
    return !sight.includes(null) && others.length > 0;
  }

  #learn({ boards, cards }: PairsStep, step: number): void {
    const isFound = (cell: Cell): boolean => this.course.found.has(cell);
    const firsts = cards.length > 1 ? [] : this.#firsts;
    const turn = [...firsts.slice(0, 1), ...cards];
    if (turn[0] !== undefined && turn[0] === turn[1]) {
      this.#doubled.add(turn[0]);
      return;
    }
    for (const { sight } of boards) {
      const first = firsts.find((cell) => looksPaired(sight, cell, cards[0] as Cell)) ?? firsts[0];
      const picks = [...new Set([first ?? -1, ...cards])].filter(
        (cell) => cell >= 0 && !isFound(cell),
      );
      for (const cell of picks) if (sight[cell] !== null) this.landed.add(cell);
      const cell = this.faces.learn(sight, picks);
      // A card that is taken for its own twin may get the mark of a found one.
      if (cell === undefined || this.#doubled.has(cell)) continue;
      this.changed ??= { step, was: this.faces.all[cell] as string, now: sight[cell] as string };
    }
  }

  #outcomes(first: Cell, second: Cell, { boards }: PairsStep): ReturnType<Prospects["outcomes"]> {
    const alike = this.faces.areAlike(first, second);
    const last = boards.at(-1)?.sight;
    if (alike && this.steps.some(({ partial }) => partial)) {
      const stays = Number(last === undefined || looksPaired(last, first, second));
      return [
        ["match", 1 - stays],
        ["miss", stays],
      ];
    }
    if (alike !== undefined) return [[alike ? "match" : "miss", 0]];
    if (last && looksPaired(last, first, second)) return [["match", 0]];
    if (this.haveMissed(first, second)) return [["miss", 0]];
    // The last two cards of a deck of pairs can only be one.
    if (this.course.found.size + 2 === this.board.covers.length)
      return [
        ["match", 0],
        ["miss", 1],
      ];
    // A program may draw a found pair only after the next pick.
    return [
      ["miss", 0],
      ["match", 1],
    ];
  }

  #isRefuted({ offbeat, turn: latest }: Course): boolean {
    const { boards = [] } = this.steps.at(-1) ?? {};
    const differ = (a: Cell, b: Cell): boolean =>
      boards.some(({ sight }) => sight[a] && sight[b] && sight[a] !== sight[b]);
    let turn = latest;
    for (let age = 0; turn && age < RECENT_TURNS; age++, turn = turn.before) {
      const [a = -1, b = -1] = turn.cards;
      if (turn.outcome === "match" && !(this.faces.areAlike(a, b) ?? !differ(a, b))) return true;
    }
    return offbeat >= MOST_OFFBEAT;
  }
}

/** A referee that has taken all of a game's steps. With `stops`, the last one may have drawn anything. */
export function followed(
  { board, steps }: Pick<Table, "board" | "steps">,
  stops: boolean,
): Referee {
  const referee = new Referee(board);
  for (const step of steps) referee.take(step, stops && step === steps.at(-1));
  return referee;
}

/** The most cards that a board has up which, in this course, belong to an earlier turn. */
function strangersIn({ open, turn, found }: Course, { boards }: PairsStep): number {
  const due = open ? [open.cell] : (turn?.cards ?? []);
  const strangers = boards.map(
    ({ sight }) =>
      sight.filter((face, cell) => face !== null && !found.has(cell) && !due.includes(cell)).length,
  );
  return Math.max(0, ...strangers);
}

function isSound({ upset, lost }: Course): boolean {
  return upset === undefined && lost === undefined;
}

/** Each course once: the sound ones first, and then by their strain. */
function likeliest(courses: readonly Course[]): Course[] {
  const distinct = new Map<string, Course>();
  const sorted = courses.toSorted(
    (a, b) => Number(isSound(b)) - Number(isSound(a)) || a.strain - b.strain,
  );
  for (const course of sorted) {
    const { open, found, turn } = course;
    const key = `${open?.cell} ${open?.legal} ${[...found].sort()} ${turn?.cards} ${turn?.outcome}`;
    if (!distinct.has(key)) distinct.set(key, course);
  }
  // A course that has had a fault and is far less likely than a sound one will not be needed.
  const reach = (sorted[0] as Course).strain + 2 * MOST_COURSES;
  return [...distinct.values()]
    .filter((course) => isSound(course) || course.strain < reach)
    .slice(0, MOST_COURSES);
}
