import { rmSync } from "node:fs";
import { join } from "node:path";
import { count, printable } from "@pelman/core";
import {
  type Concern,
  classTitle,
  feedbackFor,
  feedbackZipOf,
  formatCsv,
  formatCsvHeading,
  formatCsvRow,
  formatGradescope,
  formatJUnit,
  formatReport,
  gradableOf,
  hashesOf,
  isPlayed,
  type KeptClass,
  passedOverIn,
  provenanceOf,
  type Row,
  studentsOf,
} from "@pelman/gradebook";
import { OUT_FILES } from "@pelman/gradebook/disk";
import { causeOf } from "../../io/failure.ts";
import { printNote } from "../../io/output.ts";
import { save } from "../../io/writing.ts";
import { dataFolder } from "../../saved/data-folder.ts";
import { fileNamesFor } from "./file-names.ts";
import type { OpenGradebook } from "./gradebook.ts";
import { OutFolder } from "./out-folder.ts";

/** What puts results in files. */
export interface Keeper {
  /** Takes each row the moment that it is ready, and gives the row that points at its files. */
  keep(row: Row): Row;
  /** Writes what needs the whole class, and says what to open. */
  finish?(rows: readonly Row[], queue: readonly Concern[]): string;
  /** Says where the rows are that were ready when the run was interrupted, if there are any. */
  interrupted?(): string | undefined;
}

/** Fills the folder that `--out` names. */
export function folderKeeper(path: string, kept: KeptClass, gradebook?: OpenGradebook): Keeper {
  const students = studentsOf(kept);
  const names = new Map(fileNamesFor(students).map((name, index) => [students[index]?.id, name]));
  const game = kept.settings.assignment?.game;
  const folder = new OutFolder(path);
  folder.append(OUT_FILES.csv, formatCsvHeading(game));
  let ready = 0;
  return {
    keep(row) {
      const name = names.get(row.id) as string;
      folder.write(`${OUT_FILES.feedback}/${name}.txt`, feedbackFor(kept, row));
      const pointing = withExamples(row, (file, content) => {
        folder.write(`${OUT_FILES.examples}/${name}/${file}`, content);
        return join(path, OUT_FILES.examples, name, file);
      });
      folder.append(OUT_FILES.csv, formatCsvRow(row, game));
      ready++;
      return pointing;
    },
    finish(rows, queue) {
      const { csv, junit, report, feedback } = OUT_FILES;
      const review = { queue, passedOver: passedOverIn(kept) };
      folder.write(csv, formatCsv(rows, game));
      folder.write(junit, formatJUnit(rows));
      folder.write(report, formatReport(classTitle(kept), rows, provenanceOf(kept, rows), review));
      const { files, notes } = handBack(kept, rows, gradebook);
      for (const [name, bytes] of files) folder.write(name, bytes);
      folder.publish();
      const beside = `${[csv, junit, ...files.keys()].join(", ")} and ${feedback}/`;
      return [...notes, `Wrote ${printable(join(path, report))}, and beside it ${beside}.`].join(
        "\n",
      );
    },
    interrupted() {
      if (ready === 0) return void folder.abandon();
      const rows = `${count(ready, "finished row")} of ${students.length}`;
      return printable(
        `${join(folder.unfinished, OUT_FILES.csv)} has ${rows}, with feedback beside it.`,
      );
    },
  };
}

/** Saves a lone student's examples in their data folder, over those of their last try. */
export function examplesKeeper(): Keeper {
  return {
    keep(row) {
      if (row.basis !== "program") return row;
      try {
        const folder = join(dataFolder(), OUT_FILES.examples, ...fileNamesFor([row]));
        // An example left from an earlier run would show a fault that has since been fixed.
        rmSync(folder, { recursive: true, force: true });
        return withExamples(row, (file, content) => {
          save(join(folder, file), content);
          return join(folder, file);
        });
      } catch (error) {
        printNote(`${printable(causeOf(error))} Give --out DIR to keep the examples.`);
        return row;
      }
    },
  };
}

/** Writes the one result where Gradescope looks for it. */
export function gradescopeKeeper(path: string, kept: KeptClass): Keeper {
  return {
    keep(row) {
      save(path, formatGradescope(row, provenanceOf(kept, [row]), hashesOf(row)));
      return row;
    },
  };
}

/** What goes back to the course site: files for `--out`, and what to know before uploading them. */
interface HandBack {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly notes: readonly string[];
}

/** The filled gradebook if an was given, and the feedback if the class came from a site. */
function handBack(kept: KeptClass, rows: readonly Row[], gradebook?: OpenGradebook): HandBack {
  const files = new Map<string, Uint8Array>();
  const notes: string[] = [];
  if (gradebook) {
    const filled = gradebook.fill(rows.map(gradableOf));
    files.set(OUT_FILES.gradebook, filled.bytes);
    notes.push(filled.notes);
  }
  if (rows.some(({ account }) => account)) {
    const { bytes, leftOut } = feedbackZipOf(kept, rows);
    files.set(OUT_FILES.feedbackZip, bytes);
    if (leftOut.length > 0) {
      notes.push(
        `${OUT_FILES.feedbackZip} lacks ${count(leftOut.length, "student")}; send theirs from ${OUT_FILES.feedback}/:`,
        ...leftOut.map(({ name, reason }) => printable(`  ${name}: ${reason}`)),
      );
    }
  }
  return { files, notes };
}

/** Has a program's examples saved as logs, and gives its row with each finding's `file` set. */
function withExamples(row: Row, saveAs: (file: string, content: string) => string): Row {
  const files = new Map(
    row.result?.examples.map(({ rule, log, symbolFile }) => {
      // Examples may have different symbols under one file name, so each has a folder.
      if (symbolFile) saveAs(`${rule}/${symbolFile.name}`, symbolFile.text);
      return [rule, saveAs(`${rule}/game.txt`, log)];
    }),
  );
  const findings = row.findings.map((finding) =>
    isPlayed(finding) ? { ...finding, file: files.get(finding.rule) } : finding,
  );
  return { ...row, findings };
}
