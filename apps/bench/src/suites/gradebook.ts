import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { type Figure, ratio } from "../figure.ts";
import { PELMAN, ROOT, run, sideBySide, time } from "../measure.ts";

const SAMPLE = join(ROOT, "fixtures/logs/sample-run.txt");

/** `pelman grade` on logs, from the start of the process to its end. */
export function* suite(scratch: string): Generator<Figure> {
  const names = (length: number): string[] => Array.from({ length }, (_, n) => `student-${n}.txt`);
  const folderOf = (students: number): string => {
    const folder = join(scratch, String(students));
    mkdirSync(folder);
    for (const name of names(students)) copyFileSync(SAMPLE, join(folder, name));
    return folder;
  };
  const [one, thousand, tenThousand] = [folderOf(1), folderOf(1000), folderOf(10_000)];
  const zip = join(scratch, "class.zip");
  const log = readFileSync(SAMPLE);
  writeFileSync(zip, zipSync(Object.fromEntries(names(1000).map((name) => [name, log]))));

  yield ratio(
    "`grade` on a folder of 1,000 sample-sized logs against one log",
    sideBySide(7, grading(thousand, 1000), grading(one, 1)),
    { atMost: 15 },
  );
  yield ratio(
    "`grade` on a zip of 1,000 sample-sized logs against one log",
    sideBySide(7, grading(zip, 1000), grading(one, 1)),
    { atMost: 15 },
  );
  yield ratio(
    "`grade` on 10,000 logs against 1,000",
    sideBySide(3, grading(tenThousand, 10_000), grading(thousand, 1000)),
    { atMost: 12 },
  );
}

/** Times a run, which has to give every student a mark. */
function grading(path: string, students: number): () => number {
  return () => {
    let output = "";
    const ms = time(() => {
      output = run(process.execPath, [PELMAN, "grade", "--json", path]);
    });
    const marked = output.split('"verdict":"valid"').length - 1;
    if (marked !== students) throw new Error(`${marked} of ${students} logs were marked valid.`);
    return ms;
  };
}
