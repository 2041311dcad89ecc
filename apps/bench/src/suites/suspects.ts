import { join } from "node:path";
import { type Figure, ratio } from "../figure.ts";
import { PELMAN, ROOT, sideBySide, timeNode } from "../measure.ts";

/** Faulty programs, each beside a correct one of its size. */
const COMPARISONS = [
  {
    name: "a PyMatch program with one fault, the slowest of four",
    game: "pymatch",
    correct: "solutions/correct/py_match.py",
    faulty: ["count_off_by_one", "cover_never", "repick_open", "win_never"],
  },
  {
    name: "a PyMatch program with several faults",
    game: "pymatch",
    correct: "solutions/correct/py_match.py",
    faulty: ["several_faults"],
    // No one edit mends it, so the search is made and names no line.
    saying: '"invalid"',
  },
  {
    name: "a pairs program with one fault, the slowest of three",
    game: "pairs",
    correct: "pairs/correct/plain_grid.py",
    faulty: ["miss_stays_up", "never_ends", "same_card_twice"],
  },
];

/** What suspect lines cost: `pelman grade` from start to exit. */
export function* suite(): Generator<Figure> {
  for (const { name, game, correct, faulty, saying = '"suspects"' } of COMPARISONS) {
    const grade = (...path: string[]): string[] => [
      ...[PELMAN, "grade", "--json", `--assignment=${game}`],
      join(ROOT, "fixtures", ...path),
    ];
    const times = faulty.map((stem) =>
      sideBySide(
        3,
        () => timeNode(grade(correct, `../../faulty/${stem}.py`), { status: 1, saying }),
        () => timeNode(grade(correct)),
      ),
    );
    yield ratio(
      `Grading ${name}, with suspects, against a correct one`,
      times.reduce((worst, one) => (one[0] / one[1] > worst[0] / worst[1] ? one : worst)),
      { atMost: 4 },
    );
  }
}
