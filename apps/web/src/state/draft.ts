import {
  checkSetup,
  type DealName,
  fail,
  freshSeed,
  ok,
  type Player,
  parseSymbols,
  type Result,
  type Setup,
  SYMBOL_SETS,
} from "@pelman/core";
import { MAX_CARDS, type SetName, setNameOf, takesPreview } from "./boards.ts";

/** A seat in the form. It is a person's if `bot` is empty. */
export interface Seat {
  readonly name: string;
  readonly bot: string;
}

/** The new-game form as it is filled in, not yet checked. */
export interface Draft {
  readonly deal: DealName;
  readonly rows: string;
  readonly cols: string;
  readonly groupSize: number;
  readonly set: SetName | "own";
  /** The symbols of the set `own`. */
  readonly typed: string;
  /** What `typed` lists, until it is edited. Read again, symbols with commas in them could split. */
  readonly listed?: readonly string[];
  /** Left empty for a fresh one. */
  readonly seed: string;
  readonly twoPlayers: boolean;
  readonly seats: readonly [Seat, Seat];
}

/** What a group of the form's fields reads and writes. */
export interface DraftEditor {
  readonly draft: Draft;
  readonly onChange: (change: Partial<Draft>) => void;
}

/** The form for another game like this one. The second seat is `bot`'s unless the game had two. */
export function draftOf(setup: Setup, bot: string): Draft {
  const set = setNameOf(setup.symbols);
  const [first, second] = setup.players.map(({ name, bot = "" }) => ({
    name: bot ? "" : name,
    bot,
  }));
  return {
    deal: setup.deal,
    rows: String(setup.rows),
    cols: String(setup.cols),
    groupSize: setup.groupSize,
    set: set ?? "own",
    typed: set ? "" : setup.symbols.join(" "),
    listed: set ? undefined : setup.symbols,
    seed: "",
    twoPlayers: second !== undefined,
    seats: [first ?? { name: "", bot: "" }, second ?? { name: "", bot }],
  };
}

/** The set-up that a form asks for, or the first thing that is wrong with it. */
export function checkDraft(draft: Draft, wantsPreview: boolean): Result<Setup> {
  const { deal, set } = draft;
  if (draft.rows.trim() === "" || draft.cols.trim() === "") {
    return fail("size", "Give the rows and columns as whole numbers.");
  }
  const symbols = set === "own" ? draft.listed : SYMBOL_SETS[set];
  const list = symbols ? ok({ symbols }) : parseSymbols(draft.typed);
  if (!list.ok) return list;
  const players = draft.twoPlayers ? playersOf(draft.seats) : [];
  const request = {
    deal,
    rows: Number(draft.rows),
    cols: Number(draft.cols),
    seed: draft.seed.trim() || freshSeed(),
    symbols: list.value.symbols,
    groupSize: deal === "pairs" ? draft.groupSize : undefined,
    preview: wantsPreview && takesPreview({ deal, players }),
    players,
  };
  return checkSetup(request, MAX_CARDS);
}

function playersOf(seats: readonly Seat[]): Player[] {
  const allBots = seats.every(({ bot }) => bot);
  return seats.map(({ name, bot }, index) =>
    bot
      ? { name: allBots ? `Computer ${index + 1}` : "Computer", bot }
      : { name: name.trim() || `Player ${index + 1}` },
  );
}
