import { count, quote } from "@pelman/core";
import type { GameName } from "@pelman/verifier";
import { RULE_POINTS } from "../mark/rubric.ts";
import { helpWith, nearestName } from "../mark/spelling.ts";
import type { Path } from "./document.ts";
import type { Draft } from "./schema.ts";

/** Something that a file asks for and that cannot be done, and where it asks. */
export type Conflict = readonly [path: Path, message: string];

type Template = "setup" | "args" | "pick" | "turn";

const OF_BOARD: Readonly<Record<GameName, readonly string[]>> = {
  pairs: ["{rows}", "{cols}", "{cards}", "{pairs}", "{seed}", "{symbols}"],
  pymatch: ["{rows}", "{cols}", "{cards}", "{seed}", "{symbols}"],
};
const OF_PICK = ["{row}", "{col}", "{card}", "{letter}", "{LETTER}"];
const OF_TURN = ["{first}", "{second}"];

/** The sets of placeholders that name one card, each in the order of the alphabet. */
const WHOLE_PICKS = ["{col}{row}", "{card}", "{letter}", "{letter}{row}", "{col}{letter}"];

const FEWEST_CARDS = 4;
const MOST_CARDS = 400;
const LETTERS = 26;

/** All that is impossible in a well-formed file. */
export function* conflictsIn(draft: Draft): Generator<Conflict> {
  const { game, pick, turn } = draft;
  if (game === "pymatch") yield* notPyMatch(draft);
  yield* unknownPlaceholders(draft, "setup", OF_BOARD[game]);
  yield* unknownPlaceholders(draft, "args", OF_BOARD[game]);
  yield* unknownPlaceholders(draft, "pick", OF_PICK);
  yield* unknownPlaceholders(draft, "turn", OF_TURN);
  if (pick && !WHOLE_PICKS.includes(coordinatesOf(draft))) {
    yield [
      ["pick"],
      "A pick must name one card: with {row} and {col}, with {letter} and one of those, or with {card} or {letter} alone.",
    ];
  }
  if (turn && placeholdersIn(turn).join("") !== OF_TURN.join("")) {
    yield [["turn"], "A turn must have {first} and then {second}, once each."];
  }
  for (const key of ["build", "run"] as const) {
    const stray = placeholdersIn(draft[key]).find(
      (name) => OF_BOARD.pairs.includes(name) && !draft[key]?.includes(`$${name}`),
    );
    if (stray) yield [[key], `${stray} is not filled in a command; put it in args.`];
  }
  yield* impossibleSizes(draft);
  const rules = Object.keys(RULE_POINTS[game]);
  for (const name of draft.points?.keys() ?? []) {
    if (rules.includes(name)) continue;
    yield [
      ["points", name],
      `The game ${game} has no rule ${quote(name)}. ${helpWith(name, rules, "rules")}`,
    ];
  }
}

function placeholdersIn(template: unknown): string[] {
  return (
    [template ?? []]
      .flat(2)
      .join("\n")
      .match(/\{[^{}\n]*\}/g) ?? []
  );
}

function coordinatesOf({ pick }: Draft): string {
  return placeholdersIn(pick)
    .map((name) => name.toLowerCase())
    .sort()
    .join("");
}

function* unknownPlaceholders(
  draft: Draft,
  key: Template,
  known: readonly string[],
): Generator<Conflict> {
  for (const [index, item] of (draft[key] ?? []).entries()) {
    const unknown = placeholdersIn(item).find((name) => !known.includes(name));
    if (unknown !== undefined) {
      const plain = unknown.toLowerCase().replace(/\s|(?<=col)umn/g, "");
      const help = helpWith(nearestName(plain, known) ?? unknown, known, "placeholders");
      yield [[key, index], `${key} has no placeholder ${quote(unknown)}. ${help}`];
    }
    const rest = [item]
      .flat()
      .join("\n")
      .replace(/\{\w+\}/g, "");
    const broken = /\{\w+|\w+\}/.exec(rest)?.[0];
    if (broken) yield [[key, index], `${quote(broken)} lacks a brace.`];
  }
}

function* notPyMatch(draft: Draft): Generator<Conflict> {
  const { setup, args, sizes, turn, points } = draft;
  if (turn) yield [["turn"], "turn is for pairs: a round of pymatch has any number of picks."];
  if (sizes)
    yield [
      ["sizes"],
      "sizes is for pairs: pymatch is played on boards of many sizes, which Pelman chooses.",
    ];
  if (coordinatesOf(draft) === "{letter}") {
    yield [
      ["pick"],
      "pymatch is played on boards with more cards than there are letters; add {row} or {col}.",
    ];
  }
  if (!setup) return;
  const given = placeholdersIn([setup, args ?? []].flat());
  const lacking = (...names: string[]): string =>
    names.filter((name) => !given.includes(name)).join(" and ");
  const [size, deal] = [lacking("{rows}", "{cols}"), lacking("{seed}", "{symbols}")];
  if (size) yield [["setup"], `A game of pymatch needs ${size} in setup or args.`];
  if (deal && points?.get("deal") !== 0) {
    yield [
      ["setup"],
      `The deal cannot be checked without ${deal} in setup or args. To take any deal, write "points: {deal: 0}".`,
    ];
  }
}

function* impossibleSizes(draft: Draft): Generator<Conflict> {
  for (const [index, { rows, cols }] of (draft.sizes ?? []).entries()) {
    const cards = rows * cols;
    const lettered = { "{letter}": cards, "{letter}{row}": cols, "{col}{letter}": rows }[
      coordinatesOf(draft)
    ];
    const refuse = (why: string): Conflict => [
      ["sizes", index],
      `${rows}x${cols} has ${count(cards, "card")}; ${why}.`,
    ];
    if (cards < FEWEST_CARDS || cards > MOST_CARDS)
      yield refuse(`a board has from ${FEWEST_CARDS} to ${MOST_CARDS}`);
    if (cards % 2 === 1) yield refuse("pairs need an even number");
    if (lettered && lettered > LETTERS) yield refuse("the pick's letter would run past z");
  }
}
