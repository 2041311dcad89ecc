import { join } from "node:path";
import { type Figure, ratio } from "../figure.ts";
import { PELMAN, ROOT, sideBySide, timeNode } from "../measure.ts";

/** For each game, a correct program and some faulty ones of its size. */
const PROGRAMS = {
  pymatch: [
    "solutions/correct/py_match.py",
    "solutions/faulty/count_off_by_one.py",
    "solutions/faulty/cover_never.py",
    "solutions/faulty/repick_open.py",
    "solutions/faulty/win_never.py",
  ],
  pairs: [
    "pairs/correct/plain_grid.py",
    "pairs/faulty/miss_stays_up.py",
    "pairs/faulty/never_ends.py",
    "pairs/faulty/same_card_twice.py",
  ],
} as const;

/** What suspect lines cost: `pelman grade` from start to exit, for the slowest faulty program. */
export function* suite(): Generator<Figure> {
  for (const [game, [correct, ...faulty]] of Object.entries(PROGRAMS)) {
    const grade = (path: string): string[] => [
      ...[PELMAN, "grade", "--json", `--assignment=${game}`],
      join(ROOT, "fixtures", path),
    ];
    const times = faulty.map((path) =>
      sideBySide(
        3,
        () => timeNode(grade(path), { status: 1, saying: '"suspects"' }),
        () => timeNode(grade(correct)),
      ),
    );
    yield ratio(
      `Grading a faulty \`${game}\` program with suspects, the slowest of ${faulty.length}, against a correct one`,
      times.reduce((worst, one) => (one[0] / one[1] > worst[0] / worst[1] ? one : worst)),
      { atMost: 4 },
    );
  }
}
