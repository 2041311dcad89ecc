import type { Cell } from "@pelman/core";
import type { PairsStep } from "../../observation.ts";
import type { Fault } from "../fault.ts";
import { faultAt } from "./boards.ts";
import type { Turn } from "./course.ts";
import { PLUS, valuesIn } from "./gauges.ts";

/** What happened between two printings of one number. */
interface Interval {
  readonly step: number;
  readonly from: number;
  readonly to: number;
  readonly pairs: number;
  readonly misses: number;
  /** The step of a pick of a found card, or of one card twice. */
  readonly repick?: number;
}

/** So many pairs and misses that a number keeps up with are no chance. */
const TELLING = 3;

/**
 * A re-pick that moves a number as only a pair does. This goes by each change and not by the sum, as
 * one game may have its re-pick before any score is known.
 */
export function scoringRepick(
  steps: readonly PairsStep[],
  turns: readonly Turn[],
): Fault | undefined {
  const byKey = intervalsIn(steps, turns);
  // A player's number and her score can add up like two scores, but each moves on a miss.
  const drifts = (key: string): boolean =>
    (byKey.get(key) ?? []).some(
      ({ from, to, pairs, repick }) => pairs === 0 && repick === undefined && from !== to,
    );
  for (const [key, intervals] of byKey) {
    if (key.split(PLUS).some(drifts)) continue;
    const plain = intervals.filter(({ repick }) => repick === undefined);
    const scoring = plain.filter(({ pairs }) => pairs > 0);
    const idle = plain.filter(({ pairs, misses }) => pairs === 0 && misses > 0);
    const [first] = scoring;
    const gain = first ? (first.to - first.from) / first.pairs : 0;
    const excess = ({ from, to, pairs }: Interval): number => to - from - gain * pairs;
    if (gain === 0 || idle.length === 0 || plain.some((one) => excess(one) !== 0)) continue;
    const extra = intervals.find((one) => excess(one) === gain);
    if (!extra) continue;
    const repick = steps[extra.repick ?? 0]?.typed ?? "";
    const fault = faultAt({ steps }, extra.step, {
      code: "repick-scores",
      repick,
      told: extra.to,
      due: extra.to - gain,
    });
    return {
      ...fault,
      sure: Math.min(scoring.length, idle.length) >= TELLING ? "seen" : "inferred",
    };
  }
  return undefined;
}

function intervalsIn(steps: readonly PairsStep[], turns: readonly Turn[]): Map<string, Interval[]> {
  const endingAt = new Map(turns.map((turn) => [turn.to, turn]));
  const intervals = new Map<string, Interval[]>();
  const last = new Map<string, { value: number; step: number; pairs: number; misses: number }>();
  const found = new Set<Cell>();
  let [pairs, misses, repick] = [0, 0, -1];
  for (const [step, seen] of steps.entries()) {
    const [a = -1, b] = [...(steps[step - 1]?.cards ?? []), ...seen.cards].slice(-2);
    if (seen.cards.some((cell) => found.has(cell)) || (a >= 0 && a === b)) repick = step;
    const { outcome, cards = [] } = endingAt.get(step) ?? {};
    for (const cell of outcome === "match" ? cards : []) found.add(cell);
    pairs += Number(outcome === "match");
    misses += Number(outcome === "miss");
    for (const [key, value] of valuesIn(seen)) {
      const before = last.get(key);
      last.set(key, { value, step, pairs, misses });
      if (!before) intervals.set(key, []);
      else {
        intervals.get(key)?.push({
          step,
          from: before.value,
          to: value,
          pairs: pairs - before.pairs,
          misses: misses - before.misses,
          repick: repick > before.step ? repick : undefined,
        });
      }
    }
  }
  return intervals;
}
