import { count, fail, ok } from "@pelman/core";
import {
  type FillOptions,
  type FillPlan,
  fillGradebook,
  gradableOf,
  planFill,
} from "@pelman/gradebook";
import { createMemo, type JSX, Show } from "solid-js";
import { download } from "../../files/download.ts";
import { Alert } from "../../ui/alert.tsx";
import { Select } from "../../ui/choices.tsx";
import { Icon } from "../../ui/icon.tsx";
import { deskOf, type Export } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";
import { PointsInput } from "../parts/points-input.tsx";
import { TakeButton } from "../parts/take-button.tsx";
import { takeGradebook } from "../receiving.ts";
import { Occupied, Outcome, Unmatched } from "./fill-plan.tsx";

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

function Filling({ open, name, book, answers: signal }: Export & { open: OpenClass }): JSX.Element {
  const [answers, setAnswers] = signal;
  const answer = (more: FillOptions): void => void setAnswers({ ...answers(), ...more });
  const column = () => book.columns.find(({ heading }) => heading === answers().column);
  const students = createMemo(() => open.rows().map(gradableOf));
  const resultWithout = (dropped: FillOptions) =>
    createMemo(() => column() && planFill(book, students(), { ...answers(), ...dropped }));
  const planIn = (result: ReturnType<typeof planFill> | undefined): FillPlan | undefined =>
    result?.ok ? result.value : undefined;
  const result = resultWithout({});
  // A question comes from the plan without her answers to it, so that she can change them.
  const beforeOverwriting = resultWithout({ overwriteRows: [] });
  const beforeMatching = resultWithout({ overwriteRows: [], matches: {} });
  const problem = (): string | false => {
    const now = result();
    return now?.ok === false && now.problem.message;
  };
  const save = (plan: FillPlan): void =>
    download(
      name.replace(/(\.\w+)?$/, "-filled$1"),
      fillGradebook(book, plan),
      "application/octet-stream",
    );

  return (
    <>
      <Select
        label="The column to fill"
        options={[
          ["", "Choose…"],
          ...book.columns.map(({ heading }) => [heading, heading] as const),
        ]}
        value={answers().column ?? ""}
        onChange={(heading) => answer({ column: heading, outOf: undefined, overwriteRows: [] })}
      />
      <Show when={column() && !column()?.max}>
        <div class="row">
          The column is out of
          <PointsInput
            label="The column is out of"
            value={answers().outOf}
            onChange={(outOf) =>
              typeof outOf === "string" ? fail("points", "Type a number.") : ok(answer({ outOf }))
            }
          />
        </div>
      </Show>
      <Show when={problem()}>
        <Alert>{problem()}</Alert>
      </Show>
      <Show when={planIn(beforeMatching())}>
        {(plan) => <Unmatched plan={plan()} answers={answers()} onAnswer={answer} />}
      </Show>
      <Show when={planIn(beforeOverwriting())}>
        {(plan) => <Occupied plan={plan()} answers={answers()} onAnswer={answer} />}
      </Show>
      <Show when={planIn(result())}>
        {(plan) => (
          <>
            <Outcome plan={plan()} />
            <div class="row">
              <button
                type="button"
                class="button primary"
                disabled={plan().changes.length === 0}
                onClick={() => save(plan())}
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
