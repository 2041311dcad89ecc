import "./check.css";
import "./results/results.css";
import {
  createEffect,
  createMemo,
  createSignal,
  type JSX,
  Match,
  on,
  onCleanup,
  Show,
  Switch,
} from "solid-js";
import { Alert } from "../ui/alert.tsx";
import { Icon } from "../ui/icon.tsx";
import { InEnglish } from "../ui/in-english.tsx";
import { Page } from "../ui/page.tsx";
import { draft, setDraft } from "./program/desk.ts";
import { fileAt, isSameProgram } from "./program/draft.ts";
import { ProgramPanel } from "./program/program-panel.tsx";
import type { Source } from "./results/evidence.tsx";
import { lineNow, marksOf } from "./results/pointers.ts";
import { Progress } from "./results/progress.tsx";
import { Results, summaryOf } from "./results/results.tsx";
import { PendingRules } from "./results/rule-list.tsx";
import { type Checked, createChecks } from "./run/checks.ts";
import { createTerms } from "./terms/in-force.ts";
import { areSame } from "./terms/link.ts";
import { TermsBar } from "./terms/terms-bar.tsx";

/** Where a student checks a program: the editor, beside what its games showed. */
export default function CheckPage(): JSX.Element {
  return (
    <InEnglish>
      <Check />
    </InEnglish>
  );
}

function Check(): JSX.Element {
  const { terms, refusal, choose } = createTerms();
  const { phase, last, problem, start, stop, dropProblem } = createChecks();
  const [announcement, announce] = createSignal("");
  const [cue, setCue] = createSignal<{ line: number }>();
  let results: HTMLElement | undefined;
  let checkButton: HTMLButtonElement | undefined;

  async function check(): Promise<void> {
    if (phase()) return;
    announce("Checking.");
    const checking = start(draft(), terms());
    bringIntoSight(results);
    const checked = await checking;
    announce(checked ? summaryOf(checked.mark) : "The check stopped.");
    // The Stop button has gone, and may have taken the focus with it.
    if (document.activeElement === document.body) checkButton?.focus({ preventScroll: true });
  }
  function checkOnShortcut({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const isShortcut = key === "Enter" && (ctrlKey || metaKey);
    if (isShortcut && !document.querySelector("dialog[open]")) void check();
  }
  addEventListener("keydown", checkOnShortcut);
  onCleanup(() => removeEventListener("keydown", checkOnShortcut));
  createEffect(on([draft, terms], dropProblem));
  createEffect(on(terms, stop, { defer: true }));

  /** What the results on show are no longer of. */
  const changed = createMemo(() => {
    const [checked, now] = [last(), terms()];
    if (!checked || phase()) return undefined;
    if (!isSameProgram(checked.program, draft())) return "Your program";
    return now && areSame(now, checked.terms) ? undefined : "The assignment";
  });
  const source: Source = {
    lineOf: (pointer) => lineNow(pointer, (last() as Checked).program, draft()),
    goTo(pointer) {
      if (!fileAt(draft(), pointer.file)) return;
      setDraft({ ...draft(), open: pointer.file });
      setCue({ line: source.lineOf(pointer) ?? pointer.line });
    },
  };
  const marks = createMemo(() => marksOf(last()?.mark.findings ?? [], source.lineOf));

  return (
    <Page
      wide
      title="Check your program"
      lead="Your Python memory game is played in this browser. Nothing is uploaded."
      actions={<TermsBar terms={terms()} onChange={choose} />}
    >
      <Show when={refusal()}>
        <Alert>That link cannot be used. {refusal()}</Alert>
      </Show>
      <div class="check">
        <ProgramPanel marks={marks()} cue={cue()}>
          <button
            ref={checkButton}
            id="check"
            type="button"
            class="button primary"
            aria-disabled={!!phase()}
            aria-keyshortcuts="Control+Enter Meta+Enter"
            onClick={check}
          >
            <Icon name="play" /> Check
          </button>
          <Show when={phase()}>
            <button id="stop" type="button" class="button" onClick={stop}>
              <Icon name="stop" /> Stop
            </button>
          </Show>
          <p class="muted check-keys">
            <kbd>Ctrl</kbd>+<kbd>Enter</kbd> checks. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the
            editor.
          </p>
        </ProgramPanel>
        <section
          ref={results}
          class="results stack"
          classList={{ stale: !!changed() }}
          aria-label="Results"
        >
          <p id="announcement" class="visually-hidden" role="status">
            {announcement()}
          </p>
          <Show when={problem()}>
            <Alert>{problem()}</Alert>
          </Show>
          <Show when={changed()}>
            <p class="note warn stale-note">
              <strong>{changed()} has changed since these results.</strong> Check again for new
              ones.
            </p>
          </Show>
          <Switch>
            <Match when={!phase() && last()} keyed>
              {(checked) => <Results {...checked} source={source} />}
            </Match>
            <Match when={terms()}>
              {(now) => (
                <div class="panel stack">
                  <Show when={phase()} fallback={<Introduction />}>
                    {(current) => <Progress phase={current()} />}
                  </Show>
                  <PendingRules
                    game={now().assignment.game}
                    rubric={now().rubric}
                    phase={phase()}
                  />
                </div>
              )}
            </Match>
          </Switch>
        </section>
      </div>
    </Page>
  );
}

function Introduction(): JSX.Element {
  return (
    <div>
      <h2>What is checked</h2>
      <p class="muted">
        Pelman plays many games with your program. If a rule breaks, you get the shortest game that
        shows it.
      </p>
    </div>
  );
}

/** On a phone the results are below the editor; beside it, they may have been scrolled past. */
function bringIntoSight(element: HTMLElement | undefined): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 2) element?.scrollIntoView({ block: "start" });
}
