import { count } from "@pelman/core";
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
  const isShown = (at?: Place): boolean =>
    at?.game === props.place.game && at.frame === props.place.frame;
  return (
    <section class="stack">
      <div class="verdict">
        <h2>{findings.length > 0 ? count(findings.length, "finding") : "No findings"}</h2>
        <span class={`badge ${verdict === "valid" ? "good" : "bad"}`}>{verdict}</span>
      </div>
      <For each={notes}>{(note) => <p class="muted">{note}</p>}</For>
      <For each={findings.slice(0, MOST_FINDINGS)}>
        {(finding) => (
          <FindingCard finding={finding} current={isShown(finding.at)}>
            <Show when={finding.at} keyed>
              {(at) => (
                <button type="button" class="button" onClick={() => props.onShow(at)}>
                  {at.frame === 0 ? "Show the first board" : `Show pick ${at.frame}`}
                  {props.verification.games > 1 ? ` of game ${at.game + 1}` : ""}
                </button>
              )}
            </Show>
          </FindingCard>
        )}
      </For>
      <Show when={findings.length > MOST_FINDINGS}>
        <p class="muted">
          These are the first {MOST_FINDINGS}; <code>pelman verify</code> lists them all.
        </p>
      </Show>
      {props.children}
    </section>
  );
}
