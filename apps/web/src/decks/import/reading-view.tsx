import { plural, t } from "@lingui/core/macro";
import { DECK_LIMITS, type DeckFace } from "@pelman/deck";
import { createMemo, Index, type JSX, type ParentProps, Show } from "solid-js";
import { urlOf } from "../../board/deck/media.ts";
import { playFace } from "../../board/deck/voice.ts";
import { Alert } from "../../ui/alert.tsx";
import { isFinished, sidesOf } from "../finished.ts";
import { Tool } from "../glyph.tsx";
import { countOf, describeProblem, locateProblem } from "../wording.ts";
import { Guesses } from "./guesses.tsx";
import type { Intake, Read } from "./intake.ts";

/** The most rows, and the most problems, that are drawn. */
const SHOWN = 100;

interface ReadingViewProps {
  readonly intake: Intake;
  readonly read: Read;
  readonly named?: boolean;
}

/** How a list or some files were read, what was left out, and the ways to read them otherwise. */
export function ReadingView(props: ParentProps<ReadingViewProps>): JSX.Element {
  const groups = createMemo(() => props.read.draft.groups.filter(isFinished));
  const problems = (): Read["reading"]["problems"] => props.read.reading.problems;
  const summary = (): string => {
    const found = countOf(groups().length, sidesOf(groups()));
    return groups().length > 0 ? t`Read as ${found}` : t`No cards were found`;
  };
  const refusal = (): string | false =>
    !props.read.deck.ok && groups().length > 0 && describeProblem(props.read.deck.problem);
  return (
    <div class="reading">
      <h2 aria-live="polite">{summary()}</h2>
      <div class="stack">
        <Show when={problems().length > 0}>
          <Scroller class="note warn reading-problems" label={t`What was left out`} of={problems()}>
            <ul>
              <Index each={problems().slice(0, SHOWN)}>
                {(problem) => <li>{locateProblem(problem())}</li>}
              </Index>
            </ul>
          </Scroller>
        </Show>
        <Show when={refusal()}>
          <Alert>{refusal()}</Alert>
        </Show>
        <Show when={groups().length > 0}>
          <Scroller class="reading-rows" label={t`The cards as they were read`} of={groups()}>
            <table class="data-table">
              <tbody>
                <Index each={groups().slice(0, SHOWN)}>
                  {(faces) => (
                    <tr>
                      <Index each={faces()}>{(face) => <Cell face={face()} />}</Index>
                    </tr>
                  )}
                </Index>
              </tbody>
            </table>
          </Scroller>
        </Show>
        <Show when={groups().some(({ length }) => length === 1)}>
          <p class="hint">{t`A card that is alone in its row matches its twin.`}</p>
        </Show>
      </div>
      <div class="stack">
        <Show when={props.named}>
          <label class="field">
            <span>{t`Name of the deck`}</span>
            <input
              dir="auto"
              maxlength={DECK_LIMITS.nameLength}
              value={props.read.draft.name}
              onInput={(event) => props.intake.rename(event.currentTarget.value)}
            />
          </label>
        </Show>
        <Guesses
          reading={props.read.reading}
          overruled={props.intake.state().choices}
          onChange={(choices) => props.intake.overrule(choices)}
        />
      </div>
      <Show when={props.read.draft.groups.length > 0}>
        <div class="row reading-uses">{props.children}</div>
      </Show>
    </div>
  );
}

function Cell(props: { face: DeckFace }): JSX.Element {
  return (
    <td>
      <div>
        <Show when={props.face.picture}>
          {(picture) => <img src={urlOf(picture())} alt="" loading="lazy" />}
        </Show>
        <Show when={props.face.sound}>
          <Tool glyph="sound" label={t`Listen`} onClick={() => playFace(props.face)} />
        </Show>
        <bdi classList={{ muted: !props.face.text }}>
          {props.face.text ?? props.face.description}
        </bdi>
      </div>
    </td>
  );
}

/** A box for the first `of` some things, which counts those that it leaves out. */
function Scroller(
  props: ParentProps<{ class: string; label: string; of: readonly unknown[] }>,
): JSX.Element {
  const more = (count: number): string =>
    plural(count, { one: "And # more.", other: "And # more." });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
    <section class={props.class} tabindex="0" aria-label={props.label}>
      {props.children}
      <Show when={props.of.length > SHOWN}>
        <p class="hint">{more(props.of.length - SHOWN)}</p>
      </Show>
    </section>
  );
}
