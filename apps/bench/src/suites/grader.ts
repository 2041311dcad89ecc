import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Figure, ratio } from "../figure.ts";
import { median, PELMAN, ROOT, run, sideBySide, time, timeNode } from "../measure.ts";

const CORRECT = join(ROOT, "fixtures/solutions/correct/py_match.py");

const PAIRS = join(ROOT, "fixtures/pairs/correct");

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
  const node = (): number => timeNode(["-e", "0"]);
  yield ratio(
    "Grading a correct Python program on 100 games or more, against `node -e 0`",
    sideBySide(7, () => time(() => pass(CORRECT, 100)), node),
    { atMost: 40 },
  );

  const pairs = (): number =>
    time(() => pass(join(PAIRS, "plain_grid.py"), 50, "--assignment=pairs"));
  yield ratio(
    "Grading a correct Python pairs program on 50 games or more, dialect search included, against `node -e 0`",
    sideBySide(7, pairs, node),
    { atMost: 80 },
  );
  yield javaFigure(scratch);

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

/** The JVM is timed up to the program's first read, at which it stops for want of input. */
function javaFigure(scratch: string): Figure {
  const program = join(PAIRS, "SleepyPairs.java");
  run("javac", ["-d", scratch, program]);
  const flags = ["--assignment=pairs", "--build=javac {}", "--run=java {name}"];
  let games = 0;
  const grading = (): number =>
    time(() => {
      games = pass(program, 20, ...flags);
    });
  const starting = (): number =>
    time(() => {
      for (let game = 0; game < games; game++) {
        run("java", ["-cp", scratch, "SleepyPairs"], { status: 1, saying: "First row" });
      }
    });
  return ratio(
    "Grading a correct Java pairs program on 20 games or more, build and dialect search included, against starting it once for each",
    sideBySide(5, grading, starting),
    { atMost: 2 },
  );
}

/** Grades a correct program, and gives the number of games. */
function pass(path: string, fewest: number, ...flags: string[]): number {
  const games = grade(path, 0, flags)[0]?.games ?? 0;
  if (games < fewest) throw new Error(`Fewer than ${fewest} games were played.`);
  return games;
}

function grade(path: string, status: number, flags: readonly string[] = []): Mark[] {
  const lines = run(process.execPath, [PELMAN, "grade", "--json", ...flags, path], { status })
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}
