import { count } from "@pelman/core";
import { passedOverIn, type Regrouping, removeBatch, titleOf } from "@pelman/gradebook";
import { createMemo, For, type JSX, Show } from "solid-js";
import { Select } from "../../ui/choices.tsx";
import type { OpenClass } from "../open-class.ts";
import { Line } from "../parts/line.tsx";

const LAYOUTS = [
  ["", "Whichever fits"],
  ["canvas", "Canvas"],
  ["moodle", "Moodle"],
  ["blackboard", "Blackboard"],
  ["brightspace", "Brightspace"],
  ["plain", "No course site"],
] as const;

/** All that was given to the class, how it was read, and every file that is nobody's. */
export function Files({ open }: { open: OpenClass }): JSX.Element {
  const batches = createMemo(() => open.kept().batches);
  const passedOver = createMemo(() => passedOverIn({ ...open.kept(), batches: batches() }));
  const work = createMemo(() => passedOver().filter((file) => !file.clutter));
  const clutter = createMemo(() => passedOver().filter((file) => file.clutter));
  const ambiguities = createMemo(() => {
    const all = [...batches().values()].flatMap((batch) => batch.ambiguities);
    return [...new Map(all.map((one) => [one.key, one])).values()];
  });
  const choices = (): Regrouping | undefined => open.kept().settings.choices;
  return (
    <div class="panels">
      <section class="panel stack" aria-labelledby="passed-over">
        <h2 id="passed-over">Passed over</h2>
        <Show when={work().length > 0} fallback={<p class="muted">Every file is a student's.</p>}>
          <ul class="lines">
            <For each={work()}>
              {({ path, reason }) => (
                <Line name={path} note={reason}>
                  <button
                    type="button"
                    class="link"
                    onClick={() =>
                      open.regroup(`${path} is a student's.`, { readings: { [path]: "student" } })
                    }
                  >
                    Grade it
                  </button>
                </Line>
              )}
            </For>
          </ul>
        </Show>
        <Show when={clutter().length > 0}>
          <details>
            <summary>{count(clutter().length, "file")} that tools left behind</summary>
            <pre class="printout">
              {clutter()
                .map(({ path }) => path)
                .join("\n")}
            </pre>
          </details>
        </Show>
      </section>
      <section class="panel stack" aria-labelledby="given">
        <h2 id="given">What you gave</h2>
        <ul class="lines">
          <For each={[...batches()]}>
            {([key, { items, handings }]) => (
              <Line name={titleOf(items)} note={count(handings.length, "submission")}>
                <button
                  type="button"
                  class="link"
                  onClick={() =>
                    open.act(`Removed ${titleOf(items)}.`, removeBatch(open.kept(), key))
                  }
                >
                  Remove
                </button>
              </Line>
            )}
          </For>
        </ul>
        <Select
          label="Read the names as those of"
          options={LAYOUTS}
          value={choices()?.layout ?? ""}
          onChange={(site) =>
            open.regroup(
              "The names are read anew.",
              { ...choices(), layout: site || undefined },
              true,
            )
          }
        />
        <For each={ambiguities()}>
          {({ taken, alternatives }) => (
            <div class="stack tight">
              <p>{taken}</p>
              <div class="row">
                <For each={alternatives}>
                  {({ label, choices }) => (
                    <button
                      type="button"
                      class="button"
                      onClick={() => open.regroup(`${label}.`, choices)}
                    >
                      {label}
                    </button>
                  )}
                </For>
              </div>
            </div>
          )}
        </For>
        <Show
          when={Object.values(choices() ?? {}).some(
            (choice) => choice && Object.keys(choice).length > 0,
          )}
        >
          <div class="row">
            <button
              type="button"
              class="button"
              onClick={() => open.regroup("Your choices on who is who are forgotten.", {}, true)}
            >
              Forget my merges, splits and names
            </button>
          </div>
        </Show>
      </section>
    </div>
  );
}
