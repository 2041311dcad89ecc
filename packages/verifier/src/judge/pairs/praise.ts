import type { PairsStep } from "../../observation.ts";
import type { Turn } from "./course.ts";

/** The steps that have the words which most of a game's pairs get, and most of its misses do not. */
export function praisedIn(steps: readonly PairsStep[], turns: readonly Turn[]): number[] {
  const said = steps.map(({ sayings }) => sayings.map(({ phrase }) => phrase));
  const [matches, misses] = ["match", "miss"].map((wanted) =>
    turns.filter(({ outcome }) => outcome === wanted).map(({ to }) => to),
  ) as [number[], number[]];
  const isUsual = (phrase: string, among: readonly number[]): boolean =>
    2 * among.filter((step) => said[step]?.includes(phrase)).length > among.length;
  const praise = [...new Set(matches.flatMap((step) => said[step] ?? []))].filter(
    (phrase) => isUsual(phrase, matches) && !isUsual(phrase, misses) && !isUsual(phrase, [0]),
  );
  if (praise.length === 0) return [];
  return [...said.keys()].filter((step) => praise.every((one) => said[step]?.includes(one)));
}
