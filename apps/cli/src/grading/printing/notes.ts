import { count, printable } from "@pelman/core";
import {
  type Concern,
  type KeptClass,
  passedOverIn,
  type Row,
  sharing,
  strandedIn,
} from "@pelman/gradebook";
import { version } from "../../../../../package.json";
import { ownCommand, shellWord } from "../../io/shell-word.ts";
import { rosterNotes } from "../intake/regrouping.ts";

interface Flags {
  readonly class?: string;
  readonly out?: string;
  readonly json?: boolean;
  readonly upgrade?: boolean;
}

/** What a teacher is told on stderr once the marks are out. */
export function closingNotes(
  kept: KeptClass,
  rows: readonly Row[],
  queue: readonly Concern[],
  flags: Flags,
): string[] {
  const ambiguities = sharing(queue, "grouping").map(({ text, alternatives = [] }) => ({
    taken: text,
    alternatives,
  }));
  const notes = rosterNotes({ passedOver: passedOverIn(kept), ambiguities });
  if (flags.class === undefined) {
    const hint =
      "Add --out DIR for feedback and reports, and --class FILE to keep the class and set marks of your own.";
    return flags.out === undefined && !flags.json && rows.length > 1 ? [...notes, hint] : notes;
  }
  const list = printable(`${ownCommand()} mark --class ${shellWord(flags.class)}`);
  const needs =
    queue.length > 0 ? [`${count(queue.length, "thing")} for you to look at: ${list}`] : [];
  const stranded = strandedIn(kept).map((id) =>
    printable(`What you set for ${id} is kept, but counts for nobody: no row has that ID now.`),
  );
  return [
    ...notes,
    ...stranded,
    ...upgradeNotes(rows, sharing(queue, "upgrade"), flags, list),
    ...needs,
  ];
}

function upgradeNotes(
  rows: readonly Row[],
  offers: readonly Concern[],
  { upgrade }: Flags,
  list: string,
): string[] {
  const older = rows.flatMap(({ result, offer }) =>
    result && result.version !== version && offer?.result.version !== version ? result.version : [],
  );
  const notes = offers.map(({ row, text }) => printable(`${row.id}: ${text}`));
  if (offers.length > 0) {
    notes.push(
      `No mark has changed. To take the new ones: ${list} --reason upgrade --settle update`,
    );
  } else if (upgrade) {
    notes.push(`Pelman ${version} has no other mark to offer.`);
  }
  if (older.length > 0) {
    const from = `${count(older.length, "mark")} from Pelman ${[...new Set(older)].join(" and ")}`;
    const next = upgrade
      ? "These could not be graded again: give their files again, on a machine that can run them."
      : `--upgrade shows what Pelman ${version} would change, and changes nothing.`;
    notes.push(printable(`The class has ${from}. ${next}`));
  }
  return notes;
}
