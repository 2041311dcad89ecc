import { faultsOf, flagsOf, type Row, rulesThatAre } from "@pelman/gradebook";
import { Index, type JSX, Show } from "solid-js";

type Badge = readonly [text: string, tone: "" | "good" | "warn" | "bad"];

/** A mark out of its most, or a dash for none. */
export function Score(props: { row: Row }): JSX.Element {
  return (
    <span class="score">
      <Show when={props.row.score !== null} fallback="–">
        <strong>{props.row.score}</strong>
        <span class="muted">/{props.row.maxScore}</span>
      </Show>
    </span>
  );
}

/** All that a mark's number leaves unsaid, in a few words each. */
export function Badges(props: { row: Row }): JSX.Element {
  return (
    <span class="badges">
      <Index each={badgesOf(props.row)}>
        {(badge) => <span class={`badge ${badge()[1]}`}>{badge()[0]} </span>}
      </Index>
    </span>
  );
}

function badgesOf(row: Row): Badge[] {
  if (row.state === "waiting" && row.score === null) return [["not graded yet", ""]];
  const { charged, costless } = faultsOf(row);
  const untested = rulesThatAre(["untested"], row).filter(({ worth }) => worth > 0);
  const badges: (Badge | false)[] = [
    row.score === null && ["no mark", "warn"],
    row.verdict === "valid" && ["valid", "good"],
    charged.length > 0 && [`fails ${charged.join(", ")}`, "bad"],
    costless.length > 0 && [`${costless.join(", ")} at no cost`, ""],
    untested.length > 0 && [`untested: ${untested.map(({ rule }) => rule).join(", ")}`, ""],
    ...flagsOf(row).map((flag): Badge => [flag, "warn"]),
    row.state === "outdated" && ["to grade again", "warn"],
    row.attempts.length > 1 && [`${row.attempts.length} attempts`, ""],
  ];
  return badges.filter((badge) => badge !== false);
}
