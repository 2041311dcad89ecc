import { count, printable, quote } from "@pelman/core";
import {
  type Ambiguity,
  type Choices,
  type Reading,
  type Regrouping,
  type Roster,
  SITE_NAMES,
} from "@pelman/gradebook";
import { type Command, InvalidArgumentError, Option } from "commander";
import { listed, paired } from "../../flags/values.ts";
import { refusal } from "../../io/failure.ts";
import { shellWord } from "../../io/shell-word.ts";

/** The flags that say who is who. */
export interface RegroupingOptions {
  readonly layout?: Choices["layout"];
  readonly read?: Choices["readings"];
  readonly split?: Choices["splits"];
  readonly apart?: Regrouping["apart"];
  readonly merge?: Choices["merges"];
  readonly rename?: Choices["renames"];
}

const READINGS: readonly Reading[] = ["student", "class", "skip"];
const MOST_NOTES = 12;

/** Adds the flags of `RegroupingOptions`. */
export function regroupingOptions(command: Command): Command {
  const layout = new Option(
    "--layout <site>",
    "whose file names these are, whatever they look like",
  );
  return command
    .addOption(layout.choices([...Object.keys(SITE_NAMES), "plain"]))
    .option("--read <path=as>", "take a folder or file as a student, a class, or skip", reading)
    .option("--split <id>", "make a row of each file or folder in this row", listed)
    .option("--apart <path>", "in a kept class, this is no attempt of its namesake's", listed)
    .option("--merge <id=into>", "give a row's files to another student", paired("ID=INTO"))
    .option("--rename <id=name>", "give a row another name", paired("ID=NAME"));
}

/** What those flags say, if anything. */
export function choicesFrom(options: RegroupingOptions): Regrouping | undefined {
  const { layout, read: readings, split: splits, merge: merges, rename: renames } = options;
  const choices = { layout, readings, splits, merges, renames, apart: options.apart };
  return Object.values(choices).some(Boolean) ? choices : undefined;
}

/** Refuses a path or an ID that means nothing, since a slip would leave the class as it was. */
export function refuseUnused([unused]: Roster["unused"]): void {
  if (unused === undefined) return;
  throw refusal(
    `No row, file or folder is called ${quote(unused)}. --read takes a path; --split, --merge and --rename take an ID, as --json shows it.`,
  );
}

/** What was passed over and what may be grouped wrongly, with the flags that change it. */
export function rosterNotes(roster: {
  readonly passedOver: Roster["passedOver"];
  readonly ambiguities: readonly Pick<Ambiguity, "taken" | "alternatives">[];
}): string[] {
  const missed = roster.passedOver.filter(({ clutter }) => !clutter);
  const doubts = roster.ambiguities.map(({ taken, alternatives }) => {
    const others = alternatives.map(({ label, choices }) => `  ${label}? Add ${flagsFor(choices)}`);
    return [`Check: ${taken}`, ...others].map(printable).join("\n");
  });
  const passed = missed.map(({ path, reason }) => printable(`Passed over ${path}: ${reason}`));
  return [...firstOf(passed, "file"), ...firstOf(doubts, "doubtful grouping")];
}

function firstOf(notes: readonly string[], noun: string): readonly string[] {
  if (notes.length <= MOST_NOTES + 1) return notes;
  const rest = count(notes.length - MOST_NOTES, `more ${noun}`);
  return [...notes.slice(0, MOST_NOTES), `And ${rest}: the report of --out lists them all.`];
}

/** The flags that say this. */
export function flagsFor({ layout, readings = {}, merges = {}, apart = [] }: Regrouping): string {
  const pairs = (flag: string, values: Readonly<Record<string, string>>): string[] =>
    Object.entries(values).map(
      (pair) => `${flag} ${pair.map((word) => shellWord(word)).join("=")}`,
    );
  const site = layout ? [`--layout ${layout}`] : [];
  return [
    ...site,
    ...pairs("--read", readings),
    ...pairs("--merge", merges),
    ...apart.map((path) => `--apart ${shellWord(path)}`),
  ].join(" ");
}

function reading(value: string, earlier?: Choices["readings"]): Choices["readings"] {
  const form = "PATH=student, PATH=class or PATH=skip";
  const readings = paired(form)(value, earlier);
  if (Object.values(readings).every((as) => READINGS.includes(as as Reading))) {
    return readings as Choices["readings"];
  }
  throw new InvalidArgumentError(`Give ${form}.`);
}
