import { count } from "@pelman/core";
import {
  evidenceOf,
  type FindingGroup,
  faultsOf,
  findingsOf,
  isProvisional,
  type Mark,
  notesOf,
  provisoOf,
} from "@pelman/gradebook";
import type { Assignment, Finding } from "@pelman/verifier";
import { For, type JSX, Show } from "solid-js";
import { FindingCard } from "../../replay/findings/finding-card.tsx";
import { Sentence } from "../../replay/findings/sentence.tsx";
import type { Report } from "../run/messages.ts";
import { Evidence, type Source, Terminal } from "./evidence.tsx";
import { MarkedRules } from "./rule-list.tsx";

interface ResultsProps {
  readonly mark: Mark;
  readonly report: Report;
  readonly assignment: Assignment;
  readonly source: Source;
}

/** One check's mark, its findings and its rules. */
export function Results({ mark, report, assignment, source }: ResultsProps): JSX.Element {
  const groups = findingsOf(mark);
  const faults = groups.filter(({ costs, finding }) => costs || finding.kind === "logic");
  const remarks = groups.filter((group) => !faults.includes(group));

  function evidenceFor(finding: Finding): JSX.Element {
    const example = report.examples.find(
      ({ rule }) => rule === finding.rule && finding.kind === "logic",
    );
    return <Evidence finding={finding} example={example} assignment={assignment} source={source} />;
  }
  const card = (group: FindingGroup): JSX.Element => (
    <FindingCard group={group} mark={mark} action={evidenceFor} />
  );
  return (
    <>
      <div class="panel stack">
        <div class="mark-head" data-tone={toneOf(mark)}>
          <Show when={mark.score !== null}>
            <p class="mark-score">
              {pointsOf(mark)}
              <small>/{mark.maxScore}</small>
            </p>
          </Show>
          <div>
            <h2>{headlineOf(mark)}</h2>
            <p class="muted">{evidenceOf(mark)}</p>
          </div>
        </div>
        <For each={[provisoOf(mark), mark.reason].filter((text) => text !== undefined)}>
          {(text) => (
            <p class="note warn">
              <Sentence text={text} />
            </p>
          )}
        </For>
        {mark.dialogue && (
          <>
            <h3>What was typed, and what came</h3>
            <Terminal label="What was typed, and what came" text={mark.dialogue} />
          </>
        )}
        <For each={notesOf(mark)}>{(note) => <p class="muted">{note}</p>}</For>
      </div>
      <For each={faults}>{card}</For>
      <Show when={mark.score !== null}>
        <div class="panel">
          <MarkedRules mark={mark} />
        </div>
      </Show>
      <Show when={remarks.length > 0}>
        <details class="remarks">
          <summary>{count(remarks.length, "remark")} on style and odd input, at no cost</summary>
          <div class="stack">
            <For each={remarks}>{card}</For>
          </div>
        </details>
      </Show>
      <p class="muted runtime">Run on {report.runtime}, in this browser.</p>
    </>
  );
}

/** A mark as it is read out. */
export function summaryOf(mark: Mark): string {
  const score = mark.score === null ? "" : `${pointsOf(mark)} of ${mark.maxScore}. `;
  return `${score}${headlineOf(mark)}.`;
}

function pointsOf(mark: Mark): string {
  return isProvisional(mark) ? `${mark.score}–${mark.scoreAtBest}` : `${mark.score}`;
}

function headlineOf(mark: Mark): string {
  if (mark.score === null) return "No mark";
  const { charged, costless } = faultsOf(mark);
  if (charged.length > 0) return `${count(charged.length, "rule")} to fix`;
  if (isProvisional(mark)) return "A provisional mark";
  if (mark.score < mark.maxScore) return "Some rules went untested";
  return costless.length > 0 ? "Full marks, with a fault that costs nothing" : "Full marks";
}

function toneOf(mark: Mark): "good" | "plain" {
  return mark.score === mark.maxScore ? "good" : "plain";
}
