import { count, formatNumber } from "@pelman/core";
import { stemOf } from "../files/upload.ts";
import type { Basis } from "../mark/judgement.ts";
import { isProvisional, type Mark, rulesThatAre } from "../mark/mark.ts";
import type { Outcome, RuleMark } from "../mark/rule-mark.ts";
import type { Summary } from "../mark/summary.ts";
import { groupBy, type Student } from "../roster/submission.ts";

/** How each report names what a mark rests on. */
export const BASIS_LABELS: Readonly<Record<Basis, string>> = {
  program: "from program",
  logs: "from logs",
  play: "from play",
};

const SAMPLE_NOTE =
  "A log is the same as the course's sample run: it may be a copy, and not this student's output.";

/** What a mark rests on, if there is one. */
export function basisLabel({ verdict, basis, score }: Mark): string {
  if (verdict === "unreadable") return score === null ? "" : "by teacher";
  return basis ? BASIS_LABELS[basis] : "";
}

/** `85/100`, or a dash for a blank mark. */
export function scoreLabel({ score, maxScore }: Mark): string {
  return score === null ? "–" : `${score}/${maxScore}`;
}

/** The few words that a table's row has room for, beside the score. */
export function flagsOf(mark: Mark): string[] {
  return [
    ...(isProvisional(mark) ? [`provisional: ${mark.score} to ${mark.scoreAtBest}`] : []),
    ...teachersFlags(mark),
    ...(mark.late ? ["late"] : []),
    ...(mark.sample ? ["copy of the sample"] : []),
    ...(mark.leftOut ? [`${count(mark.leftOut, "file")} left out`] : []),
  ];
}

function teachersFlags({ teacher, changed, ruleMarks }: Mark): string[] {
  const ruled = ruleMarks.some(({ outcome }) => outcome === "hers");
  const own = teacher?.score !== undefined ? "teacher's mark" : ruled ? "teacher's points" : [];
  return [own, changed ? "changed since the teacher saw it" : []].flat();
}

/** The points that the teacher set, in a sentence for each. Her comment is not among them. */
export function rulingsOf({ teacher, maxScore, ruleMarks }: Mark): string[] {
  if (!teacher) return [];
  const without = teacher.pelmanScore === null ? "gave none" : `gave ${teacher.pelmanScore}`;
  return [
    ...(teacher.score === undefined
      ? []
      : [`The teacher set this mark to ${teacher.score} of ${maxScore}; Pelman ${without}.`]),
    ...ruleMarks
      .filter(({ outcome }) => outcome === "hers")
      .map(({ rule, earned, worth }) => `The teacher set ${rule} to ${earned} of ${worth}.`),
  ];
}

/** The teacher's comment, said to be hers. */
export function commentOf({ teacher }: Mark): string | undefined {
  return teacher?.comment && `The teacher's comment: ${teacher.comment}`;
}

/** A mark's notes, led by what its flags leave unsaid. */
export function notesOf({ sample, notes }: Mark): readonly string[] {
  return sample ? [SAMPLE_NOTE, ...notes] : notes;
}

/** The names of the failed rules that count: those that cost points, and those that cost none. */
export function faultsOf(mark: Mark): { charged: string[]; costless: string[] } {
  const names = (...outcomes: Outcome[]): string[] =>
    rulesThatAre(outcomes, mark).map(({ rule }) => rule);
  return { charged: names("charged"), costless: names("explained", "free") };
}

/** `fails count; also win at no cost`. Empty if no rule that counts has failed. */
export function faultsLabel(mark: Mark): string {
  const { charged, costless } = faultsOf(mark);
  // Style and advice may cost points, but break no rule of the game.
  const verb = mark.verdict === "valid" ? "valid, but loses points for" : "fails";
  const lead = charged.length > 0 ? [`${verb} ${charged.join(", ")}`] : [];
  const free = `${lead.length > 0 ? "also" : "fails"} ${costless.join(", ")} at no cost`;
  return [...lead, ...(costless.length > 0 ? [free] : [])].join("; ");
}

/** `repick untested`: the rules that count, and that no game reached. Empty if there are none. */
export function untestedLabel(mark: Mark): string {
  const rules = rulesThatAre(["untested"], mark).map(({ rule }) => rule);
  return rules.length > 0 ? `${rules.join(", ")} untested` : "";
}

