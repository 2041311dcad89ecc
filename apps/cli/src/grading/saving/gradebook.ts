import { count, printable, quote, type Result } from "@pelman/core";
import {
  type FillPlan,
  fillGradebook,
  GRADEBOOK_LIMITS,
  type Gradable,
  planFill,
  readGradebook,
  SITE_NAMES,
} from "@pelman/gradebook";
import { type Command, InvalidArgumentError } from "commander";
import { listed, paired } from "../../flags/values.ts";
import { refusal, unwrapFrom } from "../../io/failure.ts";
import { readUpTo } from "../../io/reading.ts";

/** The flags that fill a course site's gradebook. */
export interface GradebookOptions {
  readonly gradebook?: string;
  readonly column?: string;
  readonly outOf?: number;
  readonly overwrite?: boolean;
  readonly overwriteRow?: readonly string[];
  readonly match?: Readonly<Record<string, string>>;
  readonly out?: string;
}

/** An export that has been read, and waits for the marks. */
export interface OpenGradebook {
  /** The filled export, and an account of it for the teacher to read before she uploads it. */
  fill(students: readonly Gradable[]): { readonly bytes: Uint8Array; readonly notes: string };
}

const HINTS: Readonly<Record<string, string>> = {
  "gradebook-columns": " Add --column NAME.",
  "gradebook-maximum": " Add --out-of POINTS.",
};
const WHY = {
  graded: "has a grade; --overwrite replaces it",
  excused: "is excused; --overwrite-row replaces that",
  locked: "cannot be graded on the site",
  blank: "has no mark",
  provisional: "has a provisional mark",
} as const;

/** Adds the flags of `GradebookOptions`, but for `--out`. */
export function gradebookOptions(command: Command): Command {
  return command
    .option("--gradebook <export>", "fill a course site's export, as gradebook.csv in --out")
    .option("--column <name>", "the column to fill, if the export has several")
    .option("--out-of <points>", "that column's maximum, if the export does not give it", points)
    .option("--match <id=row>", "say which row of the export is a student's", paired("ID=ROW"))
    .option("--overwrite", "replace the grades that the column has already")
    .option("--overwrite-row <row>", "replace one row's grade or excusal", listed);
}

/** Reads the export before any grading, so that a wrong file or column wastes none. */
export function openGradebook(options: GradebookOptions): OpenGradebook | undefined {
  const { gradebook: path, column, outOf, match: matches, overwriteRow = [] } = options;
  if (path === undefined) {
    if ((column ?? outOf ?? matches ?? options.overwrite ?? overwriteRow[0]) === undefined)
      return undefined;
    throw refusal("--column, --out-of, --match and --overwrite need --gradebook EXPORT.");
  }
  if (options.out === undefined)
    throw refusal("--gradebook needs --out DIR, to write the filled copy in.");
  const checked = <T>(result: Result<T>): T => {
    if (result.ok) return result.value;
    const { problem } = result;
    const message = problem.message + (HINTS[problem.code] ?? "");
    return unwrapFrom(path, { ok: false, problem: { ...problem, message } });
  };
  const gradebook = checked(readGradebook(readUpTo(path, GRADEBOOK_LIMITS.bytes)));
  const settings = {
    column,
    outOf,
    matches,
    overwrite: options.overwrite,
    overwriteRows: overwriteRow,
  };
  checked(planFill(gradebook, [], settings));
  return {
    fill(students) {
      const plan = checked(planFill(gradebook, students, settings));
      const strays = Object.keys(matches ?? {}).filter(
        (id) => !students.some((one) => one.id === id),
      );
      const lines = [
        `${SITE_NAMES[gradebook.site]}'s column ${quote(plan.column.title)}, out of ${plan.max}:`,
        ...accountOf(plan),
        ...strays.map((id) => `  --match was not used: no student has the ID ${quote(id)}.`),
      ];
      return { bytes: fillGradebook(gradebook, plan), notes: lines.map(printable).join("\n") };
    },
  };
}

function accountOf({ changes, unchanged, kept, withheld, unmatched, absent }: FillPlan): string[] {
  const who = ({ key, name }: FillPlan["absent"][number]): string =>
    key === name ? name : `${name} (${key})`;
  const part = (heading: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [`  ${heading}:`, ...lines.map((line) => `    ${line}`)];
  const entered = changes.map(({ row, student, from, to, by, untested }) => {
    const source = by === "name" && student.name !== row.name ? `, from ${student.name}` : "";
    const open = untested > 0 ? ` (${untested} more went untested)` : "";
    return `${who(row)}: ${from === "" ? "" : `${from} → `}${to}${source}${open}`;
  });
  const left = [
    ...kept.map(
      ({ row, from, to, why }) =>
        `${who(row)} ${WHY[why]} (there: ${from || "nothing"}; Pelman: ${to})`,
    ),
    ...withheld.map(({ row, why }) => `${who(row)} ${WHY[why]}`),
  ];
  const lost = unmatched.map(({ student, reason, candidates }) => {
    const maybe =
      candidates.length > 0 ? ` It may be ${candidates.slice(0, 5).map(who).join(" or ")}.` : "";
    return `${who({ key: student.id, name: student.name })}: ${reason}${maybe}`;
  });
  return [
    ...(changes.length > 0
      ? part(`${count(changes.length, "mark")} entered`, entered)
      : ["  No mark was entered."]),
    ...(unchanged.length > 0 ? [`  ${count(unchanged.length, "mark")} there already.`] : []),
    ...part(`${left.length} left as in the export`, left),
    ...part(`${lost.length} not matched; --match ID=ROW says who it is`, lost),
    ...part(`${absent.length} handed in nothing`, absent.map(who)),
  ];
}

function points(value: string): number {
  if (/^\d{1,8}(\.\d+)?$/.test(value.trim()) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError("Give a number above 0, such as 20 or 12.5.");
}
