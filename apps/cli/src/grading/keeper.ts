import { join } from "node:path";
import { printable } from "@pelman/core";
import {
  formatCsvHeading,
  formatCsvRow,
  formatFeedback,
  formatGradescope,
  formatJUnit,
  formatProvenance,
  formatReport,
  type Mark,
  type Provenance,
  type Submission,
} from "@pelman/gradebook";
import { causeOf } from "../failure.ts";
import { printNote } from "../output.ts";
import { dataFolder } from "../saved-games.ts";
import { shellWord } from "../shell-word.ts";
import type { Graded } from "./marker.ts";
import { OUT_FILES } from "./out-files.ts";
import { fileNamesFor, hashesOf, save, saveExamples } from "./saved-files.ts";

/** What puts results in files. */
export interface Keeper {
  /** Takes each result the moment that it is ready, and gives the mark that points at its files. */
  keep(graded: Graded, index: number): Mark;
  /** Takes each mark again, in the roster's order. */
  addRow?(mark: Mark): void;
  /** Writes what needs the whole class, and says what to open. */
  finish?(title: string, marks: readonly Mark[]): string;
}

/** Fills the folder that `--out` names. An interrupted run leaves every result that was ready. */
export function folderKeeper(
  folder: string,
  roster: readonly Submission[],
  provenance: Provenance,
): Keeper {
  const names = fileNamesFor(roster);
  const game = provenance.assignment?.game;
  const pathOf = (part: keyof typeof OUT_FILES): string => join(folder, OUT_FILES[part]);
  const replayCommand = (file: string): string => `pelman replay ${shellWord(file)}`;
  // Started at once, so that a folder which cannot be written wastes no grading.
  save(pathOf("csv"), formatCsvHeading(game));
  return {
    keep(graded, index) {
      const name = names[index] as string;
      const mark = saveExamples(join(pathOf("examples"), name), graded);
      const feedback = formatFeedback(mark, { replayCommand });
      const regrade = formatProvenance(provenance, hashesOf(graded));
      save(join(pathOf("feedback"), `${name}.txt`), `${feedback}\n${regrade}`);
      return mark;
    },
    addRow: (mark) => save(pathOf("csv"), formatCsvRow(mark, game), "a"),
    finish(title, marks) {
      save(pathOf("junit"), formatJUnit(marks));
      save(pathOf("report"), formatReport(title, marks, provenance));
      const { csv, junit, feedback } = OUT_FILES;
      return `Wrote ${printable(pathOf("report"))}, and beside it ${csv}, ${junit} and ${feedback}/.`;
    },
  };
}

/** Saves a lone student's examples in their data folder, over those of their last try. */
export function examplesKeeper(): Keeper {
  return {
    keep(graded) {
      try {
        const [name = ""] = fileNamesFor([graded.mark]);
        return saveExamples(join(dataFolder(), OUT_FILES.examples, name), graded);
      } catch (error) {
        printNote(`${printable(causeOf(error))} Give --out DIR to keep the examples.`);
        return graded.mark;
      }
    },
  };
}

/** Writes the one result where Gradescope looks for it. */
export function gradescopeKeeper(path: string, provenance: Provenance): Keeper {
  return {
    keep(graded) {
      save(path, formatGradescope(graded.mark, provenance, hashesOf(graded)));
      return graded.mark;
    },
  };
}
