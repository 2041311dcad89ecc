import { stemOf } from "../../files/upload.ts";
import { fold, isGeneric } from "../../roster/names.ts";
import { SITE_NAMES } from "../../roster/sites/site.ts";
import { type Account, groupBy, type SiteKey, type Student } from "../../roster/submission.ts";
import type { Enrolled } from "./read.ts";

/** Someone to find in an export. */
export interface Sought extends Pick<Student, "id" | "name"> {
  readonly account?: Account;
}

/** A student's row, or a team's rows; or else why there is none, and which it might be. */
export type Match =
  | { readonly rows: readonly Enrolled[]; readonly by: "id" | "name" | "choice" }
  | { readonly reason: string; readonly candidates: readonly Enrolled[] };

/** The rows that a name could mean, and those of them that it names in full or by an ID. */
interface Likeness {
  readonly possible: readonly Enrolled[];
  readonly proven: readonly Enrolled[];
  readonly by: "id" | "name";
}

const LONGEST_NAME = 200;
const MOST_WORDS = 8;

/** Finds students among the rows of an export. It never chooses between two. */
export class Matcher {
  readonly #site: SiteKey;
  readonly #rows: readonly Enrolled[];
  readonly #byId: Map<string, Enrolled[]>;
  readonly #byAlias: Map<string, Enrolled[]>;
  readonly #byName: Map<string, Enrolled[]>;
  readonly #byWord: Map<string, Enrolled[]>;
  readonly #byGroup: Map<string, Enrolled[]>;
  readonly #hasNames: boolean;

  constructor(site: SiteKey, rows: readonly Enrolled[]) {
    const index = (keysOf: (row: Enrolled) => readonly string[]): Map<string, Enrolled[]> => {
      const pairs = rows.flatMap((row) => [...new Set(keysOf(row))].map((key) => ({ key, row })));
      const groups = [...groupBy(pairs, ({ key }) => key)].filter(([key]) => key !== "");
      return new Map(groups.map(([key, group]) => [key, group.map(({ row }) => row)]));
    };
    this.#site = site;
    this.#rows = rows;
    this.#byId = index(({ id }) => [plainId(id)]);
    this.#byAlias = index(aliasesOf);
    this.#byName = index(({ name }) => spellingsOf(name));
    this.#byWord = index((row) => [...partsOf(row.name), ...aliasesOf(row)]);
    this.#byGroup = index(({ group = "" }) => [fold(group)]);
    this.#hasNames = rows.some(({ name }) => name !== "");
  }

