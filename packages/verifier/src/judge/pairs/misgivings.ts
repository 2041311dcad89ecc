import type { Cell } from "@pelman/core";
import { type PairsGame, type PairsStep, type Sight, sightsIn } from "../../observation.ts";
import type { Rule } from "../../rule.ts";
import type { Turn } from "./course.ts";
import { OF_THE_PICKS, type PairsJudgement } from "./game.ts";
import { praisedIn } from "./praise.ts";
import type { Referee } from "./referee.ts";

/** The rules that a game in a log may have broken, though its kindest course keeps them. */
export function misgivingsIn(
  game: PairsGame,
  referee: Referee,
  { faults, faces, turns, won, repick }: PairsJudgement,
): Rule[] {
  const { board, ending, steps, astray } = game;
  const isUnexplained =
    ending.kind === "crashed" &&
    !faults.some(({ sure, frame }) => sure === "seen" && frame >= steps.length - 2);
  const isPairMissed = ({ outcome, cards: [a = -1, b = -1], from, to }: Turn): boolean =>
    outcome === "miss" &&
    faces[a] !== undefined &&
    faces[a] === faces[b] &&
    sightsIn(steps.slice(from, to + 1)).some((sight) => sight[a] || sight[b]);
  const { winning = [], losing } = steps.at(-1) ?? {};
  const soundsOver = ending.kind === "exited" || winning.length > 0 || losing !== undefined;
  const doubts: [boolean, readonly Rule[]][] = [
    // A crash that has no sure cause may be of legal input or of nonsense.
    [isUnexplained, ["runs", "bad-input"]],
    // Until a second face is seen, a pair that is covered again is taken for a miss.
    [turns.some(isPairMissed), ["reveal", "cover"]],
    // After a miss that was taken for a match, the turns are not the program's.
    [hasFalseMatch(game, turns), OF_THE_PICKS],
    // A game that ends short after a re-pick, or has praise to spare, may have counted that as a pair.
    [repick !== undefined && ((soundsOver && !won) || praisesAmiss(steps, turns)), ["repick"]],
    // A log may stop before any turn has had to account for a found card that is gone.
    [losesCard(referee), ["complete", "cover", "repick"]],
    // A pick that is taken for refused may have ended a turn, and done this.
    [losesTwin(referee) || keepsDoubled(referee), ["repick"]],
    [coversPair(game), ["complete"]],
    // A card that turns up unpicked is a misreading, or else some rule's fault.
    [astray > 0 && astray < Infinity, game.wraps ? ["bad-input"] : OF_THE_PICKS],
    // Advice that is only suspected is not given.
    [faults.some(({ rule }) => rule === "bad-input"), ["bad-input"]],
    // The kindest course may win where the likeliest does not.
    [won && referee.course.found.size < board.covers.length, ["win"]],
  ];
  return doubts.flatMap(([applies, rules]) => (applies ? rules : []));
}

/** Whether the words for a pair also come where none is found. */
function praisesAmiss(steps: readonly PairsStep[], turns: readonly Turn[]): boolean {
  const praised = new Set(praisedIn(steps, turns));
  for (const { outcome, to } of turns) {
    // After a refusal, a course may have its pair one pick before the program does.
    if (outcome === "match" && !praised.delete(to)) praised.delete(to + 1);
  }
  return praised.size > 0;
}

/** Whether a board is all covered after one that showed a pair, whichever course the game took. */
function coversPair({ steps }: PairsGame): boolean {
  const sights = sightsIn(steps.slice(1));
  const paired = sights.findIndex((sight) =>
    sight.some((face, cell) => face && sight.indexOf(face) < cell),
  );
  return paired >= 0 && sights.slice(paired).some((sight) => sight.every((face) => face === null));
}

/** Whether the last board of a game gives the cards of a match different faces. */
function hasFalseMatch({ steps }: PairsGame, turns: readonly Turn[]): boolean {
  const sight = sightsIn(steps).at(-1) ?? [];
  return turns.some(
    ({ outcome, cards: [a = -1, b = -1] }) =>
      outcome === "match" && sight[a] && sight[b] && sight[a] !== sight[b],
  );
}

/** Whether the last board covers a card that had stayed up as found. */
function losesCard({ course, sight }: Referee): boolean {
  return [...course.kept].some((cell) => sight?.[cell] === null);
}

/** Whether a card is covered again after a board has shown it with its twin. */
function losesTwin({ steps }: Referee): boolean {
  const paired = new Set<Cell>();
  return sightsIn(steps).some((sight) => {
    for (const cell of sight.keys())
      if (!paired.has(cell) && hasTwin(sight, cell)) paired.add(cell);
    return [...paired].some((cell) => sight[cell] === null);
  });
}

/** Whether a card that is picked twice in a row stays up for good, and at first without a twin. */
function keepsDoubled({ steps }: Referee): boolean {
  return steps.some(({ cards }, index) => {
    const [a = -1, b] = [...(steps[index - 1]?.cards ?? []), ...cards].slice(-2);
    const later = a === b && a >= 0 ? sightsIn(steps.slice(index + 1)) : [];
    const [next] = later;
    return next !== undefined && !hasTwin(next, a) && later.every((sight) => sight[a] !== null);
  });
}

/** Found cards may all get one mark, so a card has a twin only if those like it come out even. */
function hasTwin(sight: Sight, cell: Cell): boolean {
  const face = sight[cell] ?? null;
  return face !== null && sight.filter((other) => other === face).length % 2 === 0;
}
