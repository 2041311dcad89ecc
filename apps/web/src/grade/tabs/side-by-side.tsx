import type { SimilarPair } from "@pelman/gradebook";
import { createMemo, createSignal, Index, type JSX, Show } from "solid-js";
import { showStudents } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";
import { Listing, TONES } from "../parts/listing.tsx";
import { textsOf } from "../student/evidence.ts";

/** A pair's similarity, rounded down so that 100% means all of it. */
export function percentOf({ similarity }: SimilarPair): string {
  return `${Math.floor(100 * similarity)}%`;
}

/** Two programs, with the passages that they share in like colours. */
export function SideBySide(props: { open: OpenClass; pair: SimilarPair }): JSX.Element {
  const [current, setCurrent] = createSignal(0);
  const passages = (): SimilarPair["passages"] => props.pair.passages;

  function Side({ side }: { side: 0 | 1 }): JSX.Element {
    const row = () => props.open.row(props.pair.ids[side]);
    const lines = () => passages()[current()]?.[side];
    const text = createMemo(() => {
      const attempt = row()?.attempt;
      const texts = attempt ? textsOf(props.open.kept(), attempt) : [];
      return texts.find(({ name }) => name === lines()?.file)?.text;
    });
    function emphasis(line: number) {
      const own = passages().map((passage) => passage[side]);
      const index = own.findLastIndex(
        ({ file, from, to }) => file === lines()?.file && from <= line && line <= to,
      );
      const note = own[index]?.from === line ? String(index + 1) : undefined;
      return index < 0 ? undefined : { tone: index % TONES, note };
    }
    return (
      <div class="stack tight">
        <p>
          <button
            type="button"
            class="link"
            onClick={() => showStudents(props.open, "all", row()?.id)}
          >
            {row()?.name}
          </button>{" "}
          <span class="muted">{lines()?.file !== row()?.name && lines()?.file}</span>
        </p>
        <Show when={text()}>
          {(source) => (
            <Listing
              name={`${["First", "Second"][side]} program`}
              text={source()}
              at={lines()?.from}
              emphasis={emphasis}
            />
          )}
        </Show>
      </div>
    );
  }

  return (
    <section class="panel stack" aria-label="Side by side">
      <div>
        <h2>{percentOf(props.pair)} of their own code has the same structure</h2>
        <p class="muted">
          Short homework is often alike, so this is a reason to look and no proof. It changes no
          mark, and no student sees it.
        </p>
      </div>
      <fieldset class="row passages">
        <legend class="visually-hidden">Shared passages</legend>
        <Index each={passages()}>
          {(_, index) => (
            <button
              type="button"
              class="button swatch"
              data-tone={index % TONES}
              aria-label={`Passage ${index + 1}`}
              aria-pressed={index === current()}
              onClick={() => setCurrent(index)}
            >
              {index + 1}
            </button>
          )}
        </Index>
        <Show when={passages().length > 1}>
          <button
            type="button"
            class="button quiet"
            aria-keyshortcuts="N"
            onClick={() => setCurrent((current() + 1) % passages().length)}
          >
            <kbd>N</kbd> Next passage
          </button>
        </Show>
      </fieldset>
      <div class="halves">
        <Side side={0} />
        <Side side={1} />
      </div>
    </section>
  );
}
