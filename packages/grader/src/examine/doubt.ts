import { type GameJudgement, RULES, type Rule, type Standing } from "@pelman/verifier";

type Judged = { readonly judgement: Pick<GameJudgement, "faults" | "unclear"> };

/** The game that a teacher should read to settle a doubt on the game's logic, if there is one. */
export function gameInDoubt<Game extends Judged>(
  { doubts }: Standing,
  games: readonly Game[],
): Game | undefined {
  const rules = (Object.keys(doubts) as Rule[]).filter((rule) => RULES[rule].kind === "logic");
  if (rules.length === 0) return undefined;
  return (
    games.find(({ judgement }) => judgement.faults.some(({ rule }) => rules.includes(rule))) ??
    games.find(({ judgement }) => rules.some((rule) => judgement.unclear.has(rule))) ??
    games[0]
  );
}
