import type { Finding } from "@pelman/verifier";
import type { Example } from "./contract.ts";
import type { Exchange } from "./conversation.ts";
import { formatTraceback } from "./ending.ts";
import type { Fault } from "./judged.ts";

/** The most of one reply that a log keeps. Only a flood is longer. */
const LONGEST_REPLY = 4000;

/** A fault as a finding that says what to type to see it. */
export function findingOf(fault: Fault): Finding {
  const { line: _, ...finding } = fault.finding;
  const inputs = exchangesOf(fault).flatMap(({ typed }) => typed ?? []);
  return { ...finding, inputs, symbols: fault.game.setup.file.symbols };
}

/** A fault's game as far as the fault, with its symbol file. */
export function exampleOf(fault: Fault): Example {
  const { name, text } = fault.game.setup.file;
  return {
    rule: fault.finding.rule,
    log: formatLog(exchangesOf(fault)),
    symbolFile: { name, text },
  };
}

/** Exchanges as a terminal would have shown them. */
export function formatLog(exchanges: readonly Exchange[]): string {
  const texts = exchanges.map(({ typed, output, state }) => {
    const kept =
      output.length > LONGEST_REPLY ? `${output.slice(0, LONGEST_REPLY)}\n[and so on]\n` : output;
    const text = typed === undefined ? kept : `${typed}\n${kept}`;
    return state.kind === "crashed" ? endLine(text) + formatTraceback(state.crash) : text;
  });
  return endLine(texts.join(""));
}

function exchangesOf({ game, turns }: Fault): readonly Exchange[] {
  return game.exchanges.slice(0, game.turns[turns]?.after);
}

function endLine(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}
