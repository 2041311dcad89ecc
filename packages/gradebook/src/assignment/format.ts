import { UNPRINTABLE } from "@pelman/core";
import type { Assignment, GameName } from "@pelman/verifier";
import { escapedJson } from "../files/json.ts";
import { RULE_POINTS } from "../mark/rubric.ts";
import { entriesOf, KEYS, type Key } from "./entries.ts";

const HEADING = `# An assignment for Pelman. Grade a class with it:
#   pelman grade submissions.zip --assignment THIS-FILE --out report
# Only game is required.`;

const LEFT_OUT: Readonly<Record<GameName, string>> = {
  pairs: "Take a key out, and it is found by trying for each student.",
  pymatch: "A key that is left out is as in the first PyMatch.",
};

const COMMENTS: Readonly<Record<Key, string>> = {
  game: "pairs is two cards a turn; pymatch is every copy of a symbol in a round.",
  setup:
    "The lines typed before the first pick. May hold {rows} {cols} {cards} {pairs} {seed} {symbols}.",
  args: "Command-line arguments, with the same placeholders as setup.",
  sizes: "The boards to play on, as rows x columns.",
  pick: "How one card is picked, with {row} {col} {card} {letter} {LETTER}. \\n starts another line.",
  turn: "How the two picks of a turn are typed.",
  base: "The number of the first row, column or card.",
  build: "Run once for each student, in the sandbox. {} is the file that has main.",
  run: "Starts the program. {name} is that file without its extension, or its Java class.",
  suspects: "Whether a finding on a Python program names the lines that may hold the mistake.",
  points: "The points that differ from the game's own.",
};

/** An assignment as YAML, with a comment on each key. `parseAssignment` reads what this writes. */
export function formatAssignment(assignment: Assignment): string {
  const entries = entriesOf(assignment);
  const paragraphs = KEYS.filter((key) => entries[key] !== undefined).map(
    (key) => `# ${COMMENTS[key]}\n${key}: ${flow(entries[key], key === "game" || key === "sizes")}`,
  );
  const offer = assignment.points ? [] : [usualPoints(assignment.game)];
  return `${[`${HEADING} ${LEFT_OUT[assignment.game]}`, ...paragraphs, ...offer].join("\n\n")}\n`;
}

function usualPoints(game: GameName): string {
  return `# These are the usual points. To change them, take the # from the next line.\n# points: ${flow(RULE_POINTS[game])}`;
}

/** A value on one line. Text is quoted unless it is `bare`, since YAML takes `{row}` for a mapping. */
function flow(value: unknown, bare = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => flow(item, bare)).join(", ")}]`;
  if (value instanceof Object) {
    return `{${Object.entries(value)
      .map(([name, item]) => `${name}: ${flow(item)}`)
      .join(", ")}}`;
  }
  return bare ? String(value) : escapedJson(value, new RegExp(UNPRINTABLE, "gu"));
}
