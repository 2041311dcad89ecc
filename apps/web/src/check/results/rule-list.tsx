import { type Mark, type Rubric, remarkOn } from "@pelman/gradebook";
import { type GameName, holdsIn, RULES, type Rule, rulesOf } from "@pelman/verifier";
import { Index, type JSX, Show } from "solid-js";
import { Icon, type IconName } from "../../ui/icon.tsx";
import type { Phase } from "../run/checker.ts";

/** Only a finished check has ticks and crosses. */
const STATES = {
  waiting: { label: "" },
  holding: { label: "holds so far" },
  shaky: { label: "looking into it" },
  passed: { label: "passed", icon: "tick" },
  charged: { label: "failed", icon: "close" },
  explained: { label: "failed, at no cost", icon: "close" },
  free: { label: "failed, at no cost", icon: "close" },
  doubted: { label: "in doubt", icon: "question" },
  untested: { label: "untested", icon: "minus" },
  hers: { label: "settled by a teacher", icon: "minus" },
} as const satisfies Record<string, { label: string; icon?: IconName }>;

interface Row {
  readonly rule: Rule;
  readonly holds: string;
  readonly state: keyof typeof STATES;
  readonly points: string;
  readonly remark?: string;
}

/** The rules that count, before a check or during one. */
export function PendingRules(props: {
  game: GameName;
  rubric: Rubric;
  phase?: Phase;
}): JSX.Element {
  const stateOf = (rule: Rule): Row["state"] => {
    if (props.phase?.kind !== "playing") return "waiting";
    const { held, broken } = props.phase.tally;
    if (broken.has(rule)) return "shaky";
    return held.has(rule) ? "holding" : "waiting";
  };
  const rows = (): Row[] =>
    rulesOf(props.game).flatMap((rule) => {
      if (rule === "transcript") return [];
      const worth = props.rubric[rule] ?? 0;
      if (worth === 0 && RULES[rule].kind !== "logic") return [];
      return { rule, holds: holdsIn(rule, props.game), state: stateOf(rule), points: `${worth}` };
    });
  return <RuleList rows={rows()} />;
}

/** The rules that count, each with its points and, where it needs one, a reason. */
export function MarkedRules(props: { mark: Mark }): JSX.Element {
  const rows = (): Row[] =>
    props.mark.ruleMarks
      .filter(({ counts }) => counts)
      .map((ruleMark) => {
        const { rule, holds, outcome, earned, worth } = ruleMark;
        const got = { doubted: "?", untested: "–" }[outcome as string] ?? earned;
        const remark = remarkOn(ruleMark, props.mark);
        return { rule, holds, state: outcome, points: `${got}/${worth}`, remark };
      });
  return <RuleList rows={rows()} />;
}

function RuleList(props: { rows: readonly Row[] }): JSX.Element {
  const look = (row: Row): { label: string; icon?: IconName } => STATES[row.state];
  return (
    <ul class="rule-list" aria-label="Rules">
      <Index each={props.rows}>
        {(row) => (
          <li data-rule={row().rule} data-state={row().state}>
            <span class="rule-sign">
              <Show when={look(row()).icon}>{(icon) => <Icon name={icon()} />}</Show>
            </span>
            <div>
              <strong>{row().rule}</strong> <span class="rule-state">{look(row()).label}</span>
              <p class="muted">{row().holds}</p>
              <Show when={row().remark}>
                <p>{row().remark}</p>
              </Show>
            </div>
            <span class="rule-points">
              {row().points}
              <span class="visually-hidden"> points</span>
            </span>
          </li>
        )}
      </Index>
    </ul>
  );
}
