import { count } from "@pelman/core";
import { createSignal, For, type JSX, Show } from "solid-js";
import { Action } from "../../ui/action.tsx";
import { addressOf } from "../desk.ts";
import { saveCsv, saveFeedback, saveOwnFeedback, saveReport } from "../downloads.ts";
import type { OpenClass } from "../open-class.ts";
import { Line } from "../parts/line.tsx";
import { GradebookPanel } from "./gradebook.tsx";

/** The ways out: the gradebook, the students' feedback, and the teacher's own records. */
export function HandBack({ open }: { open: OpenClass }): JSX.Element {
  const [leftOut, setLeftOut] = createSignal<ReturnType<typeof saveFeedback>>([]);
  return (
    <>
      <Show when={open.queue().length > 0}>
        <div class="note warn work-bar">
          <p>
            There {open.queue().length === 1 ? "is" : "are"} {count(open.queue().length, "thing")}{" "}
            to settle. A blank or provisional mark is never written to a gradebook.
          </p>
          <a class="button" href={addressOf(open, "queue")}>
            Settle first
          </a>
        </div>
      </Show>
      <div class="panels uneven">
        <GradebookPanel open={open} />
        <div class="stack">
          <section class="panel stack" aria-labelledby="feedback">
            <h2 id="feedback">Feedback for students</h2>
            <p class="muted">
              A file for each student, with your comment and nothing of classmates, named for your
              course site's bulk upload.
            </p>
            <div class="row">
              <Action
                icon="download"
                label="Download feedback"
                class=""
                onClick={() => setLeftOut(saveFeedback(open))}
              />
            </div>
            <Show when={leftOut().length > 0}>
              <h3>To hand back another way</h3>
              <ul class="lines">
                <For each={leftOut()}>
                  {({ id, name, reason }) => (
                    <Line name={name} note={reason}>
                      <Show when={open.row(id)}>
                        {(row) => (
                          <button
                            type="button"
                            class="link"
                            onClick={() => saveOwnFeedback(open, row())}
                          >
                            Download
                          </button>
                        )}
                      </Show>
                    </Line>
                  )}
                </For>
              </ul>
            </Show>
          </section>
          <section class="panel stack" aria-labelledby="records">
            <h2 id="records">For your records</h2>
            <div class="row">
              <Action icon="download" label="Download CSV" class="" onClick={() => saveCsv(open)} />
              <Action
                icon="download"
                label="Download report"
                class=""
                onClick={() => saveReport(open)}
              />
            </div>
          </section>
        </div>
      </div>
    </>
  );
}
