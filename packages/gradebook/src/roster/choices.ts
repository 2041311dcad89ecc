import type { SiteKey } from "./submission.ts";

/** What a file or folder is: one student's, several students', or nobody's. */
export type Reading = "student" | "class" | "skip";

/** What a teacher has said about who is who. It is plain data, which a kept class stores. */
export interface Choices {
  /** Whose names these are, whatever they look like. */
  readonly layout?: SiteKey | "plain";
  /** By the path of a file or folder, or by the end of it. */
  readonly readings?: Readonly<Record<string, Reading>>;
  /** The IDs of rows in which each file or folder is another student's. */
  readonly splits?: readonly string[];
  /** From the ID of a row to that of the student whose work it is. */
  readonly merges?: Readonly<Record<string, string>>;
  /** From an ID to the name to show. */
  readonly renames?: Readonly<Record<string, string>>;
  /** The keys of ambiguities that were read rightly. */
  readonly settled?: readonly string[];
}

/** A place where the files can be grouped in more than one way. */
export interface Ambiguity {
  readonly key: string;
  /** The IDs of the rows that it concerns. */
  readonly students: readonly string[];
  /** How it was read, in a sentence. */
  readonly taken: string;
  readonly alternatives: readonly { readonly label: string; readonly choices: Choices }[];
}

/** Earlier choices, with later ones on top. */
export function withChoices(old: Choices, change: Choices): Choices {
  const union = (key: "splits" | "settled"): string[] => [
    ...new Set([...(old[key] ?? []), ...(change[key] ?? [])]),
  ];
  // To split a row that she merged is to take the merge back, and no more.
  const undone = new Set(
    change.splits?.filter((id) => Object.values(old.merges ?? {}).includes(id)),
  );
  const merges = Object.entries(old.merges ?? {}).filter(([, into]) => !undone.has(into));
  return {
    layout: change.layout ?? old.layout,
    readings: { ...old.readings, ...change.readings },
    splits: union("splits").filter((id) => !undone.has(id) || old.splits?.includes(id)),
    merges: { ...Object.fromEntries(merges), ...change.merges },
    renames: { ...old.renames, ...change.renames },
    settled: union("settled"),
  };
}

/** Whether a key of `readings` means this path. */
export function meansPath(key: string, path: string): boolean {
  const tidy = (text: string): string =>
    `/${text.normalize("NFC").replaceAll("\\", "/")}/`.replace(/\/(\.?\/)+/g, "/");
  return tidy(path).endsWith(tidy(key)) && (tidy(key) !== "/" || tidy(path) === "/");
}
