import { seededRandom } from "@pelman/core";
import fc from "fast-check";
import stringWidth from "string-width";
import { FACES, LANGUAGES, LAYOUTS, type PairsDialect } from "./dialect.ts";

/** Each mistake, and the rules that a teacher might fairly charge it to, the likeliest first. */
export const PAIRS_FAULTS = {
  sameCardMatches: ["repick"],
  foundPairScores: ["repick"],
  foundCardCovered: ["repick"],
  hidesMiss: ["reveal"],
  neverShuffled: ["deal"],
  notPairs: ["deal"],
  neverWins: ["win"],
  winCalledLoss: ["win"],
  endsEarly: ["win"],
  missStaysUp: ["cover"],
  matchCovered: ["complete", "cover"],
  crashesOnSecondPair: ["runs"],
  crashesOnText: ["bad-input"],
  crashesOffBoard: ["bad-input"],
  wrapsRound: ["bad-input"],
} as const;

export type PairsSlip = keyof typeof PAIRS_FAULTS;

/** So many faults, each under a rule of its own. */
export const pairsSlips = (length: number) =>
  fc
    .uniqueArray(fc.constantFrom(...(Object.keys(PAIRS_FAULTS) as PairsSlip[])), {
      minLength: length,
      maxLength: length,
      selector: (slip) => PAIRS_FAULTS[slip][0],
    })
    // A miss that stays up is shown after all.
    .filter((slips) => !slips.includes("hidesMiss") || !slips.includes("missStaysUp"));

/** A student's pairs program. */
export interface PairsStudent extends PairsDialect {
  faults?: readonly PairsSlip[];
}

/** What a program printed, and what it then waits for. */
export interface Question {
  output: string;
  /** `pick` is the first line of a pick, and `rest` its second. */
  wants: "pick" | "rest" | "setup" | "pause" | "replay";
  /** What a person who wants to play on would type, unless it is a pick. */
  answer?: string;
}

/** A program's last output, and the error that it stopped with, if any. */
export interface LastWords {
  output: string;
  error?: string;
}

/** One game as the program has it, which a test may look into. */
export interface PairsGame {
  rows: number;
  cols: number;
  cards: string[];
  found: Set<number>;
  /** The first card of the turn, once it has been taken. */
  first?: number;
  /** The cards of the turns that were not refused. */
  picks: number;
  won: boolean;
  /** The faults that a careful reader could see, before any other had upset the game. */
  shown: Set<PairsSlip>;
}

/** How a program is started. Each game that it deals is added to `games`. */
export interface Start {
  entropy: string;
  args?: readonly string[];
  games?: PairsGame[];
}

class Crashed extends Error {}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const pad = (text: string, width: number) =>
  " ".repeat(Math.max(0, width - stringWidth(text))) + text;

/** The lines that pick a cell. */
export function pickLines({ pick, base }: PairsDialect, cols: number, cell: number): string[] {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  const letter = LETTERS[pick.includes("{row}") ? col : row];
  const values = { row: row + base, col: col + base, card: cell + base, letter };
  return pick.replace(/\{(\w+)\}/g, (_, name) => values[name] ?? letter.toUpperCase()).split("\n");
}

