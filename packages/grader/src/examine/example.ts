import { type Finding, findingOf, formatDialogue, type Rule } from "@pelman/verifier";
import type { Example } from "../contract.ts";
import type { Sighting } from "../talk/game.ts";

/** A fault as a finding that says what to type to see it, and no more. */
export function findingFor({ fault, game }: Sighting, follows?: Rule): Finding {
  const exchanges = game.exchanges.slice(
    0,
    fault.kind === "logic" ? undefined : game.turns[fault.frame]?.after,
  );
  const inputs = exchanges.flatMap(({ typed }) => typed ?? []);
  return {
    ...findingOf({ fault, follows }, 0),
    inputs,
    symbols: game.setup.file.symbols,
  };
}

/** A fault's game as a log, with its symbol file. */
export function exampleOf({ fault, game }: Sighting): Example {
  const { name, text } = game.setup.file;
  return { rule: fault.rule, log: formatDialogue(game.dialogue), symbolFile: { name, text } };
}
