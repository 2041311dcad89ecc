import type { Gauge, PairsStep } from "../../observation.ts";

/** The numbers that a program printed at one moment, each under a key that says where it stood. */
export interface Readings {
  readonly step: number;
  readonly pairs: number;
  readonly turns: number;
  readonly values: ReadonlyMap<string, number>;
}

/** So many readings in a line are no chance. */
const FEWEST = 3;
/** Joins the keys of the two numbers in a sum. No phrase has it. */
export const PLUS = " + ";

/** Each number of a step, and the sums in which two players' scores come to one. */
export function valuesIn({ sayings }: PairsStep): Map<string, number> {
  const values = new Map<string, number>();
  const add = (key: string, value: number): unknown =>
    values.set(key, (values.get(key) ?? 0) + value);
  for (const [line, { phrase, numbers }] of sayings.entries()) {
    for (const [index, number] of numbers.slice(0, 8).entries()) {
      values.set(`${phrase} #${index}`, number);
      add(`${phrase} all #${index}`, number);
      for (const [other, earlier] of numbers.slice(0, index).entries()) {
        values.set(`${phrase} #${other}${PLUS}${phrase} #${index}`, earlier + number);
      }
    }
    const above = sayings[line - 1];
    if (above?.numbers.length && numbers.length) {
      values.set(
        `${above.phrase} #${above.numbers.length - 1}${PLUS}${phrase} #${numbers.length - 1}`,
        (above.numbers.at(-1) as number) + (numbers.at(-1) as number),
      );
    }
  }
  return values;
}

/** The numbers that go evenly with the pairs found, and not with the turns taken. */
export function gaugesIn(readings: readonly Readings[]): Gauge[] {
  const byKey = new Map<string, [pairs: number, turns: number, value: number][]>();
  for (const { pairs, turns, values } of readings) {
    for (const [key, value] of values) {
      if (!byKey.get(key)?.push([pairs, turns, value])) byKey.set(key, [[pairs, turns, value]]);
    }
  }
  // Turns taken and lives left add up like two scores, but each moves on a miss.
  const drifts = (key: string): boolean =>
    (byKey.get(key) ?? []).some(([pairs, turns, value], index, points) => {
      const [pairsBefore, turnsBefore = turns, valueBefore] = points[index - 1] ?? [];
      return pairs === pairsBefore && turns === turnsBefore + 1 && value !== valueBefore;
    });
  return [...byKey].flatMap(([key, points]): Gauge[] => {
    const spread = (axis: 0 | 1): number => new Set(points.map((point) => point[axis])).size;
    // A score that is told only at the end has one value, and is taken to have begun at 0.
    const closing = spread(0) === 1;
    const line = lineThrough([
      ...(closing ? [[0, 0] as const] : []),
      ...points.map(([pairs, , value]) => [pairs, value] as const),
    ]);
    const countsTurns = !closing && lineThrough(points.map(([, turns, value]) => [turns, value]));
    const isSum = !closing && key.includes(PLUS);
    const enough =
      spread(closing ? 1 : 0) >= FEWEST && !(line && isSum && key.split(PLUS).some(drifts));
    return line && enough && !countsTurns && Number.isInteger(line.step)
      ? [{ key, ...line, ...(closing && { at: points[0]?.[0] }) }]
      : [];
  });
}

/** A gauge that reads one pair too many in all of some readings, with the first of them. */
export function overcount(
  readings: readonly Readings[],
  gauges: readonly Gauge[],
): { readonly step: number; readonly told: number; readonly due: number } | undefined {
  for (const { key, start, step, at: only } of gauges) {
    const told = readings.flatMap(({ step: at, pairs, values }) => {
      const value = values.get(key);
      return value === undefined || pairs !== (only ?? pairs)
        ? []
        : [{ step: at, told: value, due: start + step * pairs }];
    });
    // A program may judge a re-pick only once the second card of its turn is typed.
    const late = told.slice(told[0]?.told === told[0]?.due ? 1 : 0);
    if (late.length > 0 && late.every((one) => one.told === one.due + step)) return late[0];
  }
  return undefined;
}

/** The line, not level, on which all the points lie. */
function lineThrough(
  points: readonly (readonly [number, number])[],
): Omit<Gauge, "key"> | undefined {
  const [x0 = 0, y0 = 0] = points[0] ?? [];
  const [x1, y1] = points.find(([x]) => x !== x0) ?? [];
  if (x1 === undefined || y1 === undefined || y1 === y0) return undefined;
  const step = (y1 - y0) / (x1 - x0);
  const start = y0 - step * x0;
  return points.every(([x, y]) => y === start + step * x) ? { start, step } : undefined;
}