/** A first-year pairs game. It yields whenever it waits for a line. */
export function* pairsProgram(
  student: PairsStudent,
  { entropy, args = [], games = [] }: Start,
): Generator<Question, LastWords, string> {
  const { pick: form, base, faults = [] } = student;
  const words = LANGUAGES[student.language];
  const has = (fault: PairsSlip) => faults.includes(fault);
  let output = "";
  let seed = entropy;
  const say = (text: string, n?: number) => {
    if (text) output += `${text.replace("{n}", `${n}`)}\n`;
  };
  function* ask(prompt: string, wants: Question["wants"], answer?: string) {
    const question = { output: output + prompt, wants, answer };
    output = "";
    return ((yield question) as string).trim();
  }
  const integer = (text = "") => {
    if (!/^-?\d+$/.test(text)) throw new Crashed("ValueError");
    return Number(text);
  };

  function* askSize(): Generator<Question, number[], string> {
    const { rows, cols } = student.size;
    const number = function* (prompt: string, answer: number) {
      return integer(yield* ask(prompt, "setup", `${answer}`));
    };
    switch (student.sizing) {
      case "fixed":
        return [rows, cols];
      case "apart":
        return [yield* number(words.rows, rows), yield* number(words.cols, cols)];
      case "both": {
        const [height, width] = (yield* ask(words.both, "setup", `${rows} ${cols}`)).split(/ +/);
        return [integer(height), integer(width)];
      }
      case "side":
        return Array(2).fill(yield* number(words.side, 4));
      case "cards":
        return [1, yield* number(words.cards, 8)];
      case "pairs":
        return [1, 2 * (yield* number(words.pairs, 4))];
      case "level":
        return (yield* number(words.level, 1)) === 1 ? [rows, cols] : [6, 6];
      case "argument":
        if (args.length === 0) throw new Crashed("IndexError");
        return Array(2).fill(integer(args[0]));
    }
  }

  function deal(rows: number, cols: number): PairsGame {
    const random = seededRandom(`${seed} ${games.length}`);
    const faces = FACES[student.faces];
    const cards = Array.from({ length: rows * cols }, (_, cell) => faces[cell >> 1]);
    if (has("notPairs")) cards[2] = cards[0];
    for (let cell = cards.length - 1; cell > 0 && !has("neverShuffled"); cell--) {
      const other = random.below(cell + 1);
      [cards[cell], cards[other]] = [cards[other], cards[cell]];
    }
    return { rows, cols, cards, found: new Set(), picks: 0, won: false, shown: new Set() };
  }

  function* play(game: PairsGame): Generator<Question, void, string> {
    const { rows, cols, cards, found } = game;
    const up = new Set<number>();
    const scores = [0, 0];
    let [turns, player] = [0, 0];
    /** The fault that has left the cards or the score wrong, and the cards that it has left so. */
    let upset: PairsSlip | undefined;
    const wrong = new Set<number>();
    const show = (fault: PairsSlip) =>
      has(fault) && (upset ?? fault) === fault && game.shown.add(fault);
    const spoil = (fault: PairsSlip, ...cells: number[]) => {
      upset ??= fault;
      for (const cell of upset === fault ? cells : []) wrong.add(cell);
    };
    const crash = (fault: PairsSlip, error: string) => {
      show(fault);
      throw new Crashed(error);
    };
    const pairs = () => scores[0] + scores[1];
    const coverOf = (cell: number) => (student.cover === "own" ? `${cell + base}` : student.cover);
    const numbered = student.layout === "below" ? [`${cards.length}`] : [];
    const width = Math.max(
      ...[...cards, coverOf(cards.length - 1), ...numbered].map((text) => stringWidth(text)),
    );
    const inRows = (text: (cell: number) => string) =>
      Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) => pad(text(row * cols + col), width)),
      );
    const label = (index: number, lettered: boolean) => {
      if (!lettered) return `${index + base}`;
      return form.includes("{letter}") ? LETTERS[index] : LETTERS[index].toUpperCase();
    };
    const draw = (open: readonly number[] = []) => {
      const grid = inRows((cell) => {
        if (open.includes(cell)) return cards[cell];
        if (!up.has(cell)) return coverOf(cell);
        return student.found === "kept" || !found.has(cell) ? cards[cell] : student.found;
      });
      const drawn = {
        grid,
        rows: grid.map((_, row) => label(row, form === "{LETTER}{col}")),
        cols: grid[0].map((_, col) => pad(label(col, form === "{letter}{row}"), width)),
        numbers: inRows((cell) => `${cell + base}`),
      };
      say(LAYOUTS[student.layout](drawn).join("\n"));
    };
    const tell = (cell: number, which: number) =>
      say(words.is.replace("{c}", words.ordinals[which]).replace("{s}", cards[cell]));

    const names = [...form.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
    const shape = form
      .replace(/\{letter\}/i, "([a-zA-Z])")
      .replace(/\{\w+\}/g, form === "{row}{col}" ? "(\\d)" : "(-?\\d+)")
      .replace(/\s/, "\\s+");
    /** The cell that the parts of a pick name, or -1. */
    const cellOf = (parts: readonly string[] | undefined) => {
      if (!parts && has("crashesOnText")) crash("crashesOnText", "ValueError");
      if (!parts) return -1;
      const value = (name: string) => {
        const part = parts[names.indexOf(name)];
        if (part !== undefined) return Number(part) - base;
        return LETTERS.indexOf(parts[0].toLowerCase());
      };
      const axes =
        form === "{card}"
          ? [[value("card"), cards.length]]
          : [
              [value("row"), rows],
              [value("col"), cols],
            ];
      let cell = 0;
      for (const [index, size] of axes) {
        if (index >= size && has("crashesOffBoard")) crash("crashesOffBoard", "IndexError");
        if (index >= size || index < (has("wrapsRound") ? -size : 0)) return -1;
        if (index < 0) upset = "wrapsRound";
        cell = cell * size + ((index + size) % size);
      }
      return cell;
    };
    const prompt = (which: number, part = "") => {
      const who = student.players > 1 ? `${words.player.replace("{n}", `${player + 1}`)}, ` : "";
      return `${who}${words.ordinals[which]}${part}${student.colon}`;
    };
    function* askCard(which: number): Generator<Question, number, string> {
      const lines: string[] = [];
      for (const name of form.includes("\n") ? names : [""]) {
        const part = name && `, ${words[name]}`;
        lines.push(yield* ask(prompt(which, part), lines.length > 0 ? "rest" : "pick"));
        if (name && has("crashesOnText") && !/^-?\d+$/.test(lines.at(-1))) cellOf(undefined);
      }
      return cellOf(new RegExp(`^${shape}$`).exec(lines.join(" "))?.slice(1));
    }
    const takesFound = has("foundPairScores") || has("foundCardCovered");
    const isLegal = (cell: number, first?: number) =>
      cell >= 0 &&
      (!found.has(cell) || (takesFound && cell !== first)) &&
      (cell !== first || has("sameCardMatches"));
    function* askTurn(): Generator<Question, number[] | undefined, string> {
      const turn: number[] = [];
      game.first = undefined;
      if (student.turn === "together") {
        const line = yield* ask(prompt(2), "pick");
        const parts = new RegExp(`^${shape}\\s+${shape}$`).exec(line)?.slice(1);
        turn.push(cellOf(parts?.slice(0, names.length)), cellOf(parts?.slice(names.length)));
      }
      while (turn.length < 2) {
        const cell = yield* askCard(turn.length);
        const legal = isLegal(cell, turn[0]);
        if (!legal && student.refusal === "restarts") return undefined;
        if (!legal && student.refusal === "again") say(words.refused);
        else turn.push(cell);
        if (turn.length !== 1 || turn[0] !== cell || game.first !== undefined) continue;
        game.first = cell;
        if (!legal || !student.showsFirst) continue;
        if (student.shows === "board") draw([cell]);
        else tell(cell, 0);
      }
      return isLegal(turn[0]) && isLegal(turn[1], turn[0]) ? turn : undefined;
    }
    function* pause() {
      if (student.pause === "enter") yield* ask(words.pause, "pause", "");
      if (student.pause === "enter" || student.pause === "clear") output += "\x1b[H\x1b[2J";
    }

    if (student.preview) {
      draw([...cards.keys()]);
      yield* pause();
      say(" ");
    }
    let seen = false;
    show("notPairs");
    const goal = cards.length / 2 - Number(has("endsEarly"));
    while (pairs() < goal || has("neverWins")) {
      if (turns >= (student.turnLimit ?? Infinity) * cards.length) return say(words.loss);
      if (student.redraws || turns === 0) draw();
      const counts = { score: scores[player], left: cards.length / 2 - pairs(), turns: turns + 1 };
      if (student.counter !== "none") say(words[student.counter], counts[student.counter]);
      if (student.turn === "menu") {
        let choice = "";
        while (!/^[12]$/.test(choice)) choice = yield* ask(words.turnMenu, "pause", "1");
        if (choice === "2") return;
      }
      if (seen && upset !== "wrapsRound") show(upset);
      if (game.won) show("neverWins");
      const turn = yield* askTurn();
      if (!turn) {
        say(words.refused);
        if (student.refusal === "spent")
          [turns, player] = [turns + 1, (player + 1) % student.players];
        continue;
      }
      const [a, b] = turn;
      const alike = cards[a] === cards[b];
      turns++;
      game.picks += 2;
      const isDrawn = student.shows === "board" && (alike || !has("hidesMiss"));
      seen ||= isDrawn && [...wrong].some((cell) => !turn.includes(cell));
      for (const cell of turn) wrong.delete(cell);
      if (!alike) show("hidesMiss");
      if (a === b) spoil("sameCardMatches", ...(has("matchCovered") ? [] : [a]));
      else if (alike && found.has(a) && has("foundPairScores")) spoil("foundPairScores");
      else if (alike && has("matchCovered")) spoil("matchCovered", a, b);
      else if (!alike && has("missStaysUp")) spoil("missStaysUp", a, b);
      else if (!alike && has("foundCardCovered") && turn.some((cell) => found.has(cell))) {
        spoil("foundCardCovered", ...turn.filter((cell) => found.has(cell)));
      }
      if (!alike && has("hidesMiss")) {
        if (!student.redraws) draw();
      } else if (student.shows === "board") draw(turn);
      else for (const which of [0, 1]) tell(turn[which], which);
      say(alike ? words.match : words.miss);
      if (alike && (!found.has(a) || !has("foundCardCovered"))) scores[player]++;
      if (alike && pairs() === 2 && has("crashesOnSecondPair"))
        crash("crashesOnSecondPair", "IndexError");
      for (const cell of turn) {
        if (alike) found.add(cell);
        if (alike ? !has("matchCovered") : has("missStaysUp")) up.add(cell);
        else if (!alike && has("foundCardCovered")) up.delete(cell);
      }
      game.won = found.size === cards.length;
      if (!alike) player = (player + 1) % student.players;
      if (!alike) yield* pause();
      if (student.pause === "goOn" && turns % 2 === 0 && pairs() < goal) {
        if ((yield* ask(words.goOn, "pause", words.yes)).toLowerCase() === "n") return;
      }
    }
    if (upset === "foundPairScores" && student.ending !== "silent") show(upset);
    if (game.won && cards.length >= 8) show("neverShuffled");
    show("endsEarly");
    show("winCalledLoss");
    if (has("winCalledLoss")) say(words.loss);
    else if (student.ending !== "silent") say(words.win, turns);
  }

  try {
    say(words.title);
    for (;;) {
      for (const question of student.questions) {
        const isFirst = games.length === 0;
        if (question === "menu" && (isFirst || student.ending === "menu")) {
          let choice = "";
          while (!/^[12]$/.test(choice))
            choice = yield* ask(words.menu, isFirst ? "setup" : "replay", "1");
          if (choice === "2") return { output };
        } else if (isFirst && question !== "menu") {
          const answers = { name: "Ada", rules: "n", players: `${student.players}`, seed: "7" };
          const answer = yield* ask(words[question], "setup", answers[question]);
          if (question === "players") integer(answer);
          if (question === "seed") seed = `${integer(answer)}`;
        }
      }
      let [rows, cols] = yield* askSize();
      while (rows < 1 || cols < 1 || (rows * cols) % 2 === 1 || rows * cols > 36) {
        if (student.sizing === "argument") return { output };
        [rows, cols] = yield* askSize();
      }
      const game = deal(rows, cols);
      games.push(game);
      yield* play(game);
      if (student.ending === "menu") continue;
      if (student.ending !== "again") return { output };
      if ((yield* ask(words.again, "replay", words.yes)).toLowerCase() !== words.yes)
        return { output };
    }
  } catch (error) {
    if (!(error instanceof Crashed)) throw error;
    return { output, error: error.message };
  }
}
