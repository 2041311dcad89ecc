import type { Finding } from "@pelman/verifier";
import type { Example } from "../contract.ts";
import { formatTraceback } from "../run/ending.ts";
import type { Exchange } from "../talk/conversation.ts";
import type { Fault } from "./judged.ts";

/** The most of one reply that a log keeps. Only a flood is longer. */
const LONGEST_REPLY = 4000;

/** A fault as a finding that says what to type to see it. */
export function findingOf(fault: Fault): Finding {
  const { line: _, ...finding } = fault.finding;
  const inputs = exchangesOf(fault).flatMap(({ typed }) => typed ?? []);
  return { ...finding, inputs, symbols: fault.game.setup.file.symbols };
}

/**
 * A fault's game as far as the fault, with its symbol file. With no board there is nothing to
 * replay.
 */
export function examplesOf(fault: Fault): Example[] {
  const { game, finding } = fault;
  if (game.turns.length === 0 && game.rules.shape === "untested") return [];
  const exchanges = exchangesOf(fault).flatMap((exchange, index, all) => {
    // A log has a pick on one line, even if the program asks for the row and the column apart.
    const isRow = (at: number): boolean =>
      at + 1 < all.length &&
      game.turns.some(({ after, typed }) => after === at && typed !== all[at]?.typed);
    if (isRow(index)) return [];
    return isRow(index - 1)
      ? { ...exchange, typed: `${all[index - 1]?.typed} ${exchange.typed}` }
      : exchange;
  });
  const { name, text } = game.setup.file;
  return [{ rule: finding.rule, log: formatLog(exchanges), symbolFile: { name, text } }];
}

/** Exchanges as a terminal would have shown them. */
export function formatLog(exchanges: readonly Exchange[]): string {
  const texts = exchanges.map(({ typed, output, state }) => {
    const kept =
      output.length > LONGEST_REPLY ? `${output.slice(0, LONGEST_REPLY)}\n[and so on]\n` : output;
    const text = typed === undefined ? kept : `${typed}\n${kept}`;
    if (state.kind === "exited")
      return `${endLine(text)}[The program exited with status ${state.status}]\n`;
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
