import { formatNumber } from "@pelman/core";
import {
  BASIS_LABELS,
  evidenceOf,
  type FiledFinding,
  faultsOf,
  findingsOf,
  flagsOf,
  hasOwnId,
  type Mark,
  notesOf,
  provisoOf,
  untestedOf,
} from "@pelman/gradebook";
import { createSignal, For, type JSX, onMount, Show } from "solid-js";
import { FindingCard } from "../replay/finding-card.tsx";
import { Icon } from "../ui/icon.tsx";
import { ask, opened, setOpened } from "./grading.ts";

/** Rows are drawn this many at a time: thousands at once would freeze the page. */
const PAGE = 200;
const MOST_FINDINGS = 50;

/** A row for each student, which opens on their findings. */
export function MarksTable(props: { marks: readonly Mark[] }): JSX.Element {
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
            {(mark, index) => <MarkRow mark={mark} index={index()} />}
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

function MarkRow(props: { mark: Mark; index: number }): JSX.Element {
  const { mark, index } = props;
  const open = (): boolean => opened() === index;
  const { charged, costless } = faultsOf(mark);
  const faultless = mark.score !== null && charged.length + costless.length === 0;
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
            {faultless && <span class="badge good">valid</span>}
            <For each={charged}>{(rule) => <span class="badge bad">fails {rule}</span>}</For>
            <For each={costless}>
              {(rule) => <span class="badge">fails {rule} at no cost</span>}
            </For>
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
  const groups = findingsOf(mark);
  const remarks = [mark.reason ?? [], untestedOf(mark, ["doubted", "untested"]), notesOf(mark)];
  const open = (finding: FiledFinding): JSX.Element => (
    <button
      type="button"
      class="button"
      onClick={() => ask({ kind: "open", student: index, finding })}
    >
      <Icon name="play" /> Open in replay
    </button>
  );
  return (
    <div class="stack">
      <Show when={provisoOf(mark)}>{(proviso) => <p class="proviso">{proviso()}</p>}</Show>
      <p class="muted">{evidenceOf(mark)}</p>
      <For each={remarks.flat()}>{(remark) => <p>{remark}</p>}</For>
      <div class="mark-findings">
        <For each={groups.slice(0, MOST_FINDINGS)}>
          {(group) => <FindingCard group={group} mark={mark} action={open} />}
        </For>
      </div>
      <Show when={groups.length > MOST_FINDINGS}>
        <p class="muted">The report has all {formatNumber(mark.findings.length)} findings.</p>
      </Show>
    </div>
  );
}
