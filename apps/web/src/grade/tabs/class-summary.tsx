import "../../board/felt.css";
import "./class-summary.css";
import { formatNumber } from "@pelman/core";
import { figuresOf, type Summary } from "@pelman/gradebook";
import { Index, type JSX, Show } from "solid-js";
import { deskOf, showStudents } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";

/** How the class did, and every fault that bears on a mark. A fault leads to those who have it. */
export function ClassSummary(props: { open: OpenClass; summary: Summary }): JSX.Element {
  const marked = (): number => props.summary.submissions - props.summary.blank;
  const faults = () => props.summary.mostFailed.filter(({ counts }) => counts);
  return (
    <section class="felt class-summary" aria-label="Summary">
      <dl>
        <Index each={figuresOf(props.summary).filter(([label]) => label !== "Submissions")}>
          {(figure) => (
            <div>
              <dt>{figure()[0]}</dt>
              <dd>{figure()[1]}</dd>
            </div>
          )}
        </Index>
      </dl>
      <Show when={faults().length > 0}>
        <div>
          <h2>Common faults, among {formatNumber(marked())} with a mark</h2>
          <ol>
            <Index each={faults()}>
              {(tally) => {
                const students = (): number => tally().charged + tally().costless;
                const isShown = (): boolean =>
                  deskOf(props.open).query[0]().filter === tally().rule;
                return (
                  <li>
                    <button
                      type="button"
                      aria-pressed={isShown()}
                      style={{ "--share": `${(100 * students()) / marked()}%` }}
                      onClick={() => showStudents(props.open, isShown() ? "all" : tally().rule)}
                    >
                      <strong>
                        {formatNumber(students())} {students() === 1 ? "fails" : "fail"}{" "}
                        {tally().rule}.
                      </strong>{" "}
                      <span>
                        {tally().costless > 0 && `(${formatNumber(tally().costless)} at no cost) `}
                        {tally().holds}
                      </span>
                    </button>
                  </li>
                );
              }}
            </Index>
          </ol>
        </div>
      </Show>
    </section>
  );
}
