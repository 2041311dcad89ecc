import { fold } from "../../roster/names.ts";
import type { SiteKey } from "../../roster/submission.ts";

/** The text of each cell of a row. */
export type Cells = readonly string[];

/** A column that holds grades. */
export interface Column {
  /** Counted from 0. */
  readonly index: number;
  readonly heading: string;
  /** The heading, less what the site adds to the assignment's name. */
  readonly title: string;
  /** Its maximum, if the export gives one. */
  readonly max?: number;
}

/** Which columns of an export hold what. Each is counted from 0. */
export interface Format {
  readonly site: SiteKey;
  /** The first of these that is filled is a student's key. */
  readonly keys: readonly number[];
  /** Logins, e-mail addresses and the school's own numbers. */
  readonly aliases: readonly number[];
  /** The whole name, or else the first name and the last. */
  readonly names: readonly number[];
  readonly group?: number;
  /** It says no where a grade is locked. */
  readonly changeable?: number;
  /** Those that take points. */
  readonly columns: readonly Column[];
}

const HEADINGS = {
  first: /^(first ?name|given name|nombre|prenom|vorname|nome|voornaam)$/,
  last: /^(last ?name|surname|apellidos?|nom( de famille)?|nachname|sobrenome|achternaam)$/,
  whole:
    /^(student( name)?|(full )?name|nombre completo|nom complet|vollstandiger name|nome completo)$/,
  username: /^(user ?name|nombre de usuario|nom d.utilisateur|benutzername|gebruikersnaam)$/,
  alias:
    /^(sis (user|login) id|integration id|student id|id number|user ?name)$|mail|corre[io]|courriel/,
};
const PARTICIPANT = /^\D+\d+$/;

/** The format that has this row of headings, above these rows. */
export function formatOf(headings: Cells, below: readonly Cells[]): Format | undefined {
  const plain = headings.map((heading) => fold(heading).replace(/[\s_]+/g, " "));
  const find = (pattern: RegExp): number[] =>
    plain.flatMap((heading, index) => (pattern.test(heading) ? index : []));
  const parts = [...find(HEADINGS.first).slice(0, 1), ...find(HEADINGS.last).slice(0, 1)];
  const names = parts.length === 2 ? parts : find(HEADINGS.whole).slice(0, 1);
  const table = { headings, below, find, common: { names, aliases: find(HEADINGS.alias) } };
  return brightspace(table) ?? blackboard(table) ?? canvas(table) ?? moodle(table);
}

interface Table {
  readonly headings: Cells;
  readonly below: readonly Cells[];
  /** The columns whose heading, in small letters, is like this. */
  find(pattern: RegExp): number[];
  readonly common: Pick<Format, "names" | "aliases">;
}

/** `PyMatch (5501)`, with its maximum in a row of its own that has no ID. */
function canvas({ headings, below, find, common }: Table): Format | undefined {
  const [id] = find(/^id$/);
  const [section] = find(/^section$/);
  if (id === undefined || section === undefined || common.names.length === 0) return undefined;
  const unkeyed = below.filter((cells) => !cells[id]);
  const [name = 0] = common.names.toSorted();
  const points =
    unkeyed.find((cells) => cells.some((cell) => /^points\s+possible$/i.test(cell))) ??
    below.slice(0, 2).find((cells) => !cells[id] && cells[name]);
  const columns = headings.flatMap((heading, index) => {
    const [, title] = /^(.*\S)\s*\(\d+\)$/s.exec(heading) ?? [];
    const max = numberIn(points?.[index] ?? "");
    const isTotal = points?.[index]?.startsWith("(");
    if (isTotal || (title === undefined && max === undefined)) return [];
    return { index, heading, title: title ?? heading, max };
  });
  return { site: "canvas", keys: [id], ...common, columns };
}

