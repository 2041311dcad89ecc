import {
  type Code,
  type Finding,
  findingOf,
  formatDialogue,
  formatExchanges,
  judgePairsDialogue,
  type PairsDialogue,
  partsOf,
} from "@pelman/verifier";
import type { Example } from "../../contract.ts";
import { type Nonsense, type Repick, twistIn } from "../../plan/pairs/stories.ts";
import { Conversation, type Exchange } from "../../talk/conversation.ts";
import { startOf } from "../../talk/pairs/openings.ts";
import type { Stage } from "../../talk/stage.ts";
import type { Sighting } from "./corroboration.ts";

const TWISTS: Readonly<Record<Repick | Nonsense, string>> = {
  twice: "Pick any card, then the same card again.",
  thrice: "Pick any card three times in a row.",
  "pair-again": "Find a pair, then pick its two cards again.",
  "found-first": "Find a pair. Then pick one of its cards, and a covered card.",
  "found-second": "Find a pair. Then pick a covered card, and one of the pair.",
  letters: "Type letters in place of a position.",
  "off-board": "Type a position that is off the board.",
  negative: "Type a negative position.",
};

const TO_THE_END = "Play until every pair is found.";
const PLAY_ON = "Then play one more turn, and look at the board.";

/** What to do to see a fault, after the story's twist if the fault needs it. */
const STORIES: Partial<Record<Code, string>> = {
  "wrong-size": "Start a game of that size.",
  "not-pairs": "Turn the cards up, two at a time, and note their faces.",
  "never-shuffled": "Find a pair, start the program again, and pick the same two cards.",
  "miss-not-shown": "Pick two cards that differ.",
  "pair-not-kept": `Find a pair. ${PLAY_ON}`,
  "miss-not-covered": `Pick two cards that differ. ${PLAY_ON}`,
  "pair-covered": "Find a pair. Then play on, with some misses, and watch that pair.",
  "repick-leaves-card-up": PLAY_ON,
  "repick-covers-pair": PLAY_ON,
  "repick-scores": "Watch the score.",
  "repick-ends-game": "Then play on until the game ends.",
  "ends-early": "Play until the game ends.",
  "never-ends": TO_THE_END,
  "win-called-loss": TO_THE_END,
};

const MOST_LINES = 40;
const LONGEST_LINE = 120;

/** The shortest game that shows a fault, and its finding. */
export async function show(
  sightings: readonly Sighting[],
  stage: Stage,
): Promise<{ finding: Finding; example: Example }> {
  const length = ({ fault, game }: Sighting): number =>
    fault.code === "miss-not-shown"
      ? 1000 * fault.frame
      : 1000 * fault.frame + game.exchanges.length / 1000;
  const sighting = sightings.reduce((best, other) => (length(other) < length(best) ? other : best));
  const { fault, game } = sighting;
  const parts = partsOf(game.dialogue.exchanges);
  const isLast = fault.frame >= parts.length - 2;
  const cut: PairsDialogue = isLast
    ? game.dialogue
    : { ...game.dialogue, exchanges: parts.slice(0, fault.frame + 1).flat(), end: { kind: "cut" } };
  // What a hidden card was may come out only later in the game.
  const stands = judgePairsDialogue(cut).faults.some(
    ({ code, sure }) => code === fault.code && sure === "seen",
  );
  const example = { rule: fault.rule, log: formatDialogue(stands ? cut : game.dialogue) };

  const finding = findingOf({ fault }, 0);
  const inputs = cut.exchanges.flatMap(({ typed }) => typed ?? []);
  if (await isRepeatable(sighting, inputs, stage))
    return { finding: { ...finding, inputs }, example };
  const from = Math.max(0, Math.min(fault.frame - 3, (game.judgement.repick ?? Infinity) - 2));
  const dialogue = excerpt({ ...cut, exchanges: partsOf(cut.exchanges).slice(from).flat() });
  return { finding: { ...finding, story: storyOf(sighting), dialogue }, example };
}

/** A dialogue, cut short enough to read. */
export function excerpt(
  dialogue: Pick<PairsDialogue, "exchanges" | "end">,
  most = MOST_LINES,
): string {
  const [first, ...rest] = dialogue.exchanges;
  // The line that the first reply answers is not shown, so neither is what was typed there.
  const text = formatExchanges({
    ...dialogue,
    exchanges: first ? [{ output: first.output }, ...rest] : [],
  });
  const lines = text
    .replace(/^\s*\n|\s+$/g, "")
    .replace(/\n\s*\n/g, "\n\n")
    .split("\n")
    .map((line) => withoutTabs(line.trimEnd()).slice(0, LONGEST_LINE));
  const half = most / 2;
  return (
    lines.length > most + 1 ? [...lines.slice(0, half), "[…]", ...lines.slice(-half)] : lines
  ).join("\n");
}

function withoutTabs(line: string): string {
  return line
    .split("\t")
    .reduce((left, right) => left.padEnd(left.length - (left.length % 8) + 8) + right);
}

function storyOf({ fault, game }: Sighting): string {
  const twist = twistIn(game.plan.story);
  const isTwisted =
    fault.rule === "repick" ||
    fault.rule === "bad-input" ||
    (fault.rule === "runs" && fault.frame >= (game.judgement.repick ?? Infinity));
  const sentences = [isTwisted && twist && TWISTS[twist], STORIES[fault.code]].filter(Boolean);
  return (
    sentences.join(" ") || "Play as in this dialogue, with a match or a miss where it has one."
  );
}

/** Whether the same lines bring the same game in any run, as they do if the program takes a seed. */
async function isRepeatable(
  { game }: Sighting,
  inputs: readonly string[],
  stage: Stage,
): Promise<boolean> {
  const { deal, seed } = game.plan;
  if (deal.opening.args.length > 0 || !deal.opening.setup.some((line) => line.includes("{seed}")))
    return false;
  const options = { ...startOf(deal.opening, { size: deal.size, seed }), entropy: "of her own" };
  const { exchanges } = await stage.run(options, async (session) => {
    const said = await new Conversation(session, new Set()).say(inputs);
    return { exchanges: said, end: (said.at(-1) as Exchange).state };
  });
  return exchanges.every(({ output }, index) => output === game.exchanges[index]?.output);
}
