import { inOrder, isProvisional, type Row, type Summary } from "@pelman/gradebook";

/** Which students are listed, and in what order. */
export interface Query {
  readonly search: string;
  /** A filter's key. */
  readonly filter: string;
  readonly order: keyof typeof ORDERS;
}

/** A way to narrow the list. */
export interface Filter {
  readonly key: string;
  readonly label: string;
  readonly admits: (row: Row) => boolean;
}

/** The orders that a list can be in. Students with no mark come first in both of those by marks. */
export const ORDERS = { name: "Name", lowest: "Lowest mark", highest: "Highest mark" } as const;

/** The whole class, by name. */
export const EVERYONE: Query = { search: "", filter: "all", order: "name" };

const STANDINGS: readonly Filter[] = [
  { key: "all", label: "Everyone", admits: () => true },
  { key: "blank", label: "No mark", admits: ({ score }) => score === null },
  { key: "provisional", label: "Provisional", admits: isProvisional },
  { key: "late", label: "Late", admits: ({ late }) => late },
  { key: "yours", label: "With your word", admits: ({ teacher }) => teacher !== undefined },
  { key: "attempts", label: "Several attempts", admits: ({ attempts }) => attempts.length > 1 },
  { key: "similar", label: "Similar to another", admits: ({ similar }) => similar !== undefined },
  { key: "full", label: "Full marks", admits: ({ score, maxScore }) => score === maxScore },
];

/** The filters for a class: by standing, and then by each rule that someone fails. */
export function filtersFor({ mostFailed }: Pick<Summary, "mostFailed">): Filter[] {
  const faults = mostFailed.map(({ rule }) => ({
    key: rule,
    label: `Fails ${rule}`,
    admits: (row: Row) => row.ruleMarks.some((one) => one.rule === rule && one.status === "failed"),
  }));
  return [...STANDINGS, ...faults];
}

/** The rows that answer a query. Each word of a search is looked for in names, IDs, files and comments. */
export function rowsFor(rows: readonly Row[], query: Query, filters: readonly Filter[]): Row[] {
  const admits = filters.find(({ key }) => key === query.filter)?.admits ?? (() => false);
  const words = fold(query.search)
    .split(/[\s,]+/)
    .filter(Boolean);
  const found = inOrder(rows.filter((row) => admits(row) && hasAll(row, words)));
  if (query.order === "name") return found;
  const sign = query.order === "lowest" ? 1 : -1;
  const rank = ({ score, maxScore }: Row): number =>
    score === null ? -2 : (sign * score) / (maxScore || 1);
  return found.sort((a, b) => rank(a) - rank(b));
}

function hasAll({ id, name, attempt, teacher }: Row, words: readonly string[]): boolean {
  if (words.length === 0) return true;
  const text = fold(
    [id, name, teacher?.comment, ...attempt.files.map((one) => one.name)].join(" "),
  );
  return words.every((word) => text.includes(word));
}

/** Nobody should have to type an accent to find a name. */
function fold(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
