import { deepStrictEqual } from "node:assert";
import { printable, unwrap } from "@pelman/core";
import {
  formatCsv,
  formatFeedback,
  formatJsonRow,
  formatJUnit,
  formatReport,
  type KeptClass,
  passedOverIn,
  provenanceOf,
  queueOf,
  regroup,
  rowsOf,
  similarIn,
} from "@pelman/gradebook";
import { formatClass, parseClass } from "@pelman/gradebook/class-file";
import { fixtures, type Target } from "../target.ts";

/** A class opens, fills every report and survives being saved, or gives a message that is safe to print. */
export const target: Target = {
  // A heading with a line or two reaches further into each kind of line than a whole class does.
  samples: () =>
    fixtures("v1/classes").flatMap((file) => {
      const [heading, ...lines] = String(file).split("\n");
      const few = lines.filter((line) => !line.startsWith('{"kind":"file"'));
      return [
        file,
        ...[few.join("\n"), ...few].map((text) => Buffer.from(`${heading}\n${text}\n`)),
      ];
    }),
  run(input) {
    const result = parseClass(input);
    if (!result.ok) {
      deepStrictEqual(printable(result.problem.message), result.problem.message);
      return result.problem.message.replace(/\d+/g, "").slice(0, 90);
    }
    const { kept, cutShort } = result.value;
    const again = unwrap(parseClass(Buffer.from(formatClass(kept)))).kept;
    deepStrictEqual(rowsOf(again).map(formatJsonRow), rowsOf(kept).map(formatJsonRow));
    regroup(kept);
    return `${cutShort} ${reasonsIn(kept)}`;
  },
};

function reasonsIn(kept: KeptClass): string {
  const rows = rowsOf(kept, similarIn(kept));
  const queue = queueOf(kept, rows);
  formatReport("", rows, provenanceOf(kept, rows), { queue, passedOver: passedOverIn(kept) });
  formatCsv(rows, kept.settings.assignment?.game);
  formatJUnit(rows);
  for (const row of rows) formatFeedback(row);
  return [...new Set(queue.map(({ reason }) => reason))].join();
}
