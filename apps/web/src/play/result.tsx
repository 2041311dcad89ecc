import { t } from "@lingui/core/macro";
import type { Table } from "@pelman/core";
import { type Best, recordBroken } from "@pelman/strategy";
import { type JSX, type ParentProps, Show } from "solid-js";
import { scoreOf, verdictOf } from "../games/scores.ts";

/** How a game was won, and the ways on. `best` is the record that it could break. */
export function Result(props: ParentProps<{ table: Table; best?: Best }>): JSX.Element {
  const record = recordBroken(props.table, props.best);
  return (
    <section class="result" aria-labelledby="result-title">
      <div class="result-words">
        <h2 id="result-title">{verdictOf(props.table)}</h2>
        <p>{scoreOf(props.table)}</p>
        <Show when={record}>
          <span class="badge">
            {record === "rounds" ? t`New best: fewest rounds` : t`New best: quickest`}
          </span>
        </Show>
      </div>
      <div class="row">{props.children}</div>
    </section>
  );
}
