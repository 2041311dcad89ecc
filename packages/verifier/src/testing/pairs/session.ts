import fc from "fast-check";
import { type PairsGame, type PairsStudent, pairsProgram, pickLines } from "./program.ts";

/** What a person does in a turn. She can see through the covers, so that a test chooses what happens. */
export type Move = "match" | "miss" | "same" | "foundPair" | "foundCard" | "text" | "off" | "below";

/** One sitting at a program. */
export interface PairsSession {
  entropy: string;
  /** Each with a number that chooses among the cards that would do. */
  moves: readonly (readonly [Move, number])[];
  /** After her moves she plays so many games to their end. With none, she leaves. */
  finishes: number;
}

const LEGAL: Move[] = ["miss", "miss", "miss", "miss", "match", "match", "match"];

/** Sittings with matches, misses, re-picks and nonsense. */
export const pairsSessions: fc.Arbitrary<PairsSession> = fc.record({
  entropy: fc.nat(9999).map(String),
  moves: fc.array(
    fc.tuple(
      fc.constantFrom<Move>(
        ...LEGAL,
        ...LEGAL,
        "same",
        "foundPair",
        "foundCard",
        "text",
        "off",
        "below",
      ),
      fc.nat(999),
    ),
    { minLength: 4, maxLength: 20, size: "max" },
  ),
  finishes: fc.constantFrom(1, 1, 0, 2),
});

/** The lines for each pick of a move. */
function picksOf(student: PairsStudent, game: PairsGame, [move, aim]: readonly [Move, number]) {
  const { cards, found, cols } = game;
  const covered = [...cards.keys()].filter((cell) => !found.has(cell));
  const among = (cells: number[], shift = 0) => cells[(aim >> shift) % cells.length];
  const twinsOf = (cell: number, cells: number[]) =>
    cells.filter((other) => other !== cell && cards[other] === cards[cell]);
  const first =
    game.first ??
    among(covered.filter((cell) => twinsOf(cell, covered).length > 0)) ??
    among(covered) ??
    0;
  const up = among([...found]);
  const strangers = covered.filter((cell) => cards[cell] !== cards[first]);
  const second = among(twinsOf(first, covered)) ?? among(strangers) ?? 1;
  const lines = (cell: number) => pickLines(student, cols, cell);
  const nonsense = { text: "what", off: "77", below: "-1" }[move];
  const garbled = lines(first).map((line) =>
    line.replace(move === "text" ? /.+/ : /\d+/, nonsense),
  );
  const turns: Record<Move, (number | undefined)[]> = {
    match: [first, second],
    miss: [first, among(strangers, 3) ?? second],
    same: [first, first],
    foundPair: [up, twinsOf(up, [...found])[0]],
    foundCard: aim % 2 === 0 ? [first, up] : [up, first],
    text: [],
    off: [],
    below: [],
  };
  if (nonsense) return aim % 2 === 0 ? [garbled, lines(second)] : [lines(first), garbled];
  return (turns[move].includes(undefined) ? turns.match : turns[move]).map(lines);
}

/** A program run through a sitting: as a terminal shows it, and as a pipe has it. */
export function runPairs(student: PairsStudent, session: PairsSession) {
  const games: PairsGame[] = [];
  const program = pairsProgram(student, { entropy: session.entropy, args: ["4"], games });
  const moves = [...session.moves];
  const typed: string[] = [];
  const outputs: string[] = [];
  let [picks, rest, spare] = [[] as string[][], [] as string[], 2];
  let asked = program.next();
  for (; !asked.done; asked = program.next(typed.at(-1))) {
    const { output, wants, answer } = asked.value;
    outputs.push(output);
    const game = games.at(-1);
    if (wants === "pick") {
      const isSecond = game.first !== undefined;
      if (picks.length === 0 || !isSecond) {
        const stuck = new Set(game.cards.filter((_, cell) => !game.found.has(cell))).size;
        if (stuck === game.cards.length - game.found.size && !isSecond && spare-- <= 0) break;
        if (moves.length === 0 && (session.finishes === 0 || typed.length > 1000)) break;
        picks = picksOf(student, game, moves.shift() ?? ["match", typed.length]).slice(
          Number(isSecond),
        );
      }
      rest = student.turn === "together" ? [picks.splice(0).join(" ")] : [...picks.shift()];
    }
    const leaves = wants === "replay" && games.length >= session.finishes;
    typed.push(leaves ? (answer === "1" ? "2" : "n") : (answer ?? rest.shift()));
  }
  const error = asked.done ? asked.value.error : undefined;
  if (asked.done) outputs.push(asked.value.output + (error ? tracebackOf(error) : ""));
  return {
    log: outputs
      .map((output, index) => output + (index < typed.length ? `${typed[index]}\n` : ""))
      .join(""),
    stdout: outputs.join(""),
    input: typed.map((line) => `${line}\n`).join(""),
    typed,
    outputs,
    games,
    ended: asked.done,
  };
}

const tracebackOf = (error: string) => `Traceback (most recent call last):
  File "memory.py", line 40, in <module>
    card = board[row][col]
${error}: not on the board
`;
