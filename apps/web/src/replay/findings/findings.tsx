import { plural, t } from "@lingui/core/macro";
import { doubtsAmong, groupFindings, uncheckedIn, uncheckedLabel } from "@pelman/gradebook";
import type { Finding, Replay, Verification } from "@pelman/verifier";
import { For, type JSX } from "solid-js";
import { language } from "../../language/i18n.ts";
import type { Replays } from "../intake/replays.ts";
import { FindingCard } from "./finding-card.tsx";
import { withoutFlags } from "./flags.ts";

/** A game of a recording, and a frame of that game. */
export type Place = NonNullable<Finding["at"]>;

interface FindingsProps extends Replays {
  /** What is on the board. */
  readonly place: Place;
  readonly onShow: (finding: Finding) => void;
  /** Absent if the file is not shown. */
  readonly onLine?: (finding: Finding) => void;
}

/** What the verifier made of a recording. Each finding leads to its pick and to its line. */
export function Findings(props: FindingsProps): JSX.Element {
  const { replays, verification } = props;
  const { findings, notes } = verification;
  const unchecked = uncheckedIn(verification);
  const remarks = [uncheckedLabel(unchecked), ...doubtsAmong(unchecked), ...notes].filter(Boolean);
  const isShown = ({ at }: Finding): boolean =>
    at?.game === props.place.game && at.frame === props.place.frame;
  const showPick = (finding: Finding): JSX.Element =>
    finding.at &&
    replays[finding.at.game] && (
      <button
        type="button"
        class="button"
        lang={language()}
        dir="auto"
        onClick={() => props.onShow(finding)}
      >
        {labelOf(replays, finding.at)}
      </button>
    );
  return (
    <section class="stack">
      <h2>{countFindings(verification)}</h2>
      <For each={groupFindings(findings)}>
        {(group) => (
          <FindingCard
            group={group}
            current={[group.finding, ...group.followers].some(isShown)}
            action={showPick}
            onLine={props.onLine}
          />
        )}
      </For>
      <For each={remarks}>
        {(remark) => (
          <p class="muted" lang="en" dir="ltr">
            {withoutFlags(remark)}
          </p>
        )}
      </For>
    </section>
  );
}

/** The verdict on a recording, in a line. */
export function Verdict({ verification }: Pick<Replays, "verification">): JSX.Element {
  const unchecked = uncheckedIn(verification);
  const isValid = verification.verdict === "valid";
  const validTone = doubtsAmong(unchecked).length > 0 ? "warn" : "good";
  const valid = (): string => (unchecked.length > 0 ? t`valid as far as checked` : t`valid`);
  return (
    <p class="verdict">
      <span class={`badge ${isValid ? validTone : "bad"}`}>{isValid ? valid() : t`invalid`}</span>{" "}
      {verification.findings.length > 0 && countFindings(verification)}
    </p>
  );
}

function countFindings({ findings }: Verification): string {
  const count = findings.length;
  return count > 0 ? plural(count, { one: "# finding", other: "# findings" }) : t`No findings`;
}

function labelOf(replays: readonly Replay[], at: Place): string {
  const { picks: pick, refused } = (replays[at.game] as Replay).frameAt(at.frame);
  const game = at.game + 1;
  const several = replays.length > 1;
  if (at.frame === 0)
    return several ? t`Show the first board of game ${game}` : t`Show the first board`;
  if (refused) {
    return several ? t`Show the refused pick in game ${game}` : t`Show the refused pick`;
  }
  return several ? t`Show pick ${pick} of game ${game}` : t`Show pick ${pick}`;
}
