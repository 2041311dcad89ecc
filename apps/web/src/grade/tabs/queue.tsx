import { count } from "@pelman/core";
import { type Concern, type FiledFinding, type Row, settle, sharing } from "@pelman/gradebook";
import { createMemo, createSignal, For, Index, type JSX, Show } from "solid-js";
import { Sentence } from "../../replay/findings/sentence.tsx";
import { Checkbox } from "../../ui/choices.tsx";
import { addressOf, deskOf } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";
import { type Picked, Picker } from "../parts/picker.tsx";
import { Score } from "../parts/standing.tsx";
import { Sheet } from "../student/sheet.tsx";
import { SideBySide } from "./side-by-side.tsx";

const KINDS: Readonly<Record<Concern["kind"], string>> = {
  "no-mark": "No mark",
  changed: "Changed since your word",
  provisional: "In doubt",
  upgrade: "Different in this release",
  grouping: "Who is who",
  similar: "Similar programs",
  waiting: "Not graded yet",
};

/** What is left of a reason after its kind and rule. */
const DETAILS: Readonly<Partial<Record<string, string>>> = {
  unread: "nothing could be read",
  unplayed: "could not be played",
  "not-run": "was not run",
  unclear: "could not be told",
  suspect: "may be broken",
  work: "other work",
  points: "other points",
};

/** What needs the teacher. Those whom grading is about to reach do not. */
export function waitingFor({ queue, grading }: OpenClass): readonly Concern[] {
  return grading.progress() ? queue().filter(({ kind }) => kind !== "waiting") : queue();
}

/** What needs the teacher, to settle one by one or a reason at a time. */
export function Queue({ open }: { open: OpenClass }): JSX.Element {
  const done = (
    <div class="panel empty">
      <h2>Nothing needs you{open.grading.progress() ? " so far" : ""}</h2>
      <p class="muted">
        Blank marks, doubts and similar programs come here, until you settle them.
      </p>
      <div class="row">
        <a class="button" href={addressOf(open, "students")}>
          See the students
        </a>
        <a class="button primary" href={addressOf(open, "hand-back")}>
          Hand back the marks
        </a>
      </div>
    </div>
  );
  return (
    <Picker
      label="Needs you"
      items={waitingFor(open)}
      keyOf={({ row, reason, other, kind, text }) =>
        JSON.stringify([row.id, reason, other, kind === "grouping" && text])
      }
      headingOf={headingOf}
      steady
      place={deskOf(open).concern}
      onUndo={open.undo}
      empty={done}
      line={(concern) => (
        <>
          <bdi>{concern().row.name}</bdi>{" "}
          <Score row={open.row(concern().row.id) ?? concern().row} />{" "}
          <Show when={concern().other}>{(other) => <bdi>{open.row(other())?.name}</bdi>}</Show>
        </>
      )}
    >
      {(picked) => <Matter open={open} {...picked} />}
    </Picker>
  );
}

function headingOf({ kind, rule, reason }: Concern): string {
  const detail = [rule ?? [], DETAILS[reason.split(":").at(-1) ?? ""] ?? []].flat().join(" ");
  return detail ? `${KINDS[kind]}: ${detail}` : KINDS[kind];
}

/** The first finding on each rule that only the later release faults. */
function newFindingsIn({ offer, rules }: Row): FiledFinding[] {
  const found =
    offer?.findings.filter(({ rule, kind }) => kind === "logic" && rules[rule] !== "failed") ?? [];
  return found.filter(({ rule }, at) => found.findIndex((one) => one.rule === rule) === at);
}

function Matter({ open, item, gone, next }: Picked<Concern> & { open: OpenClass }): JSX.Element {
  const [all, setAll] = createSignal(false);
  const alike = createMemo(() => sharing(open.queue(), item().reason));
  const { row, other, rule } = item();
  const pair = () =>
    open.similar().find(({ ids }) => ids.includes(row.id) && ids.includes(other ?? ""));

  function answerWith({ answer, label }: Concern["answers"][number]): void {
    const concerns = all() ? alike() : [item()];
    const whom = concerns.length > 1 ? count(concerns.length, "student") : row.name;
    open.act(`${whom}${rule ? `, ${rule}` : ""}: ${label}.`, settle(concerns, answer));
    next();
  }

  const buttons = (): (readonly [label: string, act: () => void])[] =>
    gone()
      ? []
      : [
          ...item().answers.map((one) => [one.label, () => answerWith(one)] as const),
          ...(item().alternatives ?? []).map(({ label, choices }) => {
            const act = (): void => {
              open.regroup(`${row.name}: ${label}.`, choices);
              next();
            };
            return [label, act] as const;
          }),
        ];

  return (
    <>
      <section class="concern" classList={{ settled: gone() }} aria-label="To settle">
        <h2>{gone() ? "Settled" : headingOf(item())}</h2>
        <p>
          <Sentence text={item().text} />
        </p>
        <For each={item().kind === "upgrade" ? newFindingsIn(item().row) : []}>
          {({ rule, message }) => (
            <p>
              <span class="badge bad">{rule}</span> <Sentence text={message} />
            </p>
          )}
        </For>
        <div class="row">
          <Index each={buttons()}>
            {(button, index) => (
              <button
                type="button"
                class="button"
                aria-keyshortcuts={String(index + 1)}
                onClick={() => button()[1]()}
              >
                <kbd>{index + 1}</kbd> {button()[0]}
              </button>
            )}
          </Index>
          <Show when={gone()}>
            <button type="button" class="button" onClick={next}>
              <kbd>J</kbd> Next
            </button>
          </Show>
          <Show when={!gone() && item().answers.length > 0 && alike().length > 1}>
            <Checkbox shortcut="A" checked={all()} onChange={setAll}>
              <kbd>A</kbd> For all {alike().length} with this reason
            </Checkbox>
          </Show>
        </div>
      </section>
      <Show
        when={pair()}
        fallback={
          <Sheet open={open} student={row.id} rule={rule} told={item().text} onDone={next} />
        }
      >
        {(similar) => <SideBySide open={open} pair={similar()} />}
      </Show>
    </>
  );
}
