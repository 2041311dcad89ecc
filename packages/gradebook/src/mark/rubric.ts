import {
  binaryKind,
  decodeText,
  fail,
  formatMiB,
  ok,
  type Problem,
  quote,
  type Result,
} from "@pelman/core";
import type { Rule } from "@pelman/verifier";

/** A rule that can carry points. A transcript's own form is no part of the assignment. */
export type GradedRule = Exclude<Rule, "transcript">;

/** The points for each rule of a program or log, and for the two parts of a played game. */
export type Rubric = Readonly<Record<GradedRule | "found" | "par", number>>;

const RULE_POINTS: Readonly<Record<GradedRule, number>> = {
  shape: 10,
  deal: 15,
  reveal: 15,
  count: 10,
  complete: 15,
  cover: 12,
  redraw: 3,
  repick: 10,
  win: 5,
  runs: 5,
  wording: 0,
  layout: 0,
  "bad-input": 0,
  symbols: 0,
};

/** The rules that can carry points, in the order that reports list them. */
export const GRADED_RULES = Object.keys(RULE_POINTS) as readonly GradedRule[];

/** 100 points for a program or a log, and 100 for a played game. */
export const DEFAULT_RUBRIC: Rubric = { ...RULE_POINTS, found: 70, par: 30 };

/** The largest rubric file that is read. */
export const RUBRIC_BYTES = 2 ** 20;

const MOST_POINTS = 1_000_000;

/** A name and its points, as the file has them. */
interface Setting {
  readonly name: string;
  readonly points: unknown;
  readonly line?: number;
}

/**
 * Reads the points that differ from the default: a JSON object, or a name and a number on each
 * line, as an editor or a spreadsheet saves them. `formatRubric` writes what this reads.
 */
export function parseRubric(bytes: Uint8Array): Result<Rubric> {
  if (bytes.length > RUBRIC_BYTES) {
    return fail(
      "rubric-too-large",
      `The rubric is larger than the limit of ${formatMiB(RUBRIC_BYTES)}.`,
    );
  }
  const kind = binaryKind(bytes);
  if (kind) return fail("rubric-binary", `The rubric is ${kind}; save it as plain text or CSV.`);

  const text = decodeText(bytes);
  const settings = /^\s*[{[]/.test(text) ? jsonSettings(text) : ok(lineSettings(text));
  if (!settings.ok) return settings;
  if (settings.value.length === 0 && text.trim()[0] !== "{") {
    return fail("rubric-empty", 'The rubric sets no points; write a line such as "deal: 20".');
  }

  const changes: Partial<Record<string, number>> = {};
  for (const setting of settings.value) {
    const problem = problemWith(setting, changes);
    if (problem) return { ok: false, problem: { ...problem, line: setting.line } };
    // -0 passes for a number from 0 up.
    changes[setting.name] = Math.abs(setting.points as number);
  }
  return ok({ ...DEFAULT_RUBRIC, ...changes });
}

/** To hundredths, so that 0.1 + 0.2 points reads as 0.3. */
export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}

/** A rubric in full, as JSON on one line. */
export function formatRubric(rubric: Rubric): string {
  return JSON.stringify(rubric);
}

function jsonSettings(text: string): Result<Setting[]> {
  let json: object;
  try {
    json = JSON.parse(text);
  } catch {
    return fail("rubric-json", 'The rubric is not valid JSON; it should look like {"deal": 20}.');
  }
  if (Array.isArray(json)) {
    return fail("rubric-json", 'The rubric is a list; it should look like {"deal": 20}.');
  }
  return ok(
    Object.entries(json).map(([name, points]) => ({
      name: nameIn(name),
      points: typeof points === "string" ? pointsIn(points) : points,
    })),
  );
}

function lineSettings(text: string): Setting[] {
  const settings = text.split(/\r\n?|\n/).flatMap((whole, index): Setting[] => {
    const line = whole.replace(/#.*/, "").replaceAll('"', "").trim();
    const words = line.split(/[\s:=;|]+|(?<!\d),|,(?!\d)/).filter(Boolean);
    const [name, ...rest] = words;
    if (name === undefined || /^(---|sep=.)$/.test(line)) return [];
    // Words after the points are a remark. More numbers leave it open which is meant.
    const numbers = /^\p{L}/u.test(rest[1] ?? "") ? rest.slice(0, 1) : rest;
    const value = numbers.join(" ");
    const columns = /^[^,]*,\d+,\d/.test(whole);
    return [{ name: nameIn(name), points: columns ? value : pointsIn(value), line: index + 1 }];
  });
  // A spreadsheet may have a row of headings, and a title above that.
  const heading = settings.findIndex(
    ({ name, points }) => /^(rules?|name)$/.test(name) && typeof points === "string",
  );
  const above = settings.slice(0, Math.max(0, heading));
  return above.some(({ name }) => nearName(name)) ? settings : settings.slice(heading + 1);
}

function nearName(typed: string): string | undefined {
  return Object.keys(DEFAULT_RUBRIC).find((name) => isSlipFor(typed, name));
}

/** Much of the world writes 2,5. But 1,000 and 1.000 could each be one point or a thousand. */
function pointsIn(text: string): number | string {
  const plain = /^[+-]?(\d+([.,]\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(text);
  return plain && !/^\+?[1-9]\d{0,2}[.,]\d{3}$/.test(text) ? Number(text.replace(",", ".")) : text;
}

function nameIn(text: string): string {
  return text.trim().toLowerCase();
}

function problemWith({ name, points }: Setting, earlier: object): Problem | undefined {
  if (!Object.hasOwn(DEFAULT_RUBRIC, name)) {
    const names = Object.keys(DEFAULT_RUBRIC);
    const near = nearName(name);
    const help = near ? `Did you mean "${near}"?` : `The names are ${names.join(", ")}.`;
    return { code: "rubric-rule", message: `There is no rule ${quote(name)}. ${help}` };
  }
  if (Object.hasOwn(earlier, name)) {
    return { code: "rubric-twice", message: `"${name}" is given points twice; keep one.` };
  }
  if (typeof points === "number" && points >= 0 && points <= MOST_POINTS) return undefined;
  const given = points instanceof Object ? "a list or an object" : quote(String(points));
  return {
    code: "rubric-points",
    message: `The points for "${name}" must be a plain number from 0 to ${MOST_POINTS}, not ${given}.`,
  };
}

/** Whether leaving out at most a letter of each makes them equal: a swap, a slip or a gap. */
function isSlipFor(typed: string, name: string): boolean {
  if (Math.abs(typed.length - name.length) > 1) return false;
  const shortened = (word: string): string[] => [
    word,
    ...Array.from(word, (_, index) => word.slice(0, index) + word.slice(index + 1)),
  ];
  return shortened(typed).some((word) => shortened(name).includes(word));
}