/** `similar to 1002, 1007`. It is for the teacher alone, and so is no flag. */
export function similarLabel({ similar = [] }: Mark): string | undefined {
  const rest = similar.length > 4 ? ` and ${similar.length - 3} more` : "";
  const named = rest ? similar.slice(0, 3) : similar;
  return named.length > 0 ? `similar to ${named.join(", ")}${rest}` : undefined;
}

/** Why a rule neither simply earned its points nor simply lost them, if that is so. */
export function remarkOn({ rule, outcome, follows }: RuleMark, mark: Mark): string | undefined {
  switch (outcome) {
    case "passed":
    case "charged":
      return undefined;
    case "explained":
      return `It follows from the fault in ${follows.join(" and ")}, so it costs nothing.`;
    case "free":
      return "It carries no points, so it costs nothing.";
    case "doubted":
      return `In doubt: ${mark.untested[rule]}`;
    case "untested":
      return mark.untested[rule];
    case "hers":
      return "The teacher set its points.";
  }
}

/** A sentence on each rule with one of these outcomes. Rules with one reason share a sentence. */
export function untestedOf(mark: Mark, outcomes: readonly ("doubted" | "untested")[]): string[] {
  return outcomes.flatMap((outcome) => {
    const own = rulesThatAre([outcome], mark).map(({ rule }) => rule);
    const byReason = groupBy(own, (rule) => mark.untested[rule]);
    const state = outcome === "doubted" ? "in doubt" : "untested";
    return [...byReason].map(
      ([why, rules]) =>
        `${rules.join(", ")} ${rules.length > 1 ? "are each" : "is"} ${state}: ${why}`,
    );
  });
}

/** That a mark is provisional, and what it may become. */
export function provisoOf(mark: Mark): string | undefined {
  if (!isProvisional(mark)) return undefined;
  const rules = rulesThatAre(["doubted"], mark).filter(({ worth }) => worth > 0);
  const names = rules.map(({ rule }) => rule).join(", ");
  const range = `${mark.score} to ${mark.scoreAtBest} of ${mark.maxScore}`;
  return `This mark is provisional: ${range}. Pelman could not tell whether ${names} held, so a teacher has to decide.`;
}

/** What a mark rests on, and how far it can be trusted, in a sentence or two. */
export function evidenceOf({ verdict, basis, games, score, untestedPoints }: Mark): string {
  if (score === null) return "There is no mark yet, which is not a 0.";
  if (verdict === "unreadable") return "Marked by the teacher.";
  const played = count(games, "game");
  const untested = untestedPoints === 0 ? "" : ` ${count(untestedPoints, "point")} went untested.`;
  if (basis === "play") return `Marked on the play in ${played}.`;
  if (basis === "program") {
    return `Marked by running the program${games > 0 ? ` on ${played}` : ""}.${untested}`;
  }
  return `Marked from ${played} in logs, which show only what their author chose to play.${untested}`;
}

/** A class's mean or median: `88.3%`, or `88.3–91%` while provisional marks may raise it. */
export function averageLabel({ average, averageAtBest }: Summary, key: "mean" | "median"): string {
  if (!average || !averageAtBest) return "–";
  return `${[...new Set([average[key], averageAtBest[key]])].join("–")}%`;
}

/** A summary's headline figures, each with its label. */
export function figuresOf(summary: Summary): [string, string][] {
  const { submissions, provisional, late, blank } = summary;
  const figures: [string, string][] = [
    ["Submissions", formatNumber(submissions)],
    ["Mean", averageLabel(summary, "mean")],
    ["Median", averageLabel(summary, "median")],
  ];
  if (provisional > 0) figures.push(["Provisional", formatNumber(provisional)]);
  if (late > 0) figures.push(["Late", formatNumber(late)]);
  if (blank > 0) figures.push(["No mark", formatNumber(blank)]);
  return figures;
}

/** Whether an ID says more than the name does, as a course site's does. */
export function hasOwnId({ id, name }: Pick<Student, "id" | "name">): boolean {
  return name !== id && stemOf(name) !== id;
}
