import { parsePosition } from "@pelman/core";
import { PAIRS, PYMATCH } from "../assignment.ts";
import { judgePairsDialogue } from "../check/pairs.ts";
import { formatDialogue, type PairsDialogue } from "../input/dialogue.ts";
import type { Finding } from "../result/finding.ts";
import type { Verification } from "../result/verification.ts";
import { verify } from "../verify.ts";
import { TRACEBACK } from "./student.ts";

// A script is a short game on a few lines. judge/cases/README.md describes the notation.

const BOARD = /^[\w.#]+(\/[\w.#]+)+$/;
const SYMBOLS = [..."ABCD"];
const CRASH = { error: "IndexError", message: "list index out of range" };
const ENDINGS = {
  "{crash}": [TRACEBACK, { kind: "crashed", crash: CRASH }],
  "{exit}": ["[exit status 0]\n", { kind: "exited", status: 0 }],
  "{fail}": ["[exit status 1]\n", { kind: "exited", status: 1 }],
  "{hang}": ["", { kind: "hung", limit: 5 }],
  "{over}": ["Play again? ", { kind: "over" }],
  "{cut}": ["", { kind: "cut" }],
};

/** What a program printed for a piece of a script. A prompt waits on its line. */
function printed(piece: string, isLast: boolean) {
  const cards = (row: string) => [...row.replaceAll("_", " ")].join(" ");
  if (BOARD.test(piece)) return `${piece.split("/").map(cards).join("\n")}\n`;
  const text = piece.replace(/\{(\w+) ?(\w*) ?(-?\d*)\}/, (_, topic, symbol, count) =>
    PYMATCH.sentences[topic].replace("{symbol}", symbol).replace("{count}", count),
  );
  return text + (isLast && /[:>?]$/.test(text) ? " " : "\n");
}

function read(script: string) {
  const [heading, ...turns] = script.trim().split(/\s*\n\s*/);
  const settings = Object.fromEntries(heading.split(" ").map((word) => [...word.split("="), true]));
  const [rows, cols] = (/(\d+)x(\d+)/.exec(heading) ?? []).slice(1).map(Number);
  let [lastWords, end] = ["", { kind: "waiting" }];
  const exchanges = turns.map((turn) => {
    const [output, typed] = turn.split(/ *» */).reverse();
    const pieces = output.split(/ *¦ */).filter(Boolean);
    if (ENDINGS[pieces.at(-1)]) [lastWords, end] = ENDINGS[pieces.pop()];
    const prompts = end.kind === "waiting";
    return {
      typed,
      output: pieces
        .map((piece, at) => printed(piece, prompts && at === pieces.length - 1))
        .join(""),
    };
  });
  return { settings, rows, cols, exchanges, lastWords, end, first: turns[0] };
}

function pyMatchOf({ settings, rows, cols, exchanges: [opening, ...turns], end }) {
  const { seed, symbols, culprit, seeded, base, anyDeal } = settings;
  const from = Number(base ?? 1);
  const name = symbols === "unknown" ? "mine.sym" : "abcd.sym";
  const pickOf = (typed: string) => {
    const { row, col } = parsePosition(typed) ?? {};
    return row === undefined ? null : { row: row + 1 - from, col: col + 1 - from };
  };
  const exchanges = [
    { output: `${PYMATCH.sentences.setup} ` },
    { typed: `${rows}, ${cols}, ${seed}`, output: `${PYMATCH.sentences.file} ` },
    { ...opening, typed: name },
    ...turns.map((turn) => ({ ...turn, picks: pickOf(turn.typed) })),
  ];
  const variant = (base || anyDeal) && { pick: PYMATCH.pick, base: from, anyDeal: !!anyDeal };
  const experiments = (culprit || seeded) && { culprit, seeded };
  const file = { name, text: SYMBOLS.join(" ") };
  return {
    dialogue: { rows, cols, seed, file, exchanges, end, experiments, variant },
    assignment: { ...PYMATCH, base: from, points: anyDeal && { deal: 0 } },
    symbols: symbols ? undefined : SYMBOLS,
  };
}

function pairsOf({ settings, rows, cols, exchanges, end, first }) {
  const board = first.split(" ¦ ").findLast((piece) => BOARD.test(piece));
  const drawn = board.split("/");
  const spans = drawn.map((row) => [...row].map((_, col) => [2 * col, 2 * col + 1]));
  const sketch = {
    lines: ["", ...printed(board, false).split("\n")],
    spans,
    cols: spans[0].length,
  };
  const cellOf = (pick: string) => {
    const { row = 0, col = 0 } = parsePosition(pick) ?? {};
    return spans[row - 1]?.[col - 1] ? (row - 1) * sketch.cols + col - 1 : -1;
  };
  const cardsIn = (typed?: string) => typed?.match(/\S+( \S+)?/g).map(cellOf);
  const terms = {
    asked: rows && { rows, cols, loosely: settings.loosely },
    confirmed: settings.confirmed?.split(","),
  };
  const picks = exchanges.map((exchange) => ({ ...exchange, cards: cardsIn(exchange.typed) }));
  return { dialogue: { sketch, exchanges: picks, end, terms }, assignment: PAIRS };
}

/** The recording that a script stands for, and what it is read with. */
export function recordingOf(script: string) {
  const game = read(script);
  const { live, piped, pairs, strict } = game.settings;
  const { dialogue, ...options } = pairs ? pairsOf(game) : pyMatchOf(game);
  if (live) return { text: formatDialogue(dialogue), options: { strict }, dialogue };
  const typed = dialogue.exchanges.map(({ typed }) => (typed === undefined ? "" : `${typed}\n`));
  const shown = dialogue.exchanges.map(({ output }, at) => (piped ? "" : typed[at]) + output);
  const input = piped && typed.join("");
  return { text: shown.join("") + game.lastWords, options: { ...options, input, strict } };
}

function told({ rule, kind, follows, line, at, message, boards, cause }: Finding) {
  const remark = follows ? `follows from ${follows}` : kind !== "logic" && kind;
  const due = boards?.expected.map((row) => row.join("").replaceAll(" ", "_")).join("/");
  return [
    `${line ? `line ${line}, ` : ""}pick ${at?.frame}: ${rule}${remark ? ` (${remark})` : ""}: ${message}`,
    due && `Expected ${due}.`,
    cause && `Likely cause: ${cause}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Where each rule stands, and then each finding and suspicion. Style is left out unless `strict`. */
function accountOf(verification: Verification, strict: boolean): string[] {
  const { verdict, won, picks, reason, findings, rules, untested, doubts } = verification;
  if (reason) return [`unreadable: ${reason}`];
  const listed = Object.keys(rules).filter((rule) => strict || !/wording|layout/.test(rule));
  const those = (word: string, test: (rule: string) => unknown) =>
    listed.some(test) ? [word, ...listed.filter(test)].join(" ") : [];
  const standing = [
    `${verdict}, ${won ? "won in " : ""}${picks} taken`,
    those("suspects", (rule) => doubts[rule] === "suspect"),
    those("cannot tell", (rule) => doubts[rule] === "unclear"),
    those("cannot try", (rule) => /kept it from/.test(untested[rule])),
    those("passes", (rule) => rules[rule] === "passed"),
  ];
  const suspicions = listed.flatMap((rule) => {
    const [, place, message] =
      /^(.+) can be read in two ways\. In one: (.+)/.exec(untested[rule]) ?? [];
    return message ? `${place.toLowerCase()}: ${rule}? ${message}` : [];
  });
  const shown = findings.filter(({ kind }) => strict || kind !== "style");
  return [standing.flat().join("; "), ...shown.map(told), ...suspicions];
}

/** What Pelman makes of a recording, a line for each thing that it has to say. */
export function verdictOn({ text, options, dialogue }: ReturnType<typeof recordingOf>): string[] {
  const account = accountOf(verify(text, options), options.strict);
  if (!dialogue?.sketch) return account;
  const { turns } = judgePairsDialogue(dialogue as PairsDialogue);
  return [...account, `turns: ${turns.map(({ outcome }) => outcome).join(" ") || "none"}`];
}
