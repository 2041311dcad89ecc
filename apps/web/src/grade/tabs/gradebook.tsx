import { count, fail, ok } from "@pelman/core";
import {
  type FillPlan,
  fillGradebook,
  type Gradebook,
  gradableOf,
  planFill,
} from "@pelman/gradebook";
import { createMemo, createSignal, For, Index, type JSX, type ParentProps, Show } from "solid-js";
import { Alert } from "../../ui/alert.tsx";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { deskOf } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";
import { TakeButton } from "../parts/files-button.tsx";
import { PointsInput } from "../parts/points-input.tsx";
import { Select } from "../parts/select.tsx";
import { takeGradebook } from "../receiving.ts";

const KEPT = { graded: "has a grade", excused: "is excused", locked: "is locked" } as const;
const WITHHELD = { blank: "has no mark", provisional: "has a provisional mark" } as const;

/** Fills one column of the teacher's own export, and shows her each change first. */
export function GradebookPanel({ open }: { open: OpenClass }): JSX.Element {
  const [given] = deskOf(open).gradebook;
  return (
    <section class="panel stack" aria-labelledby="gradebook">
      <h2 id="gradebook">Into your gradebook</h2>
      <p class="muted">
        Export the gradebook from Canvas, Moodle, Blackboard or Brightspace. Pelman fills one
        column, and leaves the rest as it was for you to import.
      </p>
      <TakeButton label="Choose your export" open={open} take={takeGradebook}>
        <span class="muted">{given()?.name}</span>
      </TakeButton>
      <Show when={given()} keyed>
        {(file) => <Filling open={open} {...file} />}
      </Show>
    </section>
  );
}

