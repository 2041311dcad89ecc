import { RULE_NAMES, rulesOf } from "@pelman/verifier";
import * as v from "valibot";
import type { FiledFinding } from "../../mark/judgement.ts";
import { MOST_POINTS } from "../../mark/rubric.ts";
import { CLASS_LIMITS } from "../limits.ts";
import type { Handing, KeptResult, Regrouping, Settings } from "../records.ts";

// Version 1, which every later release must open: a key may be added, but none taken away or changed.

/** A check for each key, so that one cannot be added to what is stored and go unchecked. */
type Every<Stored> = Record<keyof Stored, v.GenericSchema>;

const TEXT = v.string();
const TEXTS = v.array(TEXT);
const MAYBE_TEXT = v.optional(TEXT);
const FLAG = v.optional(v.literal(true));
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const AMOUNT = v.pipe(v.number(), v.finite(), v.minValue(0));
const POINTS = v.pipe(AMOUNT, v.maxValue(MOST_POINTS));
const RULE = v.picklist(RULE_NAMES);
const SITE = v.picklist(["canvas", "moodle", "blackboard", "brightspace"]);
const PLACE = { name: TEXT, path: TEXT };

const CHOICES = v.object({
  layout: v.optional(v.union([SITE, v.literal("plain")])),
  readings: v.optional(v.record(TEXT, v.picklist(["student", "class", "skip"]))),
  splits: v.optional(TEXTS),
  merges: v.optional(v.record(TEXT, TEXT)),
  renames: v.optional(v.record(TEXT, TEXT)),
  settled: v.optional(TEXTS),
  apart: v.optional(TEXTS),
} satisfies Every<Regrouping>);

const SETTINGS = v.object({
  // It has the form of an assignment's own file, and is checked as one.
  assignment: v.nullish(v.object({})),
  rubric: v.nullish(
    v.pipe(
      v.record(v.picklist([...RULE_NAMES, "found", "par"]), POINTS),
      v.check((rubric) => "found" in rubric && "par" in rubric),
    ),
  ),
  counts: v.nullish(v.picklist(["latest", "best"])),
  seed: v.nullish(v.pipe(v.number(), v.safeInteger())),
  timeout: v.nullish(v.pipe(AMOUNT, v.gtValue(0), v.maxValue(3600))),
  build: v.nullish(TEXT),
  run: v.nullish(TEXT),
  symbols: v.nullish(TEXTS),
  symbolText: v.nullish(TEXT),
  starter: v.nullish(v.array(v.object({ name: TEXT, text: TEXT }))),
  choices: v.nullish(CHOICES),
  suspects: v.nullish(v.boolean()),
  title: v.nullish(TEXT),
} satisfies Every<Settings>);

const FILE_KEYS = {
  kind: v.literal("file"),
  ...PLACE,
  size: COUNT,
  sha256: v.pipe(TEXT, v.regex(/^[0-9a-f]{64}$/)),
};
const FILE: v.GenericSchema = v.object({
  ...FILE_KEYS,
  beside: v.optional(v.array(v.lazy(() => FILE))),
});
const OBSTACLE = v.object({ kind: v.literal("obstacle"), ...PLACE, reason: TEXT });
const PASSED_OVER = v.array(v.object({ ...PLACE, reason: TEXT, clutter: FLAG }));
const ITEM: v.GenericSchema = v.union([
  FILE,
  OBSTACLE,
  v.object({
    kind: v.literal("folder"),
    ...PLACE,
    items: v.array(v.lazy(() => ITEM)),
    passedOver: PASSED_OVER,
  }),
]);

const HANDING = v.object({
  id: TEXT,
  name: TEXT,
  late: v.boolean(),
  time: MAYBE_TEXT,
  account: v.optional(
    v.object({
      site: SITE,
      id: TEXT,
      name: TEXT,
      number: MAYBE_TEXT,
      fileId: MAYBE_TEXT,
      prefix: MAYBE_TEXT,
    }),
  ),
  files: v.array(v.object({ name: TEXT, alias: MAYBE_TEXT, item: v.union([FILE, OBSTACLE]) })),
  hidden: TEXTS,
  shared: v.array(FILE),
  origin: v.optional(v.object(PLACE)),
  notes: TEXTS,
} satisfies Every<Handing>);

