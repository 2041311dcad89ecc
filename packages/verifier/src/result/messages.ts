import {
  count,
  formatMiB,
  formatPosition,
  type Position,
  quote,
  type Round,
  type Size,
} from "@pelman/core";
import { PYMATCH } from "../assignment.ts";
import type { Code, Fault, Truth } from "../judge/fault.ts";
import type { Halt, Oddity } from "../observation.ts";

const ODDITIES: Readonly<Record<Oddity["kind"], (row: string) => string>> = {
  row: (row) => `The row ${quote(row)} is not drawn as in the sample.`,
  tabs: () => "A tab stands between the cards of a row, where the sample has a space.",
  "blank-lines": () =>
    "A blank line stands between the rows of a board, where the sample has none.",
};

const at = (card: Position & { name?: string }): string => card.name ?? formatPosition(card);
const stops = ({ typed, frame, halt }: Fault<"crash" | "hang" | "flood">): string =>
  `${frame === 0 ? "Before the first pick" : `After ${typed}`}, the program ${describeHalt(halt)}.`;
const misdealt = ({ card, shown, due }: Fault<"wrong-deal" | "misread-file">): string =>
  `The card at ${at(card)} is ${quote(shown)}; the seed puts ${quote(due)} there.`;
const repicked = (typed: string, effect: string): string =>
  `The card at ${typed} is already up, but picking it ${effect}.`;
const nonsense = (typed: string): string =>
  `${typed ? quote(typed) : "An empty line"} is no position on the board`;

