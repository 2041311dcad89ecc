import type { Item, PassedOver } from "../files/upload.ts";
import type { Ambiguity, Choices } from "./choices.ts";
import { personIn } from "./names.ts";
import { entrantsOf, regrouped } from "./regroup.ts";
import { type Doubt, Sorter } from "./sorter.ts";
import { type Entrant, filesIn, groupBy, type Submission } from "./submission.ts";

/** Who handed in what. Every file given is under a student, or is passed over. */
export interface Roster {
  readonly students: readonly Entrant[];
  readonly passedOver: readonly PassedOver[];
  /** Those that the teacher has not settled. */
  readonly ambiguities: readonly Ambiguity[];
  /** The paths and IDs in her choices that mean nothing here. */
  readonly unused: readonly string[];
}

/** What is known of some uploads, beside their names. */
export interface RosterOptions {
  /** What will build and start each program, if it is not Python. */
  readonly command?: string;
  readonly choices?: Choices;
}

/** More rows than this with one name are numbered, as `kid1` to `kid30` are. */
const MOST_NAMESAKES = 6;

/**
 * Sorts files, folders and zips into students, in the order given. In doubt it keeps files apart,
 * and says so: a teacher notices two rows for one student, but not one row for two.
 */
export function readRoster(given: readonly Item[], options: RosterOptions = {}): Roster {
  const { command, choices = {} } = options;
  const { submissions, passedOver, doubts, used } = new Sorter(given, choices, command);
  const found = entrantsOf(submissions);
  const students = regrouped(found, choices);

  const { readings = {}, splits = [], merges = {}, renames = {}, settled = [] } = choices;
  const unmerged = splits.length > 0 ? regrouped(found, { splits }) : [];
  const ids = new Set([...found, ...unmerged, ...students].map(({ id }) => id));
  const ambiguities = [...withRows(doubts, students, splits), ...namesakesAmong(students)];
  return {
    students,
    passedOver: [...passedOver, ...repeatedIn(submissions, found)],
    ambiguities: ambiguities.filter(({ key }) => !settled.includes(key)),
    unused: [
      ...Object.keys(readings).filter((key) => !used.has(key)),
      ...[...splits, ...Object.keys(merges), ...Object.keys(renames)].filter((id) => !ids.has(id)),
    ],
  };
}

/** The files of attempts that came twice, and count once. */
function repeatedIn(
  submissions: readonly Submission[],
  students: readonly Entrant[],
): PassedOver[] {
  const counted = new Set(students.flatMap(({ attempts }) => attempts.map(({ files }) => files)));
  const reason = "The same attempt is in another download.";
  return submissions
    .flatMap(({ files }) => (counted.has(files) ? [] : files))
    .map(({ item: { name, path } }) => ({ name, path, reason, clutter: true }));
}

function withRows(
  doubts: readonly Doubt[],
  students: readonly Entrant[],
  splits: readonly string[],
): Ambiguity[] {
  if (doubts.length === 0) return [];
  const owned = students.flatMap(({ id, attempts }) =>
    attempts.flatMap(({ files }) => files.map(({ item }) => ({ id, item }))),
  );
  const owners = groupBy(owned, ({ item }) => item);
  return [...new Map(doubts.map((doubt) => [doubt.key, doubt])).values()].flatMap(
    ({ items, row, ...doubt }) => {
      if (row !== undefined && splits.includes(row)) return [];
      const files = items.flatMap((item) => filesIn(item));
      const ids = files.flatMap(({ item }) => owners.get(item) ?? []).map(({ id }) => id);
      return { ...doubt, students: [...new Set(ids)] };
    },
  );
}

/** Rows that may be one student's: `ada.txt` and `late/ada.txt`, or `ada_1.txt` and `ada_2.txt`. */
function namesakesAmong(students: readonly Entrant[]): Ambiguity[] {
  const people = groupBy(students, ({ attempts: [first], account, name }) =>
    account ? `${account.site}/${account.id}` : personIn(first?.origin?.name ?? name).join(" "),
  );
  return [...people]
    .filter(([person, { length }]) => person !== "" && length > 1 && length <= MOST_NAMESAKES)
    .map(([, rows]) => {
      const ids = rows.toSorted((a, b) => Number(a.late) - Number(b.late)).map(({ id }) => id);
      const [into = "", ...others] = ids;
      const merges = Object.fromEntries(others.map((id) => [id, into]));
      return {
        key: `namesakes:${ids.join("|")}`,
        students: ids,
        taken: `${rows.map(({ name }) => name).join(" and ")} are named alike, and are read as different students.`,
        alternatives: [{ label: "They are one student's", choices: { merges } }],
      };
    });
}
