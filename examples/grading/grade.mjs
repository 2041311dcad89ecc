// node grade.mjs course.yaml class/*/py_match.py
import { readFile, writeFile } from "node:fs/promises";
import { unwrap } from "pelman/core";
import { openGrader, parseAssignment } from "pelman/grading";

const [course, ...programs] = process.argv.slice(2);
const assignment = unwrap(parseAssignment(await readFile(course)));
const grader = unwrap(await openGrader({ assignment }));

for (const program of programs) {
  const mark = await grader.grade(program);
  await writeFile(`${program}.feedback.txt`, mark.feedback);
  const needsYou = mark.score === null || mark.provisional;
  console.log(`${program}: ${needsYou ? "look at it" : `${mark.score}/${mark.maxScore}`}`);
}