/** One assignment's worksheet. Its headings are in the teacher's language, but their order is fixed. */
function moodle({ headings, below, find, common }: Table): Format | undefined {
  const [named] = find(/^identifier$/);
  const key = named ?? 0;
  const rows = below.filter((cells) => PARTICIPANT.test(cells[key] ?? ""));
  const maximumIn = (index: number): number | undefined => {
    const numbers = new Set(rows.flatMap((cells) => numberIn(cells[index] ?? "") ?? []));
    return numbers.size === 1 ? [...numbers][0] : undefined;
  };
  let [grade] = find(/^grade$/);
  let [maximum] = find(/^maximum grade$/);
  let [changeable] = find(/^grade can be changed$/);
  if (named === undefined) {
    const words = new Set(rows.map((cells) => cells[key]?.replace(/\d+/, "")));
    // The last two headings of every worksheet end in brackets: (submission) and (grade).
    if (words.size !== 1 || find(/\)$/).length < 2) return undefined;
    maximum = headings.findLastIndex(
      (_, index) => maximumIn(index) !== undefined && rows.every((cells) => cells[index]),
    );
    [grade, changeable] = [maximum - 1, maximum + 1];
    const around = rows.map((cells) => cells.slice(grade));
    const isGraded = ([points = "", , yes = ""]: Cells): boolean =>
      /^[\d.,]*$/.test(points) && /^\p{L}+$/u.test(yes);
    if (!around.every(isGraded)) return undefined;
  }
  if (grade === undefined || grade < 0) return undefined;
  const heading = headings[grade] as string;
  const max = maximum === undefined ? undefined : maximumIn(maximum);
  const columns =
    find(/^scale$/).length > 0 ? [] : [{ index: grade, heading, title: heading, max }];
  const [group] = find(/^(group|grupo|groupe|gruppe)$/);
  return { site: "moodle", keys: [key], ...common, group, changeable, columns };
}

/** `PyMatch [Total Pts: 100 Score] |700123`. */
function blackboard({ headings, find, common }: Table): Format | undefined {
  if (find(/\]\s*\|\s*\d+$/).length === 0) return undefined;
  const columns = headings.flatMap((heading, index) => {
    const [, title, inside = ""] = /^(.*?)\s*\[([^[\]]*)\]\s*\|\s*\d+$/s.exec(heading) ?? [];
    // A total is "up to" its points, and these kinds of column would not read a number as points.
    if (title === undefined || /up to|percent|letter|text|complete/i.test(inside)) return [];
    return { index, heading, title, max: numberIn(/\d[\d.,]*/.exec(inside)?.[0] ?? "") };
  });
  const keys = find(HEADINGS.username);
  return keys.length > 0 ? { site: "blackboard", keys, ...common, columns } : undefined;
}

/** `PyMatch Points Grade <Numeric MaxPoints:100>`. */
function brightspace({ headings, find, common }: Table): Format | undefined {
  const keys = [...find(/^org ?defined ?id$/), ...find(HEADINGS.username)];
  if (keys.length === 0 || find(/^end.of.line indicator$| points grade\b/).length === 0) {
    return undefined;
  }
  const columns = headings.flatMap((heading, index) => {
    const [, title, inside = ""] = /^(.*\S)\s+Points\s+Grade\s*(<.*>)?$/is.exec(heading) ?? [];
    const max = numberIn(/Max\s*Points:\s*([\d.,]+)/i.exec(inside)?.[1] ?? "");
    return title === undefined ? [] : { index, heading, title, max };
  });
  return { site: "brightspace", keys, ...common, columns };
}

/** A number as any country writes it. `1,000` and `1.000` could each be one or a thousand. */
export function numberIn(text: string): number | undefined {
  if (/^\d(?:[.,]\d+)?e[+-]?\d\d?$/i.test(text)) return Number(text.replace(",", "."));
  const [, whole, fraction = "0"] =
    /^(\d+|\d{1,3}(?:[.,'’\s]\d{3})+)(?:[.,](\d+))?$/.exec(text) ?? [];
  if (whole === undefined || /^[1-9]\d{0,2}[.,](?:\d{3})$/.test(text)) return undefined;
  return Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}
