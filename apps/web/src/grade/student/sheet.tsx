import "./sheet.css";
import { formatNumber } from "@pelman/core";
import {
  evidenceOf,
  type FiledFinding,
  findingsOf,
  hasOwnId,
  notesOf,
  provisoOf,
  type Row,
} from "@pelman/gradebook";
import type { Rule } from "@pelman/verifier";
import { createMemo, createSignal, For, Index, type JSX, Show } from "solid-js";
import { FindingCard } from "../../replay/findings/finding-card.tsx";
import { Sentence } from "../../replay/findings/sentence.tsx";
import { showRecording } from "../../replay/recording.ts";
import { Icon } from "../../ui/icon.tsx";
import { showPair } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";
import { Badges, Score } from "../parts/standing.tsx";
import { obstacleIn } from "../work/terms.ts";
import { dialogueOf, recorderOf } from "./evidence.ts";
import { Identity } from "./identity.tsx";
import { type Focus, Work } from "./work.tsx";
import { Rules, YourWord } from "./your-word.tsx";

interface SheetProps {
  readonly open: OpenClass;
  readonly student: string;
  /** The rule whose evidence to show first. */
  readonly rule?: Rule;
  /** A remark that is on the screen already. */
  readonly told?: string;
  /** After she enters a mark. */
  readonly onDone: () => void;
}

const MOST_FINDINGS = 50;

/** One student: the mark, all that it rests on, and the teacher's own word. */
export function Sheet(props: SheetProps): JSX.Element {
  // The last known row serves whatever is still saving as the student leaves the class.
  const row = createMemo<Row | undefined>((last) => props.open.row(props.student) ?? last);
  const gone = <p class="panel empty muted">This student has been regrouped or removed.</p>;
  return (
    <Show when={props.open.row(props.student)} fallback={gone}>
      <Filled {...props} row={row() as Row} />
    </Show>
  );
}

function Filled(props: SheetProps & { row: Row }): JSX.Element {
  const { open } = props;
  let sheet: HTMLElement | undefined;
  const groups = createMemo(() => findingsOf(props.row));
  const [chosen, choose] = createSignal<Focus & { readonly of: Row["result"] }>();
  const focus = (): Focus => {
    if (chosen()?.of === props.row.result && chosen()) return chosen() as Focus;
    if (props.rule) return { finding: props.row.findings.find(({ rule }) => rule === props.rule) };
    return { finding: groups().find(({ finding }) => finding.kind === "logic")?.finding };
  };
  const remarks = (): string[] =>
    [props.row.reason ?? [], provisoOf(props.row) ?? [], evidenceOf(props.row), notesOf(props.row)]
      .flat()
      .filter((remark) => remark !== props.told);

  function actions(finding: FiledFinding): JSX.Element {
    const record = recorderOf(open.kept(), props.row, finding);
    function look(suspect?: Focus["suspect"]): void {
      choose({ finding, suspect, of: props.row.result });
      sheet?.querySelector(".work")?.scrollIntoView({ block: "nearest" });
    }
    const file = props.row.attempt.files.find(({ item }) => item.path === finding.file);
    return (
      <>
        {finding.story && <p class="muted">{finding.story}</p>}
        {!dialogueOf(props.row, finding) && finding.inputs?.length ? (
          <p class="muted">
            After typing: <code>{finding.inputs.join(" ⏎ ")}</code>
          </p>
        ) : undefined}
        <For each={finding.suspects}>
          {(suspect) => (
            <button type="button" class="suspect" onClick={() => look(suspect)}>
              <span>
                {suspect.file}:{suspect.line}
              </span>{" "}
              <code>{suspect.source}</code>
            </button>
          )}
        </For>
        <div class="row">
          {(file || dialogueOf(props.row, finding)) && (
            <button type="button" class="link" onClick={() => look()}>
              {file ? `Show in ${file.name}` : "Show the dialogue"}
            </button>
          )}
          {record && (
            <button
              type="button"
              class="link"
              onClick={() =>
                showRecording({ ...record(), from: { href: location.hash, label: "Class" } })
              }
            >
              <Icon name="play" /> Open in replay
            </button>
          )}
        </div>
      </>
    );
  }

  return (
    <section ref={sheet} class="panel sheet" aria-label="Student">
      <div class="halves">
        <div class="stack">
          <header>
            <h2>
              <bdi>{props.row.name}</bdi>{" "}
              {hasOwnId(props.row) && <span class="muted">{props.row.id}</span>}
            </h2>
            <Score row={props.row} />
            <Badges row={props.row} />
          </header>
          <YourWord open={open} row={props.row} onDone={props.onDone} />
          <div class="sheet-remarks">
            <Index each={remarks()}>
              {(remark) => (
                <p>
                  <Sentence text={remark()} />
                </p>
              )}
            </Index>
            <Show when={props.row.similar}>
              <p>
                The program is similar to that of{" "}
                <Index each={props.row.similar}>
                  {(other, index) => (
                    <>
                      {index > 0 && ", "}
                      <button
                        type="button"
                        class="link"
                        onClick={() => showPair(open, props.row.id, other())}
                      >
                        {open.row(other())?.name}
                      </button>
                    </>
                  )}
                </Index>
                .
              </p>
            </Show>
          </div>
          <Index each={groups().slice(0, MOST_FINDINGS)}>
            {(group) => <FindingCard group={group()} mark={props.row} action={actions} />}
          </Index>
          <Show when={groups().length > MOST_FINDINGS}>
            <p class="muted">
              The report has all {formatNumber(props.row.findings.length)} findings.
            </p>
          </Show>
        </div>
        <Work kept={open.kept()} row={props.row} focus={focus()} />
        <div class="stack">
          <Rules open={open} row={props.row} />
          <Show when={props.row.basis === "program" && !obstacleIn(open.kept())}>
            <p class="muted">
              If this computer was too busy to give the program its time,{" "}
              <button
                type="button"
                class="link"
                onClick={() => open.grading.judge({ again: [props.row.id] })}
              >
                run it again
              </button>
              .
            </p>
          </Show>
        </div>
      </div>
      <Identity open={open} row={props.row} />
    </section>
  );
}
