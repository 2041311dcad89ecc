export { inMemory, type Seekable } from "@pelman/zip";
export * from "./class/batch.ts";
export { isClassFile } from "./class/file/heading.ts";
export { strandedIn } from "./class/hand-over.ts";
export * from "./class/judging.ts";
export * from "./class/kept-class.ts";
export type { AtHand } from "./class/kept-items.ts";
export * from "./class/limits.ts";
export * from "./class/queue.ts";
export type { Regrouping, Settings } from "./class/records.ts";
export * from "./class/rows.ts";
export {
  changeSettings,
  commandsOf,
  type Terms,
  termsOf,
} from "./class/settings.ts";
export {
  type Attempt,
  filesOf,
  type KeptStudent,
  studentsOf,
  submissionOf,
} from "./class/students.ts";
export * from "./class/undo.ts";
export { chooseAttempt, setWord } from "./class/words.ts";
export * from "./export/csv.ts";
export * from "./export/feedback/feedback.ts";
export * from "./export/feedback/hand-back.ts";
export { costLabel, type FindingGroup, findingsOf, groupFindings } from "./export/findings.ts";
export * from "./export/gradebook/fill.ts";
export * from "./export/gradebook/read.ts";
export * from "./export/gradescope/autograder.ts";
export * from "./export/gradescope/results.ts";
export * from "./export/json.ts";
export * from "./export/junit.ts";
export * from "./export/labels.ts";
export * from "./export/provenance.ts";
export * from "./export/report/report.ts";
export * from "./export/unchecked.ts";
export { languageOf } from "./files/compiled.ts";
export { importsIn, isNotebook, isPython } from "./files/python.ts";
export * from "./files/upload.ts";
export * from "./files/zip.ts";
export * from "./mark/judge.ts";
export { type FiledFinding, isPlayed, type Judgement } from "./mark/judgement.ts";
export * from "./mark/mark.ts";
export * from "./mark/program.ts";
export {
  DEFAULT_RUBRIC,
  formatRubric,
  type GradedRule,
  parseRubric,
  pointsIn,
  RUBRIC_BYTES,
  type Rubric,
  rubricOf,
} from "./mark/rubric.ts";
export * from "./mark/summary.ts";
export type { Ambiguity, Choices, Reading } from "./roster/choices.ts";
export * from "./roster/companions.ts";
export * from "./roster/roster.ts";
export { SITE_NAMES } from "./roster/sites/site.ts";
export * from "./roster/submission.ts";
export * from "./similar/similar.ts";
export { isSource } from "./similar/tokens.ts";
