import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Figure, ratio } from "../figure.ts";
import { median, PELMAN, ROOT, run, time } from "../measure.ts";

const STUDENTS = 300;

/** Programs that are quick to grade. That keeps the first run short, and the target the harder. */
const PROGRAMS = ["correct/terse", "correct/recursive", "faulty/count_off_by_one"];

/** A kept class, reported again with all of `--out`. The first run is long enough to be made once. */
export function* suite(scratch: string): Generator<Figure> {
  function handIn(folder: string, student: number): void {
    const program = `fixtures/solutions/${PROGRAMS[student % PROGRAMS.length]}.py`;
    mkdirSync(join(scratch, folder), { recursive: true });
    const name = `student_${1000 + student}_${5000 + student}_game.py`;
    copyFileSync(join(ROOT, program), join(scratch, folder, name));
  }
  for (let student = 0; student < STUDENTS; student++) handIn("submissions", student);
  handIn("late", STUDENTS);
  writeFileSync(join(scratch, "points.json"), '{"count": 20}');

  function grade(students: number, maxScore: number, ...args: string[]): number {
    let output = "";
    const ms = time(() => {
      const command = [PELMAN, "grade", "--json", "--out", "report", ...args];
      output = run(process.execPath, command, { cwd: scratch, status: 1 });
    });
    const marked = output.match(new RegExp(`"score":\\d+,"maxScore":${maxScore},`, "g"))?.length;
    if (marked !== students) throw new Error(`${marked} of ${students} programs were marked.`);
    return ms;
  }

  const first = grade(STUDENTS, 100, "submissions", "--class", "first.pelman");
  const again = Array.from({ length: 3 }, () => {
    copyFileSync(join(scratch, "first.pelman"), join(scratch, "again.pelman"));
    return grade(STUDENTS + 1, 110, "late", "--class", "again.pelman", "--rubric", "points.json");
  });
  yield ratio(
    "A kept class of 300 programs, reported again after one late file and new points, against its first run",
    [median(again), first],
    { atMost: 0.05 },
  );
}
