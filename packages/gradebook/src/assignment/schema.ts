import { quote, type Size } from "@pelman/core";
import { ASSIGNMENTS, type GameName } from "@pelman/verifier";
import * as v from "valibot";
import { MOST_POINTS, pointsIn } from "../mark/rubric.ts";
import { helpWith } from "../mark/spelling.ts";
import { QUOTE_IT } from "./document.ts";
import { KEYS } from "./entries.ts";

const GAMES = Object.keys(ASSIGNMENTS) as GameName[];
const SIZE = /^(\d{1,9}) *(?:[x×*]|by) *(\d{1,9})$/i;
const MOST_LINES = 100;

/** What a file without a game is told. */
export const NO_GAME = 'The assignment names no game; write "game: pairs" or "game: pymatch".';

function isMapping(value: unknown): value is Record<string, unknown> {
  return value instanceof Object && !Array.isArray(value);
}

/** The message for a value that is not of this form. */
function mustBe(form: string): (issue: { readonly input: unknown }) => string {
  return ({ input }) => {
    if (isMapping(input) && Object.values(input).every((value) => value === null)) return QUOTE_IT;
    const kind = isMapping(input) ? "a mapping; put text with a colon in quotes" : "a list";
    return `Here belongs ${form}, not ${input instanceof Object ? kind : quote(String(input ?? ""))}.`;
  };
}

/** A list, for which one text may stand. */
function listOf<Item>(
  item: v.GenericSchema<string, Item>,
  split = (one: string): string[] => [one],
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.unknown(),
    v.transform((value) =>
      Array.isArray(value) ? value : typeof value === "string" ? split(value) : [value],
    ),
    v.array(item),
    v.maxLength(MOST_LINES, `A list is limited to ${MOST_LINES} items.`),
  );
}

function text(form: string): v.GenericSchema<string> {
  return v.pipe(
    v.string(mustBe(form)),
    v.regex(
      /^(?:[\t\n]|\P{Cc})*$/u,
      "This text has a control character; a backslash in double quotes starts one, so write it twice.",
    ),
  );
}

/** Each item has its own lines, so that a fault in one is reported where that item is. */
const LINES = listOf(
  v.pipe(
    text("a line to type"),
    v.transform((typed) => typed.replace(/\n$/, "").split("\n")),
  ),
);

const BOARD = v.pipe(
  v.string(mustBe("a size such as 4x4")),
  v.trim(),
  v.regex(SIZE, mustBe("a size such as 4x4")),
  v.transform((size): Size => {
    const [, rows, cols] = SIZE.exec(size) ?? [];
    return { rows: Number(rows), cols: Number(cols) };
  }),
);

const COMMAND = v.pipe(
  text("a shell command"),
  v.trim(),
  v.nonEmpty("The command is empty; give one, or leave the key out."),
);

const notPoints = mustBe(`a plain number of points from 0 to ${MOST_POINTS}`);
const POINTS = v.pipe(
  v.custom<object>(isMapping, mustBe("a mapping such as {deal: 20}")),
  v.check(
    (points) => !Object.keys(points).some((name) => /:\d/.test(name)),
    'Put a space after each colon, as in "deal: 20".',
  ),
  v.transform((points) => new Map(Object.entries(points))),
  v.map(
    v.string(),
    v.pipe(
      v.string(notPoints),
      v.transform((points) => pointsIn(points.trim())),
      v.number(notPoints),
      v.minValue(0, notPoints),
      v.maxValue(MOST_POINTS, notPoints),
      // -0 passes for a number from 0 up.
      v.transform(Math.abs),
    ),
  ),
);

const notBase = mustBe("0 or 1");

const notSwitch = mustBe("true or false");
const SWITCH = v.pipe(
  v.string(notSwitch),
  v.regex(/^(?:true|yes|on|false|no|off)$/i, notSwitch),
  v.transform((word) => /^(?:true|yes|on)$/i.test(word)),
);

/** The form of each key, whatever the game. A key with no value is as if left out. */
export const SCHEMA = v.pipe(
  v.custom<Record<string, unknown>>(
    isMapping,
    'An assignment has a key, a colon and a value on each line, as in "game: pairs".',
  ),
  v.rawCheck(({ dataset: { value }, addIssue }) => {
    const input = isMapping(value) ? value : {};
    for (const key of Object.keys(input).filter((name) => !KEYS.some((known) => known === name))) {
      addIssue({
        message: `There is no key ${quote(key)}. ${helpWith(key, KEYS, "keys")}`,
        path: [{ type: "object", origin: "key", input, key, value: input[key] }],
      });
    }
  }),
  v.object(
    {
      game: v.pipe(
        v.string(NO_GAME),
        v.trim(),
        v.toLowerCase(),
        v.picklist(
          GAMES,
          ({ input }) =>
            `There is no game ${quote(String(input))}. ${helpWith(String(input), GAMES, "games")}`,
        ),
      ),
      setup: v.nullish(LINES),
      args: v.nullish(listOf(text("an argument"), (line) => line.split(/\s+/).filter(Boolean))),
      sizes: v.nullish(
        v.pipe(
          listOf(BOARD, (line) => line.split(/[,;]|(?<=\d) +(?=\d)/)),
          v.nonEmpty("The list of sizes is empty; give one, or leave the key out."),
        ),
      ),
      pick: v.nullish(LINES),
      turn: v.nullish(LINES),
      base: v.nullish(v.pipe(v.string(notBase), v.regex(/^[01]$/, notBase), v.transform(Number))),
      build: v.nullish(COMMAND),
      run: v.nullish(COMMAND),
      suspects: v.nullish(SWITCH),
      points: v.nullish(POINTS),
    },
    NO_GAME,
  ),
);

/** A file whose keys each have the right form. They may yet be at odds with each other. */
export type Draft = v.InferOutput<typeof SCHEMA>;