function Filling({
  open,
  name,
  book,
}: {
  open: OpenClass;
  name: string;
  book: Gradebook;
}): JSX.Element {
  const [column, setColumn] = createSignal(
    book.columns.length === 1 ? book.columns[0]?.heading : "",
  );
  const [outOf, setOutOf] = createSignal<number>();
  const [overwrite, setOverwrite] = createSignal<string[]>([]);
  const [matches, setMatches] = createSignal<Record<string, string>>({});
  const planWith = (options: Parameters<typeof planFill>[2]) =>
    planFill(book, open.rows().map(gradableOf), { column: column(), outOf: outOf(), ...options });
  // Her questions come from the plan without her answers, so that an answer can be changed.
  const unanswered = createMemo(() => (column() ? planWith({}) : undefined));
  const matched = createMemo(() => (column() ? planWith({ matches: matches() }) : undefined));
  const planned = createMemo(() =>
    column() ? planWith({ matches: matches(), overwriteRows: overwrite() }) : undefined,
  );
  const planOf = (result: ReturnType<typeof planned>): FillPlan | undefined =>
    result?.ok ? result.value : undefined;
  const problem = (): string | undefined => {
    const result = planned();
    return result?.ok === false ? result.problem.message : undefined;
  };
  const kept = () => planOf(matched())?.kept ?? [];
  const liftable = () => kept().filter(({ why }) => why === "graded");
  const unmatched = () => planOf(unanswered())?.unmatched ?? [];
  const chosen = () => book.columns.find(({ heading }) => heading === column());

  function match(student: string, row: string): void {
    const { [student]: _, ...others } = matches();
    setMatches(row ? { ...others, [student]: row } : others);
  }

  return (
    <>
      <Select
        label="The column to fill"
        options={[
          ["", "Choose…"],
          ...book.columns.map(({ heading }) => [heading, heading] as const),
        ]}
        value={column() ?? ""}
        onChange={(heading) => {
          setOverwrite([]);
          setOutOf(undefined);
          setColumn(heading);
        }}
      />
      <Show when={chosen() && chosen()?.max === undefined}>
        <div class="row">
          The column is out of
          <PointsInput
            label="The column is out of"
            value={outOf()}
            onChange={(most) =>
              typeof most === "string" ? fail("points", "Type a number.") : ok(setOutOf(most))
            }
          />
        </div>
      </Show>
      <Show when={problem()}>
        <Alert>{problem()}</Alert>
      </Show>
      <Part title="Not matched to a row" size={unmatched().length} open>
        <Index each={unmatched()}>
          {(one) => {
            const rows = () => [...one().candidates, ...(planOf(unanswered())?.absent ?? [])];
            return (
              <Line name={one().student.name} note={one().reason}>
                <Select
                  bare
                  label={`The row of ${one().student.name}`}
                  options={[
                    ["", "No row"],
                    ...new Map(rows().map(({ key, name }) => [key, `${name} (${key})`])),
                  ]}
                  value={matches()[one().student.id] ?? ""}
                  onChange={(row) => match(one().student.id, row)}
                />
              </Line>
            );
          }}
        </Index>
      </Part>
      <Part title="Left as they are, unless you say" size={kept().length} open>
        <Show when={liftable().length > 1}>
          <li>
            <button
              type="button"
              class="link"
              onClick={() => setOverwrite(liftable().map(({ row }) => row.key))}
            >
              Replace all {liftable().length} grades
            </button>
          </li>
        </Show>
        <Index each={kept()}>
          {(one) => (
            <Line name={one().row.name} note={`${KEPT[one().why]}: ${one().from}`}>
              <Show when={one().why !== "locked"}>
                <label class="checkbox">
                  <input
                    type="checkbox"
                    checked={overwrite().includes(one().row.key)}
                    onChange={({ currentTarget: { checked } }) => {
                      const others = overwrite().filter((key) => key !== one().row.key);
                      setOverwrite(checked ? [...others, one().row.key] : others);
                    }}
                  />
                  Write {one().to} <span class="visually-hidden">for {one().row.name}</span>
                </label>
              </Show>
            </Line>
          )}
        </Index>
      </Part>
      <Show when={planOf(planned())}>
        {(plan) => (
          <>
            <Part title="Not written" size={plan().withheld.length} open>
              <For each={plan().withheld}>
                {({ row, why }) => <Line name={row.name} note={WITHHELD[why]} />}
              </For>
            </Part>
            <Part title="Handed in nothing" size={plan().absent.length} open>
              <For each={plan().absent}>{({ name }) => <Line name={name} />}</For>
            </Part>
            <Part title="Right already" size={plan().unchanged.length}>
              <For each={plan().unchanged}>{({ row }) => <Line name={row.name} />}</For>
            </Part>
            <Part title={`Changes, out of ${plan().max}`} size={plan().changes.length} open>
              <Index each={plan().changes}>
                {(one) => (
                  <Line
                    name={one().row.name}
                    note={
                      one().by === "id"
                        ? undefined
                        : `matched to ${one().student.name} by ${one().by === "name" ? "name" : "you"}`
                    }
                  >
                    <span class="muted">{one().from || "blank"} →</span> <strong>{one().to}</strong>
                  </Line>
                )}
              </Index>
            </Part>
            <div class="row">
              <button
                type="button"
                class="button primary"
                disabled={plan().changes.length === 0}
                onClick={() =>
                  download(
                    name.replace(/(\.\w+)?$/, "-filled$1"),
                    fillGradebook(book, plan()),
                    "application/octet-stream",
                  )
                }
              >
                <Icon name="download" /> Download with {count(plan().changes.length, "change")}
              </button>
            </div>
          </>
        )}
      </Show>
    </>
  );
}

function Part(props: ParentProps<{ title: string; size: number; open?: boolean }>): JSX.Element {
  return (
    <Show when={props.size > 0}>
      <details open={props.open}>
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

function Line(props: ParentProps<{ name: string; note?: string }>): JSX.Element {
  return (
    <li>
      <p>
        <bdi>{props.name}</bdi> <small class="muted">{props.note}</small>
      </p>
      <div>{props.children}</div>
    </li>
  );
}
