import { formatNumber } from "@pelman/core";
import { figuresOf, type Mark, summarise } from "@pelman/gradebook";
import { createMemo, Index, type JSX, Show } from "solid-js";

const MOST_RULES = 4;

/** How the class did, and the rules that most of it failed. */
export function ClassSummary(props: { marks: readonly Mark[] }): JSX.Element {
  const summary = createMemo(() => summarise(props.marks));
  const marked = (): number => summary().submissions - summary().blank;
  const share = (students: number): string => `${(100 * students) / marked()}%`;
  const failed = () =>
    summary()
      .mostFailed.filter(({ counts }) => counts)
      .slice(0, MOST_RULES);
  return (
    <section class="class-summary" aria-label="Summary">
      <dl>
        <Index each={figuresOf(summary())}>
          {(figure) => (
            <div>
              <dt>{figure()[0]}</dt>
              <dd>{figure()[1]}</dd>
            </div>
          )}
        </Index>
      </dl>
      <Show when={failed().length > 0}>
        <div>
          <h2>Most failed rules</h2>
          <ol>
            <Index each={failed()}>
              {(tally) => (
                <li>
                  <span>
                    {tally().rule}
                    <Show when={tally().costless > 0}>
                      <small>
                        {tally().charged > 0 ? ` +${formatNumber(tally().costless)}` : ""} at no
                        cost
                      </small>
                    </Show>
                  </span>
                  <span class="proportion">
                    <span style={{ width: share(tally().charged) }} />
                    <span class="costless" style={{ width: share(tally().costless) }} />
                  </span>
                  <span>
                    {formatNumber(tally().charged || tally().costless)} of {formatNumber(marked())}
                  </span>
                </li>
              )}
            </Index>
          </ol>
        </div>
      </Show>
    </section>
  );
}
