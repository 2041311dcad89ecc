import { formatNumber } from "@pelman/core";
import {
  BASIS_LABELS,
  evidenceOf,
  faultsOf,
  flagsOf,
  hasOwnId,
  type Mark,
  type Rubric,
} from "@pelman/gradebook";
import { createSignal, For, type JSX, onMount, Show } from "solid-js";
import { FindingCard } from "../replay/finding-card.tsx";
import { Icon } from "../ui/icon.tsx";
import { ask, opened, setOpened } from "./grading.ts";

/** Rows are drawn this many at a time: thousands at once would freeze the page. */
const PAGE = 200;
const MOST_FINDINGS = 50;

/** A row for each student, which opens on their findings. */
export function MarksTable(props: { marks: readonly Mark[]; rubric: Rubric }): JSX.Element {
  const [shown, setShown] = createSignal(PAGE * (1 + Math.floor((opened() ?? 0) / PAGE)));
  let table: HTMLTableElement | undefined;
  // Back from a replay, the page first leads to its title; the teacher wants the row they left.
  onMount(() =>
    requestAnimationFrame(() => table?.querySelector<HTMLElement>("[aria-expanded=true]")?.focus()),
  );
  return (
    <section class="panel stack" aria-label="Marks">
      <table ref={table} class="data-table marks">
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col" class="number">
              Score
            </th>
            <th scope="col" class="number roomy">
              Untested
            </th>
            <th scope="col" class="roomy">
              Marked
            </th>
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.marks.slice(0, shown())}>
            {(mark, index) => <MarkRow mark={mark} index={index()} rubric={props.rubric} />}
          </For>
        </tbody>
      </table>
      <Show when={props.marks.length > shown()}>
        <button type="button" class="button" onClick={() => setShown(shown() + PAGE)}>
          Show more ({formatNumber(props.marks.length - shown())} left)
        </button>
      </Show>
    </section>
  );
}

function MarkRow(props: { mark: Mark; index: number; rubric: Rubric }): JSX.Element {
  const { mark, index } = props;
  const open = (): boolean => opened() === index;
  const faults = faultsOf(mark, props.rubric);
  return (
    <>
      <tr>
        <th scope="row">
          <button
            type="button"
            aria-expanded={open()}
            onClick={() => setOpened(open() ? undefined : index)}
          >
            <Icon name="next" />
            <span>
              <bdi>{mark.name}</bdi> {hasOwnId(mark) && <span class="muted">{mark.id}</span>}
            </span>
          </button>
        </th>
        <td class="number">
          <Show when={mark.score !== null} fallback="–">
            <strong>{mark.score}</strong>
            <span class="muted">/{mark.maxScore}</span>
            {mark.untestedPoints > 0 && <small class="muted">{mark.untestedPoints} untested</small>}
          </Show>
        </td>
        <td class="number roomy muted">{(mark.score !== null && mark.untestedPoints) || ""}</td>
        <td class="roomy muted">{mark.basis && BASIS_LABELS[mark.basis]}</td>
        <td>
          <span class="row">
            {mark.score === null && <span class="badge warn">unreadable</span>}
            {mark.score !== null && faults.length === 0 && <span class="badge good">valid</span>}
            <For each={faults}>{(rule) => <span class="badge bad">fails {rule}</span>}</For>
            <For each={flagsOf(mark)}>{(flag) => <span class="badge warn">{flag}</span>}</For>
          </span>
        </td>
      </tr>
      <Show when={open()}>
        <tr class="details">
          <td colspan="5">
            <Details mark={mark} index={index} />
          </td>
        </tr>
      </Show>
    </>
  );
}

function Details({ mark, index }: { mark: Mark; index: number }): JSX.Element {
  const findings = mark.findings.toSorted(
    (a, b) => Number(b.kind === "logic") - Number(a.kind === "logic"),
  );
  return (
    <div class="stack">
      <p class="muted">{evidenceOf(mark)}</p>
      <For each={[mark.reason ?? [], mark.notes].flat()}>{(note) => <p>{note}</p>}</For>
      <div class="mark-findings">
        <For each={findings.slice(0, MOST_FINDINGS)}>
          {(finding) => (
            <FindingCard finding={finding}>
              <button
                type="button"
                class="button"
                onClick={() => ask({ kind: "open", student: index, finding })}
              >
                <Icon name="play" /> Open in replay
              </button>
            </FindingCard>
          )}
        </For>
      </div>
      <Show when={findings.length > MOST_FINDINGS}>
        <p class="muted">The report has all {formatNumber(findings.length)} findings.</p>
      </Show>
    </div>
  );
}
