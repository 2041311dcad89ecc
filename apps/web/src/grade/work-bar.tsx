import { count, formatNumber } from "@pelman/core";
import { createMemo, type JSX, Match, Switch } from "solid-js";
import type { OpenClass } from "./open-class.ts";
import type { Progress } from "./work/grading.ts";
import { dueIn, VERSION } from "./work/terms.ts";

/** How far grading has come, or what there is still to grade. */
export function WorkBar({ open }: { open: OpenClass }): JSX.Element {
  const { progress, judge, stop } = open.grading;
  const due = (upgrade: boolean) =>
    createMemo(() => (progress() ? 0 : dueIn(open.kept(), { upgrade }).length));
  const [waiting, older] = [due(false), due(true)];
  const share = (): { value?: number } => {
    const { done, total } = progress() ?? {};
    return done && total ? { value: done / total } : {};
  };
  return (
    <Switch>
      <Match when={progress()}>
        {(now) => (
          <div class="note work-bar">
            <p>{describe(now())}</p>
            <progress aria-label="Grading" {...share()} />
            <button type="button" class="button" onClick={stop}>
              Stop
            </button>
          </div>
        )}
      </Match>
      <Match when={waiting() > 0}>
        <div class="note work-bar">
          <p>{count(waiting(), "submission")} still to grade.</p>
          <button type="button" class="button primary" onClick={() => judge()}>
            Grade now
          </button>
        </div>
      </Match>
      <Match when={older() > 0}>
        <div class="note work-bar">
          <p>
            Another release of Pelman graded {count(older(), "submission")}. Version {VERSION} can
            try again; no mark changes until you accept it.
          </p>
          <button type="button" class="button" onClick={() => judge({ upgrade: true })}>
            Show the differences
          </button>
        </div>
      </Match>
    </Switch>
  );
}

function describe({ stage, done = 0, total }: Progress): string {
  if (stage === "reading") return "Reading the files…";
  if (stage === "python") return "Loading Python…";
  return total ? `Graded ${formatNumber(done)} of ${formatNumber(total)}…` : "Grading…";
}
