import { plural, t } from "@lingui/core/macro";
import type { ProgressPoint } from "@pelman/strategy";
import { For, type JSX } from "solid-js";

const PLOT = { left: 30, right: 312, top: 8, bottom: 128 } as const;

interface ParChartProps {
  readonly points: readonly ProgressPoint[];
  readonly cards: number;
  /** The round on the board. */
  readonly round: number;
}

/** Cards found round by round, beside the average of perfect memory. */
export function ParChart(props: ParChartProps): JSX.Element {
  const { points, cards } = props;
  const rounds = Math.max(points.at(-1)?.round ?? 0, 1);
  const x = (round: number): number => PLOT.left + (round / rounds) * (PLOT.right - PLOT.left);
  const y = (found: number): number => PLOT.bottom - (found / cards) * (PLOT.bottom - PLOT.top);
  const played = points.filter((point) => point.found !== undefined);
  const game = played.map(({ round, found = 0 }) => `${x(round)},${y(found)}`).join(" ");
  const par = points.map(({ round, par }) => `${x(round)},${y(par)}`).join(" ");
  const { round: last = 0, found = 0, par: pace = 0 } = played.at(-1) ?? {};
  const expected = Math.round(pace);
  const description = (): string =>
    t`Cards found by round. After ${plural(last, { one: "# round", other: "# rounds" })}: ${found} of ${cards} in this game, and ${expected} at par.`;
  return (
    <figure class="chart">
      <svg viewBox="0 0 320 148" role="img" aria-label={description()}>
        <For each={marksUpTo(cards)}>
          {(mark) => (
            <>
              <line class="rule" x1={PLOT.left} x2={PLOT.right} y1={y(mark)} y2={y(mark)} />
              <text x={PLOT.left - 6} y={y(mark) + 4} text-anchor="end">
                {mark}
              </text>
            </>
          )}
        </For>
        <For each={marksUpTo(rounds)}>
          {(mark) => (
            <text x={x(mark)} y={PLOT.bottom + 16} text-anchor={mark < rounds ? "middle" : "end"}>
              {mark}
            </text>
          )}
        </For>
        <polygon class="wash" points={`${game} ${x(last)},${PLOT.bottom}`} />
        <polyline class="par" points={par} />
        <polyline class="game" points={game} />
        <path class="now" d={`M${x(props.round)} ${PLOT.top}V${PLOT.bottom}`} />
      </svg>
      <figcaption class="muted">
        <span>{t`Cards found by round`}</span>{" "}
        <span class="key game">{t({ message: "Played", context: "line of a chart" })}</span>{" "}
        <span class="key par">
          {t({ message: "Par", comment: "As in golf: the rounds that a perfect memory needs" })}
        </span>
      </figcaption>
    </figure>
  );
}

function marksUpTo(most: number): number[] {
  return [...new Set([0, Math.floor(most / 2), most])];
}
