import {
  type Cell,
  checkSetup,
  type DealName,
  dealRows,
  recordPick,
  type Setup,
  type SetupRequest,
  SYMBOL_SETS,
  startGame,
  type Transcript,
  unwrap,
} from "@pelman/core";
import fc from "fast-check";
import { coveredCells, pickModel, startModel } from "./model.ts";
import { aimMove, type Move, moves } from "./moves.ts";

/** Narrows the set-ups that are generated. */
export interface SetupChoices {
  readonly deal?: DealName;
  /** The most rows, and the most columns; 5 by default. */
  readonly maxSide?: number;
  /** Fixes what is otherwise generated. */
  readonly players?: SetupRequest["players"];
  readonly preview?: boolean;
}

/** A set-up, and picks to make on it. Some of the picks are refused. */
export interface PlayedGame {
  readonly setup: Setup;
  readonly picks: readonly Cell[];
}

const AWKWARD_SYMBOLS = ["A", "a", "10", "é", "猫", "🍇", "👩‍🚀", '"', "\\", "<b>", "=1", "cat"];

/** Integers of any size and sign, and text. */
export function seeds(): fc.Arbitrary<string> {
  return fc.oneof(
    fc.nat(9999).map(String),
    fc.bigInt().map(String),
    fc.stringMatching(/^[a-zé猫][a-z0-9-]{0,11}$/u),
  );
}

/** Checked set-ups of both deals, with awkward symbols, groups of 2 to 4, and 1 or 2 players. */
export function setups(choices: SetupChoices = {}): fc.Arbitrary<Setup> {
  const side = fc.integer({ min: 1, max: choices.maxSide ?? 5 });
  const shared = {
    rows: side,
    cols: side,
    seed: seeds(),
    preview: choices.preview === undefined ? fc.boolean() : fc.constant(choices.preview),
    players: choices.players
      ? fc.constant(choices.players)
      : fc.constantFrom([], [], [{ name: "North" }, { name: "South" }]),
  };
  const requests: Record<DealName, fc.Arbitrary<SetupRequest>> = {
    pymatch: fc.record({
      ...shared,
      deal: fc.constant("pymatch"),
      symbols: fc.array(fc.constantFrom(...AWKWARD_SYMBOLS), { minLength: 1, maxLength: 8 }),
    }),
    pairs: fc.record({
      ...shared,
      deal: fc.constant("pairs"),
      symbols: fc.constantFrom(SYMBOL_SETS.puzzle, SYMBOL_SETS.animals, AWKWARD_SYMBOLS),
      groupSize: fc.integer({ min: 2, max: 4 }),
    }),
  };
  return (choices.deal ? requests[choices.deal] : fc.oneof(requests.pymatch, requests.pairs))
    .map((request) => checkSetup(request))
    .filter((result) => result.ok)
    .map(unwrap);
}

/** Games, about half of them played to a win; with `won`, all of them. */
export function games(choices: SetupChoices & { won?: true } = {}): fc.Arbitrary<PlayedGame> {
  const finish = choices.won ? fc.constant(true) : fc.boolean();
  return fc.tuple(setups(choices), moves(), finish).map(([setup, planned, toTheEnd]) => {
    let model = startModel(cardsOf(setup));
    const picks: Cell[] = [];
    const play = (move: Move): void => {
      const cell = aimMove(model, move);
      picks.push(cell);
      model = pickModel(model, cell).model;
    };
    planned.forEach(play);
    while (toTheEnd && coveredCells(model).length > 0) play({ aim: "match", choice: 0 });
    return { setup, picks };
  });
}

/** Transcripts of legal games, with times or without. */
export function transcripts(choices?: Parameters<typeof games>[0]): fc.Arbitrary<Transcript> {
  const pace = fc.option(fc.nat(5000), { nil: undefined });
  return fc.tuple(games(choices), pace).map(([{ setup, picks }, gap]) => {
    const game = startGame(setup);
    const accepted = picks.map((cell) => game.pick(cell)).filter((one) => one.kind !== "refused");
    const recorded = accepted.map((outcome, index) =>
      recordPick(setup, outcome, gap === undefined ? undefined : index * gap),
    );
    return { setup, picks: recorded };
  });
}

/** Transcripts with one symbol, outcome or count changed, and the line where that was done. */
export function tamperedTranscripts(): fc.Arbitrary<{ transcript: Transcript; line: number }> {
  const played = transcripts().filter(({ picks }) => picks.length > 0);
  const field = fc.constantFrom("symbol", "outcome", "remaining");
  return fc.tuple(played, fc.nat(), field, fc.nat()).map(([transcript, at, key, choice]) => {
    const index = at % transcript.picks.length;
    const pick = transcript.picks[index] as Transcript["picks"][number];
    const others = {
      symbol: [...transcript.setup.symbols, "unheard-of"],
      outcome: ["open", "found", "miss"],
      remaining: [0, 1, 2, 3, 99],
    }[key].filter((value) => value !== pick[key]);
    const picks = transcript.picks.with(index, { ...pick, [key]: others[choice % others.length] });
    return { transcript: { ...transcript, picks }, line: index + 2 };
  });
}

/** The symbols that a set-up deals, a row at a time. */
export function cardsOf(setup: Setup): string[] {
  return dealRows(setup).flat();
}
