/** What `--out` writes in its folder. */
export const OUT_FILES = {
  csv: "grades.csv",
  junit: "junit.xml",
  report: "report.html",
  feedback: "feedback",
  examples: "examples",
} as const;
