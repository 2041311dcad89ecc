import { fail, ok, quote, type Result } from "@pelman/core";
import type { Row as ClassRow } from "../../class/rows.ts";
import { isProvisional } from "../../mark/mark.ts";
import { roundPoints } from "../../mark/rubric.ts";
import { fold } from "../../roster/names.ts";
import { type Column, numberIn } from "./formats.ts";
import { type Match, Matcher, type Sought } from "./match.ts";
import type { Enrolled, Gradebook } from "./read.ts";
import { withEdits } from "./sheet.ts";

/** A student with a mark to enter. */
export interface Gradable extends Sought {
  readonly score: number | null;
  readonly maxScore: number;
  /** Points that are in `maxScore`, and that nothing showed to be earned or lost. */
  readonly untestedPoints?: number;
  readonly provisional: boolean;
}

/** A student's mark as a gradebook takes it. One that waits to be graded again is not final. */
export function gradableOf(row: ClassRow): Gradable {
  const { id, name, account, score, maxScore, state, teacher } = row;
  const isHers = teacher?.score !== undefined;
  const provisional = !isHers && (isProvisional(row) || state === "outdated");
  const untestedPoints = isHers ? 0 : row.untestedPoints;
  return { id, name, account, score, maxScore, untestedPoints, provisional };
}

/** What a teacher says about filling a column. */
export interface FillOptions {
  /** Its heading or its title. It may be left out if there is only one. */
  readonly column?: string;
  /** Whether to replace the grades that are there. An excusal stays. */
  readonly overwrite?: boolean;
  /** The keys, logins or names of rows in which to replace a grade or an excusal. */
  readonly overwriteRows?: readonly string[];
  /** From a student's ID to the key, login or name of their row. */
  readonly matches?: Readonly<Record<string, string>>;
  /** The column's maximum, if it is not the export's. */
  readonly outOf?: number;
}

type Row = Pick<Enrolled, "key" | "name">;
type Who = Pick<Gradable, "id" | "name">;

/** A student's mark, beside what their cell holds. */
export interface Entry {
  readonly row: Row;
  readonly student: Who;
  readonly from: string;
  readonly to: string;
  readonly by: "id" | "name" | "choice";
  /** How many more of the column's points went untested, and are hers to award. */
  readonly untested: number;
}

/** All that filling a column would do, for a teacher to see first. It is plain data. */
export interface FillPlan {
  readonly column: Column;
  readonly max: number;
  readonly changes: readonly Entry[];
  /** The cell holds that mark already. */
  readonly unchanged: readonly Entry[];
  readonly kept: readonly (Entry & { readonly why: "graded" | "excused" | "locked" })[];
  readonly withheld: readonly { row: Row; student: Who; why: "blank" | "provisional" }[];
  readonly unmatched: readonly { student: Who; reason: string; candidates: readonly Row[] }[];
  /** They handed in nothing: no submission is theirs, or may be. */
  readonly absent: readonly Row[];
}

const UNGRADED = /^(|[-–—]|needs (grading|marking)|in progress)$/i;
const EXCUSED = /^(ex|excused|exempt(ed)?)$/i;
const MOST_LISTED = 12;

/** The column that a teacher means, with the maximum that marks are scaled to. */
function columnFor(
  { columns }: Gradebook,
  { column: wanted, outOf }: FillOptions,
): Result<Column & { readonly max: number }> {
  const plain = (text: string): string => fold(text.normalize("NFKC")).replace(/[\s_]/g, "");
  const tests = [
    ({ heading }: Column) => wanted === undefined || heading === wanted,
    ({ title }: Column) => title === wanted,
    ({ heading, title }: Column) =>
      [heading, heading.replace(/[<|][^<|]*$/, ""), title].map(plain).includes(plain(wanted ?? "")),
  ];
  const fitting = tests.map((test) => columns.filter(test)).find(({ length }) => length > 0) ?? [];
  const [column] = fitting;
  if (!column) {
    const titles = listOf(columns.map(({ title }) => title));
    return fail(
      "gradebook-column",
      `No column of points is called ${quote(wanted ?? "")}. The export has ${titles}.`,
    );
  }
  if (fitting.length > 1) {
    const names = listOf(
      fitting.map(({ heading, title }) => (wanted === undefined ? title : heading)),
    );
    return fail("gradebook-columns", `Say which column to fill: ${names}.`);
  }
  const max = outOf ?? column.max;
  if (max !== undefined && max > 0 && max < 1e9) return ok({ ...column, max });
  const message = `The export does not say clearly how many points ${quote(column.title)} is out of.`;
  return fail("gradebook-maximum", message);
}