  /** The one row that a teacher means by a key, a login or a name. */
  rowCalled(text: string): Enrolled | undefined {
    const keyed = this.#rows.filter(({ key }) => key === text);
    const rows =
      keyed.length > 0
        ? keyed
        : (this.#byId.get(plainId(text)) ?? this.#likeness(text, true).proven);
    return rows.length === 1 ? rows[0] : undefined;
  }

  /** A match for each student. `chosen` has the teacher's own, by the student's ID. */
  match(students: readonly Sought[], chosen: ReadonlyMap<string, Enrolled>): Match[] {
    const first = students.map((student): Match | Likeness => {
      const row = chosen.get(student.id);
      return row
        ? { rows: [row], by: "choice" }
        : (this.#byAccount(student) ?? this.#byLabel(student));
    });
    const claimed = new Set(
      first.flatMap((one) =>
        "rows" in one ? one.rows : "proven" in one && one.proven.length === 1 ? one.proven : [],
      ),
    );
    const matches = first.map((one) => ("proven" in one ? this.#settle(one, claimed) : one));

    const claims = matches.flatMap((match, index) =>
      "rows" in match
        ? match.rows.map((row) => ({ row, by: match.by, student: students[index] }))
        : [],
    );
    const claimants = groupBy(claims, ({ row }) => row);
    return matches.map((match, index) => {
      if (!("rows" in match)) return match;
      const rival = match.rows
        .flatMap((row) => claimants.get(row) ?? [])
        .find(
          ({ student, by }) =>
            student !== students[index] && (by === "choice" || match.by !== "choice"),
        );
      if (!rival) return match;
      return { reason: `${rival.student?.name} fits the same row.`, candidates: match.rows };
    });
  }

  /** A row that someone else has is no rival: `ada` is a login, if the other Ada has her own file. */
  #settle({ possible, proven, by }: Likeness, claimed: ReadonlySet<Enrolled>): Match {
    const named = new Set(proven);
    const candidates = possible.filter((row) => named.has(row) || !claimed.has(row));
    if (proven.length === 1 && candidates.length === 1) return { rows: proven, by };
    if (candidates.length > 1) return { reason: "The name fits more than one row.", candidates };
    if (candidates.length === 1) return { reason: "Only a part of the name fits.", candidates };
    const reason = this.#hasNames
      ? "No row has this name, login or number."
      : "The export has no names; export it again with first and last names.";
    return { reason, candidates };
  }

  /** By the site's own key. Brightspace's downloads have another number than its exports. */
  #byAccount({ account }: Sought): Match | undefined {
    if (account?.site !== this.#site) return undefined;
    const { site, id, name, number } = account;
    if (site === "brightspace") {
      const rows = this.#byAlias.get(plainId(number ?? "")) ?? [];
      const [row] = rows;
      return row && rows.length === 1 && mayBe(row, name) ? { rows, by: "id" } : undefined;
    }
    const rows = this.#byId.get(plainId(id)) ?? [];
    if (site === "moodle") {
      // A team's number is not a participant's, though it may equal one.
      const members = this.#byGroup.get(fold(name)) ?? [];
      if (members.length > 0) return { rows: members, by: "name" };
      if (rows[0] && !mayBe(rows[0], name)) {
        const reason = `Number ${id} has another name in this worksheet, which may be another assignment's.`;
        return { reason, candidates: this.#likeness(name, true).possible };
      }
    }
    if (rows.length === 1) return { rows, by: "id" };
    if (rows.length > 1) return { reason: `More than one row has the ID ${id}.`, candidates: rows };
    // Someone of the same name, under another ID, is another person.
    const reason = `No row has the ${SITE_NAMES[site]} ID ${id}.`;
    return { reason, candidates: this.#likeness(name, true).possible };
  }

  #byLabel({ id, name, account }: Sought): Likeness {
    if (account) {
      // A site gives the whole name, so a longer one is someone else's.
      const likeness = this.#likeness(name, true);
      return likeness.proven.length > 0 ? { ...likeness, possible: likeness.proven } : likeness;
    }
    const own = name.replace(/^.*[\\/]/s, "");
    const named = this.#likeness(own.replace(EXTENSION, ""), false);
    if (named.proven.length > 0 || id === name || id === stemOf(name)) return named;
    // The teacher gave it this ID, or else this name; they have to agree.
    const rows = (this.#byAlias.get(plainId(id)) ?? []).filter(
      (row) => isGeneric(own) || named.possible.includes(row),
    );
    return rows.length === 1 ? { possible: rows, proven: rows, by: "id" } : named;
  }

  /** Unless a name is `exact`, its words for the homework do not count: `hw3_ada_aardvark`. */
  #likeness(name: string, exact: boolean): Likeness {
    const all = partsOf(name);
    const personal = all.filter((part) => !isGeneric(part) && !/^\d{1,2}$/.test(part));
    for (const parts of exact || isGeneric(name) ? [all] : [all, personal]) {
      const whole = parts.join("");
      const aliased = this.#byAlias.get(parts === all ? plainId(name) : plainId(whole)) ?? [];
      const named = [whole, parts.toSorted().join(" ")].flatMap(
        (key) => this.#byName.get(key) ?? [],
      );
      const [first = [], ...rest] = parts
        .map((part) => this.#byWord.get(plainId(part)) ?? [])
        .sort((a, b) => a.length - b.length);
      const others = first.length > 0 ? rest.map((rows) => new Set(rows)) : [];
      const explained = first.filter((row) => others.every((rows) => rows.has(row)));
      const known = new Set(parts.flatMap((part) => this.#byAlias.get(plainId(part)) ?? []));
      const keyed = explained.filter((row) => known.has(row));
      const proven = [...new Set([...aliased, ...named, ...keyed])];
      const possible = [...new Set([...proven, ...explained])];
      if (possible.length > 0) return { possible, proven, by: named.length > 0 ? "name" : "id" };
    }
    return { possible: [], proven: [], by: "name" };
  }
}

/** The end of `ada.txt`, but not that of `ada.king`. */
const EXTENSION =
  /\.(txt|log|out|output|cast|jsonl|pyw?|ipynb|java|c|cc|cpp|js|ts|zip|pdf|docx?|rtf|md|html?)$/i;

/** A spreadsheet drops a number's leading zeros, and may add a separator or decimals. */
function plainId(id: string): string {
  const text = fold(id.slice(0, LONGEST_NAME)).replace(/^[#'=]+|"/g, "");
  if (!/^\d[\d.,\s]*$/.test(text)) return text;
  return text
    .replace(/[.,]0{1,2}$/, "")
    .replace(/\D/g, "")
    .replace(/^0+(?=\d)/, "");
}

/** `7.txt` is the seventh file sooner than the work of student 7. */
function aliasesOf({ aliases }: Enrolled): string[] {
  return aliases
    .flatMap((alias) => [alias, alias.replace(/@.*/s, "")])
    .filter((alias) => !/^\d{1,2}$/.test(alias))
    .map(plainId);
}

/** How a file's name has the letters that no accent can be taken off. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
};

function partsOf(name: string): string[] {
  const joined = fold(name.slice(0, LONGEST_NAME)).replace(
    /['’øłđıßæœ]/g,
    (letter) => PLAIN_LETTERS[letter] ?? "",
  );
  return joined.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A name's words in any order, and run together from any one of them on: `aardvarkada`. */
function spellingsOf(name: string): string[] {
  const parts = partsOf(name);
  const turns = parts
    .slice(0, MOST_WORDS)
    .map((_, start) => [...parts.slice(start), ...parts.slice(0, start)].join(""));
  return [parts.toSorted().join(" "), ...turns];
}

/** Whether a row's name bears out an ID. Blind marking leaves no name to compare. */
function mayBe(row: Enrolled, name: string): boolean {
  const [own, given] = [partsOf(row.name), partsOf(name)];
  const within = (a: string[], b: string[]): boolean => a.every((part) => b.includes(part));
  // A file's name may have lost the letters that are not ASCII, and so may an export.
  const ascii = (parts: string[]): string =>
    parts
      .map((part) => part.replace(/[^a-z]/g, ""))
      .sort()
      .join("");
  const isSame = ascii(own) !== "" && ascii(own) === ascii(given);
  return isSame || within(own, given) || within(given, own) || given[0] === "participant";
}
