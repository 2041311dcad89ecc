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
import type { Assignment, GameName, Rule } from "@pelman/verifier";
import { helpWith, nearestName } from "./spelling.ts";

/** A rule that can carry points. A transcript's own form is no part of the assignment. */
export type GradedRule = Exclude<Rule, "transcript">;

/** The points for each rule that the game has, and for the two parts of a played game. */
export type Rubric = RulePoints & Readonly<Record<"found" | "par", number>>;

type RulePoints = Readonly<Partial<Record<GradedRule, number>>>;

/** What each game gives for its rules, in the order that reports list them. */
export const RULE_POINTS: Readonly<Record<GameName, RulePoints>> = {
  pymatch: {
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
  },
  pairs: {
    shape: 10,
    deal: 15,
    reveal: 15,
    complete: 15,
    cover: 15,
    repick: 15,
    win: 10,
    runs: 5,
    "bad-input": 0,
  },
};

/** 100 points for a program or a log, and 100 for a played game. */
export const DEFAULT_RUBRIC: Rubric = { ...RULE_POINTS.pymatch, found: 70, par: 30 };

/** The points that an assignment gives: its game's, but for those that it sets. */
export function rubricOf({ game, points }: Assignment): Rubric {
  const { found, par } = DEFAULT_RUBRIC;
  return { ...RULE_POINTS[game], ...points, found, par };
}

/** The largest rubric file that is read. */
export const RUBRIC_BYTES = 2 ** 20;

/** The most that one rule may carry. */
export const MOST_POINTS = 1_000_000;

/** A name and its points, as the file has them. */
interface Setting {
  readonly name: string;
  readonly points: unknown;
  readonly line?: number;
}

/**
 * Reads the points that differ from `base`: a JSON object, or a name and a number on each
 * line, as an editor or a spreadsheet saves them. `formatRubric` writes what this reads.
 */
export function parseRubric(bytes: Uint8Array, base = DEFAULT_RUBRIC): Result<Rubric> {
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
    const problem = problemWith(setting, base, changes);
    if (problem) return { ok: false, problem: { ...problem, line: setting.line } };
    // -0 passes for a number from 0 up.
    changes[setting.name] = Math.abs(setting.points as number);
  }
  return ok({ ...base, ...changes });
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
  return above.some(({ name }) => nearestName(name, Object.keys(DEFAULT_RUBRIC)))
    ? settings
    : settings.slice(heading + 1);
}

/** Much of the world writes 2,5. But 1,000 and 1.000 could each be one point or a thousand. */
export function pointsIn(text: string): number | string {
  const plain = /^[+-]?(\d+([.,]\d+)?|\.\d+)(e[+-]?\d+)?$/i.test(text);
  return plain && !/^\+?[1-9]\d{0,2}[.,]\d{3}$/.test(text) ? Number(text.replace(",", ".")) : text;
}

function nameIn(text: string): string {
  return text.trim().toLowerCase();
}

function problemWith(
  { name, points }: Setting,
  base: Rubric,
  earlier: object,
): Problem | undefined {
  if (!Object.hasOwn(base, name)) {
    const help = helpWith(name, Object.keys(base));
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