/** Works out what to enter in one column. It changes nothing. */
export function planFill(
  gradebook: Gradebook,
  students: readonly Gradable[],
  options: FillOptions = {},
): Result<FillPlan> {
  const found = columnFor(gradebook, options);
  if (!found.ok) return found;
  const { value: column } = found;
  const matcher = new Matcher(gradebook.site, gradebook.students);
  const { overwrite, overwriteRows: named = [], matches: said = {} } = options;
  const unknown = [...Object.values(said), ...named].find((text) => !matcher.rowCalled(text));
  if (unknown !== undefined) {
    return fail(
      "gradebook-match",
      `No one row of the export has the ID, login or name ${quote(unknown)}.`,
    );
  }
  const chosen = Object.entries(said).map(
    ([id, text]) => [id, matcher.rowCalled(text) as Enrolled] as const,
  );
  const matches = matcher.match(students, new Map(chosen));
  const replaced = new Set(named.map((text) => matcher.rowCalled(text)));

  const plan: Lists = { changes: [], unchanged: [], kept: [], withheld: [], unmatched: [] };
  for (const [
    index,
    { id, name, score, maxScore, untestedPoints = 0, provisional },
  ] of students.entries()) {
    const match = matches[index] as Match;
    const student = { id, name };
    if (!("rows" in match)) {
      plan.unmatched.push({
        student,
        reason: match.reason,
        candidates: match.candidates.slice(0, MOST_LISTED).map(rowOf),
      });
      continue;
    }
    for (const enrolled of match.rows) {
      const row = rowOf(enrolled);
      if (score === null || provisional || maxScore <= 0) {
        plan.withheld.push({ row, student, why: provisional ? "provisional" : "blank" });
        continue;
      }
      const points = roundPoints((score * column.max) / maxScore);
      const untested = roundPoints((untestedPoints * column.max) / maxScore);
      const from = enrolled.cells[column.index] ?? "";
      const entry = { row, student, from, to: written(points, gradebook), by: match.by, untested };
      const why = whyKept(from, enrolled);
      const isAsked =
        why !== "locked" && (replaced.has(enrolled) || (overwrite && why === "graded"));
      if (numberIn(from) === points) plan.unchanged.push(entry);
      else if (why && !isAsked) plan.kept.push({ ...entry, why });
      else plan.changes.push(entry);
    }
  }
  const heard = new Set<Enrolled>();
  for (const match of matches) {
    for (const row of "rows" in match ? match.rows : match.candidates) heard.add(row);
  }
  const absent = gradebook.students.filter((row) => !heard.has(row) && !isTestStudent(row));
  return ok({ column, max: column.max, ...plan, absent: absent.map(rowOf) });
}

type Lists = {
  [List in Exclude<keyof FillPlan, "column" | "max" | "absent">]: FillPlan[List][number][];
};

/** The export with a plan's changes, and every other byte as it was. */
export function fillGradebook(gradebook: Gradebook, { column, changes }: FillPlan): Uint8Array {
  const texts = new Map(changes.map(({ row, to }) => [row.key, to]));
  const edits = gradebook.students.flatMap(({ key, row }) => {
    const text = texts.get(key);
    return text === undefined ? [] : { row, column: column.index, text };
  });
  return withEdits(gradebook.bytes, gradebook.separator, edits);
}

function whyKept(cell: string, { locked }: Enrolled): FillPlan["kept"][number]["why"] | undefined {
  // Canvas writes N/A for a student who was not given the assignment.
  if (locked || /^n\/a$/i.test(cell)) return "locked";
  if (EXCUSED.test(cell)) return "excused";
  return UNGRADED.test(cell) ? undefined : "graded";
}

function written(points: number, { site, decimalMark }: Gradebook): string {
  return (site === "brightspace" ? String(points) : points.toFixed(2)).replace(".", decimalMark);
}

function rowOf({ key, name }: Enrolled): Row {
  return { key, name: name || key };
}

/** Canvas adds one for the teacher's own use. */
function isTestStudent({ name }: Enrolled): boolean {
  return /^(student, test|test student)$/i.test(name);
}

function listOf(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED;
  return [...names.slice(0, MOST_LISTED).map(quote), ...(rest > 0 ? [`${rest} more`] : [])].join(
    ", ",
  );
}
