import { count } from "@pelman/core";
import type { FillOptions, FillPlan } from "@pelman/gradebook";
import { createSignal, Index, type JSX, type ParentProps, Show } from "solid-js";
import { Checkbox, Select } from "../../ui/choices.tsx";
import { Line } from "../parts/line.tsx";

interface QuestionProps {
  readonly plan: FillPlan;
  readonly answers: FillOptions;
  readonly onAnswer: (answers: FillOptions) => void;
}

const KEPT = { graded: "has a grade", excused: "is excused", locked: "is locked" } as const;
const WITHHELD = { blank: "has no mark", provisional: "has a provisional mark" } as const;
const MATCHED_BY = { name: "by name", choice: "by you" } as const;

/** The students whom no row is surely for, each with the rows that the teacher may choose. */
export function Unmatched(props: QuestionProps): JSX.Element {
  function match(student: string, row: string): void {
    const { [student]: _, ...others } = props.answers.matches ?? {};
    props.onAnswer({ matches: row ? { ...others, [student]: row } : others });
  }
  return (
    <Part title="Not matched to a row" size={props.plan.unmatched.length}>
      <Index each={props.plan.unmatched}>
        {(one) => {
          // With the wrong export nobody matches, and every row for every student would be a million.
          const [wanted, want] = createSignal(false);
          const chosen = (): string => props.answers.matches?.[one().student.id] ?? "";
          const rows = () =>
            wanted() || chosen() ? [...one().candidates, ...props.plan.absent] : [];
          return (
            <Line name={one().student.name} note={one().reason}>
              <div onFocusIn={() => want(true)} onPointerEnter={() => want(true)}>
                <Select
                  bare
                  label={`The row of ${one().student.name}`}
                  options={[
                    ["", "No row"],
                    ...new Map(rows().map(({ key, name }) => [key, `${name} (${key})`])),
                  ]}
                  value={chosen()}
                  onChange={(row) => match(one().student.id, row)}
                />
              </div>
            </Line>
          );
        }}
      </Index>
    </Part>
  );
}

/** The cells that hold a grade or an excusal, which stay unless the teacher says. */
export function Occupied(props: QuestionProps): JSX.Element {
  const chosen = (): readonly string[] => props.answers.overwriteRows ?? [];
  const graded = (): string[] =>
    props.plan.kept.flatMap(({ row, why }) => (why === "graded" ? row.key : []));
  function set(keys: readonly string[], overwritten: boolean): void {
    const others = chosen().filter((key) => !keys.includes(key));
    props.onAnswer({ overwriteRows: overwritten ? [...others, ...keys] : others });
  }
  return (
    <Part title="Left as they are, unless you say" size={props.plan.kept.length}>
      <Show when={graded().length > 1}>
        <li>
          <button type="button" class="link" onClick={() => set(graded(), true)}>
            Replace all {graded().length} grades
          </button>
        </li>
      </Show>
      <Index each={props.plan.kept}>
        {(one) => (
          <Line name={one().row.name} note={`${KEPT[one().why]}: ${one().from}`}>
            <Show when={one().why !== "locked"}>
              <Checkbox
                checked={chosen().includes(one().row.key)}
                onChange={(on) => set([one().row.key], on)}
              >
                Write {one().to} <span class="visually-hidden">for {one().row.name}</span>
              </Checkbox>
            </Show>
          </Line>
        )}
      </Index>
    </Part>
  );
}

/** What filling the column will do, and whom it will leave alone. */
export function Outcome(props: { plan: FillPlan }): JSX.Element {
  const noteOn = ({ by, student, untested }: FillPlan["changes"][number]): string =>
    [
      by === "id" ? [] : `matched to ${student.name} ${MATCHED_BY[by]}`,
      untested ? `without ${count(untested, "point")} that went untested` : [],
    ]
      .flat()
      .join("; ");
  return (
    <>
      <Part title="Not written" size={props.plan.withheld.length}>
        <Index each={props.plan.withheld}>
          {(one) => <Line name={one().row.name} note={WITHHELD[one().why]} />}
        </Index>
      </Part>
      <Part title="Handed in nothing" size={props.plan.absent.length}>
        <Index each={props.plan.absent}>{(row) => <Line name={row().name} />}</Index>
      </Part>
      <Part title="Right already" size={props.plan.unchanged.length} folded>
        <Index each={props.plan.unchanged}>{(one) => <Line name={one().row.name} />}</Index>
      </Part>
      <Part title={`Changes, out of ${props.plan.max}`} size={props.plan.changes.length}>
        <Index each={props.plan.changes}>
          {(one) => (
            <Line name={one().row.name} note={noteOn(one())}>
              <span class="muted">{one().from || "blank"} →</span> <strong>{one().to}</strong>
            </Line>
          )}
        </Index>
      </Part>
    </>
  );
}

function Part(props: ParentProps<{ title: string; size: number; folded?: boolean }>): JSX.Element {
  return (
    <Show when={props.size > 0}>
      <details open={!props.folded}>
        <summary>
          <strong>{props.title}</strong> <span class="badge">{props.size}</span>
        </summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
        <ul class="lines bounded" tabindex="0" aria-label={props.title}>
          {props.children}
        </ul>
      </details>
    </Show>
  );
}
