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

/** How the name of the folder starts that a run writes in until it is finished. */
export const UNFINISHED = "unfinished-";

/** Where a file goes that is in the way of a report, and is not as Pelman wrote it. */
export const SET_ASIDE = "set-aside";