const MESSAGES: { readonly [C in Code]: (fault: Fault<C>) => string } = {
  "wrong-size": ({ asked, drawn }) =>
    `The board is ${size(drawn)}, where ${size(asked)} was asked for.`,
  "starts-uncovered": () => "The board does not start with every card covered.",
  "position-refused": ({ typed }) =>
    `The board should have a card at ${typed}, but the program does not turn it up.`,
  "wrong-deal": misdealt,
  "misread-file": misdealt,
  "other-file": ({ opened, named }) =>
    `The program opens "${opened}" for its symbols, where "${named}" was named.`,

  "card-not-shown": ({ typed }) =>
    `The pick ${typed} should turn up that card, and no board shows it.`,
  "wrong-card-hidden": ({ typed }) =>
    `The pick ${typed} is a miss, and the wrong card is never shown.`,
  "open-card-hidden": ({ typed, card }) =>
    `The pick ${typed} hides the card at ${at(card)}, which is up.`,
  "pick-ignored": ({ typed }) => `The pick ${typed} is legal, but turns up nothing.`,
  "other-card-turned": ({ typed, card }) =>
    `The pick ${typed} turns up the card at ${at(card)} instead.`,
  "extra-card-turned": ({ typed, card }) =>
    `The pick ${typed} turns up the card at ${at(card)}, which was not picked.`,
  "card-changes": ({ typed, card, shown, due }) =>
    `The pick ${typed} shows ${shown} at ${at(card)}, where the card is ${due}.`,

  "wrong-count": ({ typed, told, round, quote: said }) =>
    `After ${typed} the program says ${said ? quote(said) : `${told} remaining`}; ${stillCovered(round)}.`,
  "no-count": ({ typed, round }) =>
    `After ${typed} the program does not say how many remain; ${stillCovered(round)}.`,

  "round-ends-early": ({ round }) =>
    `The round for ${round.symbol} is over while ${stillCovered(round)}.`,
  "round-goes-on": ({ symbol }) => `Every ${symbol} is up, but the round for it goes on.`,
  "match-taken-as-miss": ({ typed, symbol }) =>
    `The pick ${typed} is the round's ${symbol}, but is covered again as if it were a miss.`,

  "miss-stays-up": ({ miss, card, typed }) =>
    `The pick ${miss} is a miss, but the card at ${at(card)} ${typed === miss ? "stays up" : `is still up after the next pick, ${typed}`}.`,
  "miss-taken-as-match": ({ miss, shown, sought }) =>
    `The pick ${miss} is a wrong card, ${shown} in a round for ${sought}, but is taken as a match.`,
  "missed-card-back": ({ typed, card }) =>
    `The pick ${typed} shows the card at ${at(card)}, which a miss should have covered.`,
  "missed-card-refused": ({ typed }) =>
    `The pick ${typed} is refused, though a miss covered that card.`,
  "missed-round-goes-on": ({ typed }) =>
    `The pick ${typed} is taken as a miss, though the last miss had ended the round.`,
  "found-card-covered": ({ typed, card }) =>
    `The pick ${typed} covers the found card at ${at(card)}.`,
  "no-redraw": ({ typed }) =>
    `The pick ${typed} is a miss, and the covered board is not drawn before the next pick.`,

  "repick-changes-board": ({ typed }) => repicked(typed, "changes the board"),
  "repick-changes-count": ({ typed, from, to }) =>
    repicked(typed, `takes the count from ${from} to ${to}`),
  "repick-starts-round": ({ typed }) => repicked(typed, "starts a round"),
  "repick-ends-round": ({ typed }) => repicked(typed, "ends the round"),
  "repick-stops-program": ({ typed, halt }) =>
    `The card at ${typed} is already up, and on picking it the program ${describeHalt(halt)}.`,
  "repick-upsets-game": ({ repick, effect }) =>
    `Picking ${repick} while it is up should have changed nothing. ${messageOf(effect)}`,

  "ends-early": ({ typed, frame, found, cards }) =>
    `The game ends ${frame === 0 ? "before the first pick" : `after ${typed}`}, with ${found} of ${cards} cards found.`,
  "never-ends": () => "Every card is found, but the program asks for another pick.",
  crash: stops,
  hang: stops,
  flood: stops,
  "no-game": ({ asked }) =>
    asked
      ? "The program ends without drawing a board."
      : "The program ends without asking for anything.",
  "no-build": ({ errors }) => `The program does not compile: ${errors.join("; ")}.`,

  "other-wording": (fault) => `${quote(fault.quote)} is not in the sample's text.`,
  "missing-sentence": ({ topic, symbol = "" }) =>
    `The sample says "${PYMATCH.sentences[topic].replace("{symbol}", () => symbol).replace("{count}", "…")}" here.`,
  "other-answers": ({ takes, sample }) =>
    `The program takes ${lines(takes)} where the sample types ${lines(sample)}.`,
  "false-sentence": (fault) =>
    `After ${fault.typed} the program says "${fault.quote.slice(0, 120)}", but ${fault.truth.kind === "open" ? `the round is for ${fault.truth.symbol}, and ` : ""}${truthOf(fault.truth)}.`,
  "other-layout": ({ oddity }) => ODDITIES[oddity.kind](oddity.quote),
  "no-first-board": () => "The covered board is not drawn before the first pick.",

  "nonsense-stops-program": ({ typed, halt }) =>
    `${nonsense(typed)}, and should bring another prompt; the program ${describeHalt(halt)}.`,
  "nonsense-changes-board": ({ typed }) => `${nonsense(typed)}, but it changes the board.`,

  "not-pairs": ({ face, copies }) =>
    `The deck is not pairs: ${quote(face)} is on ${copies === 1 ? "only one card" : `${copies} cards`}.`,
  "never-shuffled": () => "The cards are not shuffled: every run has the pairs in the same places.",
  "miss-not-shown": ({ turn, which }) =>
    `The turn ${picks(turn)} is a miss, and ${which === "both" ? "neither card is ever" : `the ${which} card is never`} shown.`,
  "face-changes": ({ typed, was, now }) =>
    `After ${quote(typed)} a card shows ${quote(now)}, which showed ${quote(was)} before.`,
  "pair-not-kept": ({ turn }) => `The turn ${picks(turn)} finds a pair, but it is covered again.`,
  "miss-not-covered": ({ turn }) =>
    `The turn ${picks(turn)} is a miss, but a turn later it is still not covered.`,
  "pair-covered": ({ turn }) => `The pair found by ${picks(turn)} is covered again later.`,
  "repick-leaves-card-up": ({ repick }) =>
    `The pick ${quote(repick)} is of a card that is already up, and it leaves a card up for good, as if a pair had been found.`,
  "repick-covers-pair": ({ repick }) =>
    `The pick ${quote(repick)} is of a card that has been found, and it gets that card covered again.`,
  "repick-scores": ({ repick, told, due }) =>
    `The pick ${quote(repick)} is of a card that is already up, but it scores: the program then says ${told} where ${due} is due.`,
  "repick-ends-game": ({ repick, found, cards }) =>
    `The pick ${quote(repick)} is of a card that is already up, and the game then ends with only ${found} of ${cards} cards found.`,
  "win-called-loss": (fault) => `Every pair is found, but the program says ${quote(fault.quote)}.`,

  "misrecorded-symbol": ({ typed, stated, due }) =>
    `The card at ${typed} is recorded as ${quote(stated.symbol)}; the seed puts ${quote(due)} there.`,
  "misrecorded-count": ({ typed, stated, truth }) =>
    `After ${typed} the transcript says ${stated.remaining} remaining; ${truthOf(truth)}.`,
  "misrecorded-outcome": ({ typed, stated, truth }) =>
    `The pick ${typed} is recorded as "${stated.outcome}"; ${truthOf(truth)}.`,
  "recorded-repick": ({ typed }) => `The pick ${typed} is of a card that is already up.`,
  "pick-after-win": ({ typed }) => `The pick ${typed} comes after the game was won.`,
  "pick-off-board": ({ typed }) => `The pick ${typed} is off the board.`,
  "time-runs-back": ({ from, to }) => `Time runs back, from ${from} to ${to} ms.`,
  "malformed-line": ({ problem }) => problem,
  "stops-short": ({ format }) =>
    format === "log"
      ? "The log stops short, in the middle of the program's output; what is missing was not judged."
      : "The last line stops short, as after a crash; only that pick is lost.",
};

