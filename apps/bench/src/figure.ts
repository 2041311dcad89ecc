/** One measured figure, beside its target. */
export interface Figure {
  /** What was compared with what. */
  readonly name: string;
  readonly value: number;
  /** `×` for a ratio. */
  readonly unit: string;
  readonly target: { readonly atMost: number } | { readonly atLeast: number };
  /** The measurements that the value comes from. */
  readonly detail: string;
}

/** A group of benchmarks. `scratch` is an empty folder of its own. */
export type Suite = (scratch: string) => Iterable<Figure> | AsyncIterable<Figure>;

/** The figure for two times in milliseconds, the first divided by the second. */
export function ratio(
  name: string,
  [a, b]: readonly [number, number],
  target: Figure["target"],
): Figure {
  const ms = (time: number): string => `${Number(time.toPrecision(3))} ms`;
  return { name, value: a / b, unit: "×", target, detail: `${ms(a)} against ${ms(b)}` };
}

/** Whether the figure reaches its target. */
export function isMet({ value, target }: Figure): boolean {
  return "atMost" in target ? value <= target.atMost : value >= target.atLeast;
}

/** A row of a Markdown table. */
export function formatFigure(figure: Figure): string {
  const { name, value, unit, target, detail } = figure;
  const goal = "atMost" in target ? `≤ ${target.atMost}` : `≥ ${target.atLeast}`;
  const measured = `${Number(value.toPrecision(3))}${unit}${isMet(figure) ? "" : " (missed)"}`;
  return `| ${name} | ${measured} | ${goal}${unit} | ${detail} |`;
}
