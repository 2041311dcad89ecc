import { formatNumber } from "@pelman/core";

const MOST_ROWS = 20;
const BAR_WIDTH = 40;

/** A bar for each range of values, from counts that are sorted by value. Ranges are equally wide. */
export function formatHistogram(
  headings: readonly [values: string, counts: string],
  counts: readonly (readonly [value: number, times: number])[],
): string[] {
  const [least = 0] = counts[0] ?? [];
  const [most = 0] = counts.at(-1) ?? [];
  const width = roundWidth((most - least + 1) / MOST_ROWS);
  const start = least - (least % width);
  const bins = new Array<number>(Math.floor((most - start) / width) + 1).fill(0);
  for (const [value, times] of counts) {
    (bins[Math.floor((value - start) / width)] as number) += times;
  }

  const tallest = Math.max(...bins);
  const rows = bins.map((times, index) => {
    const from = start + index * width;
    const range = width === 1 ? [from] : [from, from + width - 1];
    const bar = "█".repeat(Math.ceil((times / tallest) * BAR_WIDTH));
    return [range.map(formatNumber).join("-"), formatNumber(times), bar] as const;
  });
  const table = [[...headings, ""] as const, ...rows];
  const widest = (column: 0 | 1): number => Math.max(...table.map((row) => row[column].length));
  return table.map(([range, times, bar]) =>
    `${range.padStart(widest(0))}  ${times.padStart(widest(1))}  ${bar}`.trimEnd(),
  );
}

/** The first of 1, 2, 5, 10, 20, 50 and so on that is wide enough. */
function roundWidth(needed: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(needed)));
  return ([1, 2, 5].find((step) => step * power >= needed) ?? 10) * power;
}
