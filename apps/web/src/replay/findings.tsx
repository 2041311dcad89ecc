import { count } from "@pelman/core";
import { doubtsAmong, groupFindings, uncheckedIn, uncheckedLabel } from "@pelman/gradebook";
import type { Finding, Verification } from "@pelman/verifier";
import { For, type JSX, type ParentProps, Show } from "solid-js";
import { FindingCard } from "./finding-card.tsx";

const MOST_FINDINGS = 100;

/** A game of a recording, and a frame of that game. */
export type Place = NonNullable<Finding["at"]>;

interface FindingsProps {
  readonly verification: Verification;
  /** What is on the board. */
  readonly place: Place;
  readonly onShow: (place: Place) => void;
}

/** What the verifier made of a recording. Each finding leads to its pick. */
export function Findings(props: ParentProps<FindingsProps>): JSX.Element {
  const { verdict, findings, notes } = props.verification;
  const unchecked = uncheckedIn(props.verification);
  const doubts = doubtsAmong(unchecked);
  const groups = groupFindings(findings);
  const validTone = doubts.length > 0 ? "warn" : "good";
  const isShown = ({ at }: Finding): boolean =>
    at?.game === props.place.game && at.frame === props.place.frame;
  const showPick = ({ at }: Finding): JSX.Element =>
    at && (
      <button type="button" class="button" onClick={() => props.onShow(at)}>
        {at.frame === 0 ? "Show the first board" : `Show pick ${at.frame}`}
        {props.verification.games > 1 ? ` of game ${at.game + 1}` : ""}
      </button>
    );
  return (
    <section class="stack">
      <div class="verdict">
        <h2>{findings.length > 0 ? count(findings.length, "finding") : "No findings"}</h2>
        <span class={`badge ${verdict === "valid" ? validTone : "bad"}`}>
          {verdict === "valid" && unchecked.length > 0 ? "valid as far as checked" : verdict}
        </span>
      </div>
      <Show when={uncheckedLabel(unchecked)}>{(label) => <p>{label()}</p>}</Show>
      <For each={[...doubts, ...notes]}>{(note) => <p class="muted">{note}</p>}</For>
      <For each={groups.slice(0, MOST_FINDINGS)}>
        {(group) => (
          <FindingCard
            group={group}
            current={[group.finding, ...group.followers].some(isShown)}
            action={showPick}
          />
        )}
      </For>
      <Show when={groups.length > MOST_FINDINGS}>
        <p class="muted">
          These are the first {MOST_FINDINGS}; <code>pelman verify</code> lists them all.
        </p>
      </Show>
      {props.children}
    </section>
  );
}
