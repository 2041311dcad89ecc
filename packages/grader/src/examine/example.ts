import {
  type Finding,
  findingOf,
  formatDialogue,
  formatExchanges,
  type Rule,
} from "@pelman/verifier";
import type { Example } from "../contract.ts";
import type { Sighting } from "../talk/game.ts";

const MOST_LINES = 30;

/** A fault as a finding that says what to type to see it, and no more. */
export function findingFor({ fault, game }: Sighting, follows?: Rule): Finding {
  const exchanges = game.exchanges.slice(
    0,
    fault.kind === "logic" ? undefined : game.turns[fault.frame]?.after,
  );
  const inputs = exchanges.flatMap(({ typed }) => typed ?? []);
  const { args, dialogue, setup } = game;
  const ownSymbols =
    dialogue.variant?.anyDeal && ![...inputs, ...(args ?? [])].includes(setup.file.name);
  return {
    ...findingOf({ fault, follows }, 0),
    ...(args && { args }),
    inputs,
    ...(!ownSymbols && { symbols: setup.file.symbols }),
  };
}

/** The same, where the student's own run will deal another board: the end of the game as it went. */
export function storyFor(sighting: Sighting, follows?: Rule): Finding {
  const { inputs, ...finding } = findingFor(sighting, follows);
  const lines = formatExchanges(sighting.game.dialogue).trimEnd().split("\n");
  const story = "Each run deals another board, so find cards that play as these did.";
  return { ...finding, story, dialogue: lines.slice(-MOST_LINES).join("\n") };
}

/** A fault's game as a log, with its symbol file. */
export function exampleOf({ fault, game }: Sighting): Example {
  const { name, text } = game.setup.file;
  return { rule: fault.rule, log: formatDialogue(game.dialogue), symbolFile: { name, text } };
}
