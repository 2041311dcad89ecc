import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** What `--out` writes in its folder. */
export const OUT_FILES = {
  csv: "grades.csv",
  junit: "junit.xml",
  report: "report.html",
  feedback: "feedback",
  examples: "examples",
  gradebook: "gradebook.csv",
  feedbackZip: "feedback.zip",
} as const;

/** Lists what Pelman wrote in a folder, as `sha256sum` does. Nothing else there is ever deleted. */
export const MANIFEST = ".pelman-files";

/** How the name of the folder starts that a run writes in until it is finished. */
export const UNFINISHED = "unfinished-";

/** Where a file goes that is in the way of a report, and is not as Pelman wrote it. */
export const SET_ASIDE = "set-aside";

/** Whether a file or folder is a kept class, a report or part of one, and so no student's work. */
export function isPelmans(path: string): boolean {
  const name = basename(path);
  if (name.endsWith(".pelman") || (isPart(name) && isListed(dirname(path)))) return true;
  // A student may have written a report beside the program.
  return isListed(path) && readdirSync(path).every((inner) => inner[0] === "." || isPart(inner));
}

function isPart(name: string): boolean {
  return [...Object.values(OUT_FILES), SET_ASIDE].includes(name) || name.startsWith(UNFINISHED);
}

function isListed(folder: string): boolean {
  return existsSync(join(folder, MANIFEST));
}
