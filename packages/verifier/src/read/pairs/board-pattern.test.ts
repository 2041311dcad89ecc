import { expect, test } from "vitest";
import { BoardPattern } from "./board-pattern.ts";
import { withCardsCovered } from "./covering.ts";
import { sketchesIn } from "./sketches.ts";

const lines = (text: string) => text.split("¦");

/** What the largest sketch that any card turns up in reads, with `·` for a cover and `_` for a gap. */
function read(covered: string, later: string) {
  for (const sketch of sketchesIn(lines(`Pairs!¦¦${covered}¦Pick a card: `))) {
    const pattern = new BoardPattern(sketch);
    const sights = pattern.boardsIn(lines(`Well now.¦¦${later}¦¦No match. Turn 10¦Pick a card: `));
    if (!sights.some(({ sight }) => sight.some(Boolean))) continue;
    const boards = sights.map(({ sight }) =>
      sight.map((face) => (face === null ? "·" : face || "_")).join(" "),
    );
    return `${pattern.rows}×${pattern.cols}: ${boards.join(" / ")}`;
  }
  return undefined;
}

test.for([
  ["spaces", "* * *¦* * *", "* K *¦* * 12"],
  [
    "labels and a rule",
    "   0 1 2¦  ------¦0| * * *¦1| * * *",
    "   0 1 2¦  ------¦0| * K *¦1| * * 12",
  ],
  [
    "bracketed labels",
    "   [A] [B] [C]¦[0] X   X   X¦[1] X   X   X",
    "   [A] [B] [C]¦[0] X   K   X¦[1] X   X   12",
  ],
  ["zeros beside a label 0", "0 0 0 0¦1 0 0 0", "0 0 K 0¦1 0 0 12"],
  ["labels below", "#  #  #¦1  2  3¦#  #  #¦4  5  6", "#  K  #¦1  2  3¦#  #  12¦4  5  6"],
  ["bars", "|⬜|⬜|⬜|¦|⬜|⬜|⬜|", "|⬜|K|⬜|¦|⬜|⬜|12|"],
  ["brackets that go with the cover", "[?] [?] [?]¦[?] [?] [?]", "[?] K [?]¦[?] [?] 12"],
  ["a face that is marked out", "- - -¦- - -", "- [K] -¦- - (12)"],
  ["empty brackets", "[ ] [ ] [ ]¦[ ] [ ] [ ]", "[ ] [K] [ ]¦[ ] [ ] [12]"],
  [
    "blank cells of uneven width",
    "1|   |    |    |¦2|   |    |    |",
    "1|   | K  |    |¦2|   |    | 12 |",
  ],
  [
    "boxes",
    "│   │ │   │ │   │¦└───┘ └───┘ └───┘¦│   │ │   │ │   │",
    "│   │ │ K │ │   │¦└───┘ └───┘ └───┘¦│   │ │   │ │12 │",
  ],
  ["an open grid", "  |  |  ¦--+--+--¦  |  |  ", "  |K |  ¦--+--+--¦  |  |12"],
  ["Python lists", "['*', '*', '*']¦['*', '*', '*']", "['*', 'K', '*']¦['*', '*', 12]"],
  ["a list of lists", "[['*', '*', '*'], ['*', '*', '*']]", "[['*', 'K', '*'], ['*', '*', 12]]"],
  [
    "cards that show their numbers",
    "[ 1] [ 2] [ 3]¦[ 4] [ 5] [ 6]",
    "[ 1] [ K] [ 3]¦[ 4] [ 5] [12]",
  ],
  ["names with a letter left out", "G H I¦J L M", "G K I¦J L 12"],
  [
    "titles",
    "Card 1 | Card 2 | Card 3¦Card 4 | Card 5 | Card 6",
    "Card 1 | K | Card 3¦Card 4 | Card 5 | 12",
  ],
  ["decorated numbers", "--1-- --2-- --3--¦--4-- --5-- --6--", "--1-- K --3--¦--4-- --5-- 12"],
  [
    "a score at the side",
    "| 1| 2| 3|  Ada: 0¦+--+--+--+  Bob: 0¦| 4| 5| 6|",
    "| 1| K| 3|  Ada: 2¦+--+--+--+  Bob: 1¦| 4| 5|12|",
  ],
  ["tabs", "0:\tX\tX\tX¦1:\tX\tX\tX", "0:\tX\tK\tX¦1:\tX\tX\t12"],
])("reads a board with %s", ([, covered, later]) => {
  expect(read(covered, later)).toBe("2×3: · K · · · 12");
});

test.for([
  ["no gaps", "???¦???", "?K?¦??🐟", "2×3: · K · · · 🐟"],
  ["one line", "* * * * * *", "* K * * * K", "1×6: · K · · · K"],
  ["a first cell that is wider", "|   |  |  |  |", "|K  |  |L |  |", "1×4: K · L ·"],
  [
    "faces of two words and no frames",
    "*    *¦*    *",
    "Red ace    *¦*    *",
    "2×2: Red ace · · ·",
  ],
  ["no space after a face", "A + + + ¦B + + + ", "A xy+ ¦B + + + ", "2×3: x y · · · ·"],
  ["a short last row", "* * * *¦* *", "* K * *¦* L", "2×4: · K · · · L"],
  [
    "faces of two words",
    "| *** | *** |¦| *** | *** |",
    "| Red ace | *** |¦| *** | *** |",
    "2×2: Red ace · · ·",
  ],
  ["cards taken away", "*  *  *¦*  *  *", "   K  *¦*     *", "2×3: _ K · · _ ·"],
  ["a whole row taken away", "1 [?] [?]¦2 [?] [?]", "1        ¦2 [K] [?]", "2×2: _ _ K ·"],
  ["a second just below", "* *¦* *", "K L¦* *¦* *¦* *", "2×2: K L · · / · · · ·"],
  ["a second after a blank line", "??¦??", "KL¦??¦¦??¦??", "2×2: K L · · / · · · ·"],
])("reads a board with %s", ([, covered, later, expected]) => {
  expect(read(covered, later)).toBe(expected);
});

test("takes no prose for a board, though a number in it stands where a card does", () => {
  expect(
    read("[ 1] [ 2] [ 3] [ 4]¦[ 5] [ 6] [ 7] [ 8]¦[ 9] [10] [11] [12]", "Pair!¦¦Turn 10"),
  ).toBeUndefined();
});

test("knows when a row of names has been left out", () => {
  const board = lines("A B C¦D E F¦G K Z");
  const [sketch] = sketchesIn(board);
  expect(new BoardPattern(sketch).fallsShortIn(board)).toBe(true);
  expect(new BoardPattern(sketch).fallsShortIn(board.slice(0, 2))).toBe(false);
});

test.for([
  ["12______", "________"],
  ["0 A B * *¦1 * * * *", "0 * * * *¦1 * * * *"],
  ["|7| | |¦| | | |¦| | | |", "| | | |¦| | | |¦| | | |"],
  ["Those two do not match, so try again", "Those two do not match, so try again"],
])("covers the first turn's cards in %s", ([shown, covered]) => {
  expect(withCardsCovered(lines(shown))).toEqual(lines(covered));
});
