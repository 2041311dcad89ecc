import { t } from "@lingui/core/macro";
import { formatTime } from "@pelman/core";
import { bestsOf, dayOf, firstTries, isAlone, isTimed } from "@pelman/strategy";
import { createMemo, For, type JSX, Show } from "solid-js";
import { language } from "../language/i18n.ts";
import type { KeptAttempt } from "../storage/shelf.ts";
import { kindOf, titleOf } from "./titles.ts";

/** How many daily results are listed. Earlier ones are among the past games. */
const DAYS = 7;

/** One line of a table of records. */
interface Entry {
  readonly name: string;
  readonly note?: string;
  readonly rounds?: number;
  readonly ms?: number;
}

/** The fewest rounds and the least time on each kind of board. */
export function Bests(props: { attempts: readonly KeptAttempt[] }): JSX.Element {
  const entries = createMemo(() =>
    [...bestsOf(props.attempts).values()].map(({ setup, rounds, ms }) => {
      // The daily boards share their records with other puzzles of their size.
      return { name: titleOf({ ...setup, seed: "" }), note: kindOf(setup), rounds, ms };
    }),
  );
  return (
    <section class="panel stack tight">
      <h2>{t`Personal bests`}</h2>
      <p class="hint">{t`Only a first try counts, played alone on a board that you had not seen.`}</p>
      <Show when={entries().length > 0} fallback={<p>{t`Clear a board to set the first.`}</p>}>
        <Records heading={t`Board`} entries={entries()} />
      </Show>
    </section>
  );
}

/** The first try at each of the last few daily boards. */
export function DailyResults(props: { attempts: readonly KeptAttempt[] }): JSX.Element {
  const entries = createMemo(() =>
    firstTries(props.attempts)
      .flatMap(({ table }) => {
        const day = dayOf(table.transcript.setup);
        return day && isAlone(table.transcript.setup) ? { day, table } : [];
      })
      .sort((a, b) => b.day.localeCompare(a.day))
      .slice(0, DAYS)
      .map(({ day, table: { view, transcript, elapsed } }): Entry => {
        const name = formatDay(day);
        if (!view.won) return { name, note: t`Unfinished` };
        return { name, rounds: view.rounds, ms: isTimed(transcript) ? elapsed : undefined };
      }),
  );
  return (
    <Show when={entries().length > 0}>
      <section class="panel stack tight">
        <h2>{t`Daily results`}</h2>
        <Records heading={t`Day`} entries={entries()} />
      </section>
    </Show>
  );
}

/** A day such as `2027-01-31`, in the player's language. A seed may name one that never was. */
function formatDay(day: string): string {
  const date = new Date(`${day}T12:00`);
  return Number.isNaN(date.getTime())
    ? day
    : date.toLocaleDateString(language(), { dateStyle: "medium" });
}

function Records(props: { heading: string; entries: readonly Entry[] }): JSX.Element {
  return (
    <table class="data-table bests">
      <thead>
        <tr>
          <th scope="col">{props.heading}</th>
          <th scope="col" class="number">
            {t`Rounds`}
          </th>
          <th scope="col" class="number">
            {t`Time`}
          </th>
        </tr>
      </thead>
      <tbody>
        <For each={props.entries}>
          {({ name, note, rounds, ms }) => (
            <tr>
              <th scope="row">
                <bdi>{name}</bdi> <span class="hint">{note}</span>
              </th>
              <td class="number">{rounds ?? "–"}</td>
              <td class="number">{ms === undefined ? "–" : formatTime(ms)}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}
