import { deepStrictEqual } from "node:assert";
import { printable, unwrap } from "@pelman/core";
import { fillGradebook, type Gradebook, planFill, readGradebook } from "@pelman/gradebook";
import { fixtures, type Target } from "../target.ts";

/** An export is refused in words that are safe to print, or is filled with no other cell changed. */
export const target: Target = {
  samples: () =>
    fixtures("gradebooks").flatMap((bytes) => {
      const text = new TextDecoder().decode(bytes);
      const semicolons = text.replace(/,(?! )/g, ";").replace(/(?<=\d)\.(?=\d)/g, ",");
      const tabs = `\ufeff${text.replace(/,(?! )/g, "\t")}`;
      return [bytes, Buffer.from(semicolons, "latin1"), Buffer.from(tabs, "utf16le")];
    }),
  run(input) {
    const read = readGradebook(input);
    if (!read.ok) {
      deepStrictEqual(printable(read.problem.message), read.problem.message);
      return read.problem.code;
    }
    const { value: gradebook } = read;
    const { site, columns, students: rows, separator, decimalMark } = gradebook;
    const students = rows.map(({ id, name }, score) => {
      return { id, name, account: { site, id, name }, score, maxScore: 100, provisional: false };
    });
    const options = { column: columns.at(-1)?.heading, overwrite: true };
    const plan = planFill(gradebook, students, options);
    if (!plan.ok) return plan.problem.code;

    const { column, changes, kept, unmatched } = plan.value;
    const entered = new Map(changes.map(({ row, to }) => [row.key, to]));
    const cellsOf = ({ students }: Gradebook, marks?: typeof entered): unknown =>
      students.map(({ key, cells }) => [
        marks?.get(key) ?? cells[column.index] ?? "",
        Object.entries(cells).filter(([index, text]) => text !== "" && +index !== column.index),
      ]);
    const filled = unwrap(readGradebook(fillGradebook(gradebook, plan.value)));
    deepStrictEqual(cellsOf(filled), cellsOf(gradebook, entered));
    return `${site} ${separator}${decimalMark} ${changes.length} ${kept.length} ${unmatched.length}`;
  },
};
