import "./finding-card.css";
import { costLabel, type FindingGroup, type Mark } from "@pelman/gradebook";
import type { Finding, Grid } from "@pelman/verifier";
import { For, type JSX, Show } from "solid-js";
import { Sentence } from "./sentence.tsx";

const TONES = { logic: "bad", style: "warn", advice: "" } as const;

/** More cards than this are better seen on the replay's own board. */
const MOST_CARDS = 400;

interface CardProps<F extends Finding> {
  readonly group: FindingGroup<F>;
  /** The mark that it is part of, which knows what each rule costs. */
  readonly mark?: Mark;
  readonly current?: boolean;
  /** What goes at the foot of each finding. */
  readonly action: (finding: F) => JSX.Element;
  /** Makes each finding's line a way to that line of the file. */
  readonly onLine?: (finding: Finding) => void;
}

/** A finding: its rule, its line, what went wrong and why; and briefly, what follows from it. */
export function FindingCard<F extends Finding>(props: CardProps<F>): JSX.Element {
  const finding = (): F => props.group.finding;
  const boards = (): Finding["boards"] => {
    const { boards } = finding();
    const fits = (grid: Grid): boolean => grid.flat().length <= MOST_CARDS;
    return boards && fits(boards.expected) && fits(boards.shown) ? boards : undefined;
  };
  return (
    <article class="finding" lang="en" dir="ltr" aria-current={props.current}>
      <Statement finding={finding()} mark={props.mark} onLine={props.onLine} />
      <Show when={boards()} keyed>
        {({ expected, shown }) => (
          <div class="finding-boards">
            <SmallBoard title="Expected" grid={expected} other={shown} />
            <SmallBoard title="Shown" grid={shown} other={expected} />
          </div>
        )}
      </Show>
      <Show when={finding().cause}>
        <p class="muted">Likely cause: {finding().cause}</p>
      </Show>
      {props.action(finding())}
      <For each={props.group.followers}>
        {(follower) => (
          <div class="follower">
            <Statement finding={follower} onLine={props.onLine} />
            {props.action(follower)}
          </div>
        )}
      </For>
    </article>
  );
}

function Statement(
  props: { finding: Finding } & Pick<CardProps<Finding>, "mark" | "onLine">,
): JSX.Element {
  const cost = (): string | undefined => costLabel(props.finding, props.mark);
  return (
    <>
      <p class="row">
        <span class={`badge ${cost() ? "" : TONES[props.finding.kind]}`}>{props.finding.rule}</span>{" "}
        <span class="muted">
          {cost() ?? props.finding.kind}
          <Show when={props.finding.line}>
            {" · "}
            <Show when={props.onLine} fallback={`line ${props.finding.line}`}>
              <button type="button" class="link" onClick={() => props.onLine?.(props.finding)}>
                line {props.finding.line}
              </button>
            </Show>
          </Show>
        </span>
      </p>
      <p>
        <Sentence text={props.finding.message} />
      </p>
    </>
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
