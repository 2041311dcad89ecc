import "./finding-card.css";
import type { Finding, Grid } from "@pelman/verifier";
import { For, type JSX, type ParentProps, Show } from "solid-js";

const TONES = { logic: "bad", style: "warn", advice: "" } as const;

/** More cards than this are better seen on the replay's own board. */
const MOST_CARDS = 400;

/** A finding: its rule, its line, what went wrong and why. Children go at its foot. */
export function FindingCard(
  props: ParentProps<{ finding: Finding; current?: boolean }>,
): JSX.Element {
  const boards = (): Finding["boards"] => {
    const { boards } = props.finding;
    const fits = (grid: Grid): boolean => grid.flat().length <= MOST_CARDS;
    return boards && fits(boards.expected) && fits(boards.shown) ? boards : undefined;
  };
  return (
    <article class="finding" aria-current={props.current}>
      <p class="row">
        <span class={`badge ${TONES[props.finding.kind]}`}>{props.finding.rule}</span>{" "}
        <span class="muted">
          {props.finding.kind}
          {props.finding.line === undefined ? "" : ` · line ${props.finding.line}`}
        </span>
      </p>
      <p>{props.finding.message}</p>
      <Show when={boards()} keyed>
        {({ expected, shown }) => (
          <div class="finding-boards">
            <SmallBoard title="Expected" grid={expected} other={shown} />
            <SmallBoard title="Shown" grid={shown} other={expected} />
          </div>
        )}
      </Show>
      <Show when={props.finding.cause}>
        <p class="muted">Likely cause: {props.finding.cause}</p>
      </Show>
      {props.children}
    </article>
  );
}

/** A board as a console prints it, with the cards that differ from the other's marked. */
function SmallBoard(props: { title: string; grid: Grid; other: Grid }): JSX.Element {
  return (
    <table>
      <caption>{props.title}</caption>
      <tbody>
        <For each={props.grid}>
          {(symbols, row) => (
            <tr>
              {symbols.map((symbol, col) => (
                <td>{symbol === props.other[row()]?.[col] ? symbol : <mark>{symbol}</mark>}</td>
              ))}
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