/** What happened and what should have, as a sentence. */
export function messageOf<C extends Code>(fault: Fault<C>): string {
  return MESSAGES[fault.code](fault);
}

/** How a program stopped, to follow "the program". */
export function describeHalt(halt: Halt): string {
  switch (halt.kind) {
    case "exited":
      return halt.status === 0 ? "ends" : `stops with status ${halt.status}`;
    case "hung":
      return `hangs: it neither asks for input nor ends within ${count(halt.limit ?? 0, "second")}`;
    case "flooded":
      return halt.limit === undefined
        ? "prints on and on, and asks for nothing"
        : `floods its output: it prints more than ${formatMiB(halt.limit)} in one game`;
    case "crashed": {
      const { error, message, place } = halt.crash;
      const where = place ? ` at ${place.file}:${place.line}, \`${place.source}\`` : "";
      if (halt.limit !== undefined)
        return `uses more than ${formatMiB(halt.limit)} of memory${where}`;
      const verb = /^(Syntax|Indentation|Tab)Error$/.test(error) ? "does not parse" : "crashes";
      return `${verb}${where}, with ${error}${message && `: ${message}`}`;
    }
  }
}

function truthOf(truth: Truth): string {
  if (truth.kind === "miss") return `it is a miss, since the round is for ${truth.sought}`;
  return truth.kind === "open" ? stillCovered(truth) : `it is the last ${truth.symbol}`;
}

function stillCovered({ remaining, symbol }: Round): string {
  const copies = count(remaining, "copy", "copies");
  return `${copies} of ${symbol} ${remaining === 1 ? "is" : "are"} still covered`;
}

function picks(turn: readonly string[]): string {
  return turn.map(quote).join(", ");
}

function size({ rows, cols }: Size): string {
  return `${rows}×${cols}`;
}

function lines(typed: readonly string[]): string {
  return typed.map((line) => (line === "" ? "Enter" : quote(line))).join(", ");
}