const BATCH = v.object({
  items: v.array(ITEM),
  handings: v.array(HANDING),
  passedOver: PASSED_OVER,
  ambiguities: v.array(
    v.object({
      key: TEXT,
      students: TEXTS,
      taken: TEXT,
      alternatives: v.array(v.object({ label: TEXT, choices: CHOICES })),
    }),
  ),
});

const GRID = v.array(TEXTS);
const SUSPECT = v.object({ file: TEXT, line: COUNT, source: TEXT });

const FINDING = v.object({
  rule: RULE,
  kind: v.picklist(["logic", "style", "advice"]),
  code: TEXT,
  message: TEXT,
  follows: v.optional(RULE),
  file: MAYBE_TEXT,
  line: v.optional(COUNT),
  at: v.optional(v.object({ game: COUNT, frame: v.optional(v.pipe(v.number(), v.safeInteger())) })),
  boards: v.optional(v.object({ expected: GRID, shown: GRID })),
  cause: MAYBE_TEXT,
  inputs: v.optional(TEXTS),
  args: v.optional(TEXTS),
  symbols: v.optional(TEXTS),
  story: MAYBE_TEXT,
  dialogue: MAYBE_TEXT,
  suspects: v.optional(v.array(SUSPECT)),
  crashedAt: v.optional(SUSPECT),
} satisfies Every<FiledFinding>);

const PLAYED = v.pipe(
  v.object({
    cards: v.pipe(COUNT, v.minValue(1)),
    foundCards: COUNT,
    win: v.optional(
      v.object({
        rounds: v.pipe(COUNT, v.minValue(1)),
        par: v.object({ rounds: AMOUNT, exact: v.boolean() }),
        lucky: v.boolean(),
      }),
    ),
  }),
  v.check(({ cards, foundCards }) => foundCards <= cards),
);

const JUDGEMENT = v.pipe(
  v.object({
    verdict: v.picklist(["valid", "invalid", "unreadable"]),
    basis: v.optional(v.picklist(["program", "logs", "play"])),
    game: v.optional(v.picklist(["pymatch", "pairs"])),
    rules: v.record(RULE, v.picklist(["passed", "failed", "untested"])),
    untested: v.record(RULE, TEXT),
    doubts: v.record(RULE, v.picklist(["unclear", "suspect"])),
    findings: v.array(FINDING),
    games: COUNT,
    played: v.optional(v.array(PLAYED)),
    reason: MAYBE_TEXT,
    dialogue: MAYBE_TEXT,
    sample: FLAG,
    anyDeal: FLAG,
    leftOut: v.optional(COUNT),
    notes: TEXTS,
  } satisfies Every<KeptResult["judgement"]>),
  v.check(({ game, rules }) => rulesOf(game).every((rule) => rule in rules)),
);

/** A symbol file's name becomes a path when its example is saved. */
const PLAIN_NAME = v.pipe(TEXT, v.regex(/^(?!\.\.?$)[^\\/\0]+$/));

const RESULT = v.object({
  attempt: TEXT,
  terms: TEXT,
  version: TEXT,
  runtime: TEXTS,
  judgement: JUDGEMENT,
  examples: v.array(
    v.object({
      rule: RULE,
      log: TEXT,
      symbolFile: v.optional(v.object({ name: PLAIN_NAME, text: TEXT })),
    }),
  ),
  offered: FLAG,
});

const WORD = { kind: v.literal("word"), student: TEXT };

/** A line of a class's file, after the first. */
export const LINE = v.variant("kind", [
  v.object({ kind: v.literal("settings"), settings: SETTINGS }),
  v.object({ kind: v.literal("file"), text: TEXT }),
  v.object({ kind: v.literal("bytes"), base64: TEXT }),
  v.object({ kind: v.literal("batch"), key: TEXT, batch: v.optional(BATCH) }),
  v.object({ kind: v.literal("result"), student: TEXT, result: RESULT, undone: FLAG }),
  v.variant("on", [
    v.object({
      ...WORD,
      on: v.picklist(["comment", "attempt"]),
      word: v.optional(
        v.object({ value: v.pipe(TEXT, v.maxLength(CLASS_LIMITS.commentLength)), saw: TEXT }),
      ),
    }),
    v.object({
      ...WORD,
      on: v.picklist(["score", ...RULE_NAMES]),
      word: v.optional(v.object({ value: AMOUNT, saw: TEXT, outOf: v.optional(AMOUNT) })),
    }),
  ]),
  v.object({ kind: v.literal("seen"), student: TEXT, concern: TEXT, undone: FLAG }),
]);
