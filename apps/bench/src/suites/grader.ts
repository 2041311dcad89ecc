import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Figure, ratio } from "../figure.ts";
import { median, PELMAN, ROOT, run, sideBySide, time, timeNode } from "../measure.ts";

const CORRECT = join(ROOT, "fixtures/solutions/correct/py_match.py");

/** Ten programs that a class of any size repeats. Each copy is played afresh; nothing is cached. */
const STUDENTS = [
  ...["py_match", "no_functions", "deluxe", "terse", "recursive"].map(
    (name) => `correct/${name}.py`,
  ),
  ...["shape_swapped", "deal_by_columns", "count_after_miss", "repick_open", "cover_never"].map(
    (name) => `faulty/${name}.py`,
  ),
];

interface Mark {
  readonly games: number;
  readonly verdict: string;
}

/** `pelman grade` on running programs, from start to exit, in the sandbox where there is one. */
export function* suite(scratch: string): Generator<Figure> {
  const one = (): number =>
    time(() => {
      const [mark] = grade(CORRECT, 0);
      if (!mark || mark.games < 100) throw new Error("Fewer than 100 games were played.");
    });
  yield ratio(
    "Grading a correct Python program on 100 games or more, against `node -e 0`",
    sideBySide(7, one, () => timeNode(["-e", "0"])),
    { atMost: 40 },
  );

  const classOf = (size: number): (() => number) => {
    const folder = join(scratch, `class-${size}`);
    for (let student = 0; student < size; student++) {
      mkdirSync(join(folder, `student-${student}`), { recursive: true });
      const program = join(
        ROOT,
        "fixtures/solutions",
        STUDENTS[student % STUDENTS.length] as string,
      );
      copyFileSync(program, join(folder, `student-${student}`, "game.py"));
    }
    return () =>
      time(() => {
        const passed = grade(folder, 1).filter(({ verdict }) => verdict === "valid").length;
        if (passed !== size / 2) throw new Error(`${passed} of ${size} programs passed, not half.`);
      });
  };
  // The large class is long enough to average its own noise; the small one is timed around it.
  const [small, large] = [classOf(10), classOf(100)];
  const [before, whole, ...after] = [small(), large(), small(), small()];
  yield ratio(
    "A class of 100 programs against a class of 10",
    [whole, median([before, ...after])],
    { atMost: 11 },
  );
}

function grade(path: string, status: number): Mark[] {
  const lines = run(process.execPath, [PELMAN, "grade", "--json", path], { status })
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}
