import { t } from "@lingui/core/macro";
import {
  checkSetup,
  freshSeed,
  LIMITS,
  ok,
  type Player,
  type Result,
  refuse,
  type Setup,
  type SetupProblem,
  SYMBOL_SETS,
  splitTyped,
} from "@pelman/core";
import { type Deck, type DeckProblem, deckSetup, twinsOf } from "@pelman/deck";
import * as v from "valibot";
import { MAX_CARDS, type SetName, setNameOf, takesPreview } from "../play/boards.ts";

const SEAT = v.object({ name: v.string(), bot: v.string() });

/** This is a stored form: a field may be added, and none may change its meaning. */
const DRAFT = v.object({
  game: v.picklist(["pairs", "deck", "pymatch"]),
  /** A side that is left empty is chosen, for a deck. */
  size: v.object({ rows: v.string(), cols: v.string() }),
  groupSize: v.pipe(v.number(), v.integer(), v.minValue(2)),
  set: v.picklist([...(Object.keys(SYMBOL_SETS) as SetName[]), "own"]),
  /** The set `own`. A list that was not typed is `spaced`: its commas, if any, part nothing. */
  own: v.object({ text: v.string(), spaced: v.boolean() }),
  /** The key of a deck. */
  deck: v.string(),
  /** Left empty for a fresh one. */
  seed: v.string(),
  twoPlayers: v.boolean(),
  seats: v.tuple([SEAT, SEAT]),
});

/** A seat in the form. It is a person's if `bot` is empty. */
export type Seat = v.InferOutput<typeof SEAT>;

/** The new-game form as it is filled in, not yet checked. */
export type Draft = v.InferOutput<typeof DRAFT>;

/** The part of the form that says who plays. */
export type Seating = Pick<Draft, "twoPlayers" | "seats">;

/** The fields that the player has set herself. Only these are kept, and nothing else changes them. */
export type Edits = Partial<Draft>;

/** What a group of the form's fields reads and writes. */
export interface DraftEditor {
  readonly draft: Draft;
  readonly onChange: (change: Edits) => void;
}

/** Why a form cannot be dealt. */
export type DraftProblem = SetupProblem | DeckProblem;

/** A game that can start, with the deck that it is dealt from, if any. */
export interface Order {
  readonly setup: Setup;
  readonly deck?: Deck;
}

const USUAL: Readonly<Record<Draft["game"], Pick<Draft, "size" | "groupSize" | "set">>> = {
  pairs: { size: { rows: "4", cols: "4" }, groupSize: 2, set: "puzzle" },
  deck: { size: { rows: "", cols: "" }, groupSize: 2, set: "puzzle" },
  pymatch: { size: { rows: "3", cols: "3" }, groupSize: 2, set: "abcd" },
};

const USUAL_BOT = "forgetful-2";

/** Reads stored edits. A field that is damaged is left out, and costs no other. */
export function parseEdits(text = "{}"): Edits {
  try {
    const stored = JSON.parse(text);
    const sound = Object.entries(DRAFT.entries).filter(([key, kind]) => v.is(kind, stored[key]));
    return Object.fromEntries(sound.map(([key]) => [key, stored[key]]));
  } catch {
    return {};
  }
}

/** The form: the player's edits, and elsewhere what gives another game `like` this one. */
export function draftOf(like: Setup, edits: Edits = {}): Draft {
  const game = edits.game ?? (like.deck ? "deck" : like.deal);
  const set = like.deck ? "puzzle" : setNameOf(like.symbols);
  const size = { rows: String(like.rows), cols: String(like.cols) };
  const [first, second] = like.players.map(({ name, bot = "" }) => ({
    name: bot ? "" : name,
    bot,
  }));
  const draft: Draft = {
    game,
    ...(game === like.deal ? { size, groupSize: like.groupSize, set: set ?? "own" } : USUAL[game]),
    own: { text: set ? "" : like.symbols.join(" "), spaced: true },
    deck: "",
    seed: "",
    twoPlayers: second !== undefined,
    seats: [first ?? { name: "", bot: "" }, second ?? { name: "", bot: USUAL_BOT }],
    ...edits,
  };
  return game === "pairs" && !edits.size ? { ...draft, size: fittedSize(draft) } : draft;
}

/** The edits to keep once their game has begun. Its board is in hand, and its seed is spent. */
export function editsAfterStart({ size, groupSize, seed, ...kept }: Edits): Edits {
  return kept;
}

/** What the cards will show: symbols, and among typed ones perhaps phrases. */
export function itemsOf({ set, own }: Pick<Draft, "set" | "own">): readonly string[] {
  if (set !== "own") return SYMBOL_SETS[set];
  if (own.text.length > LIMITS.symbolFileBytes) return [];
  return own.spaced ? (own.text.match(/\S+/g) ?? []) : splitTyped(own.text);
}

/** What a form is dealt with, besides its fields. */
interface Circumstances {
  readonly wantsPreview: boolean;
  /** Whether the screen is upright. */
  readonly narrow?: boolean;
  /** The deck that the form names, if it asks for one. */
  readonly deck?: Deck;
}

/** The game that a form asks for, or the first thing that is wrong with it. */
export function checkDraft(draft: Draft, given: Circumstances): Result<Order, DraftProblem> {
  const deal = draft.game === "pymatch" ? "pymatch" : "pairs";
  const players = playersOf(draft);
  const [rows, cols] = [Number(draft.size.rows), Number(draft.size.cols)];
  const game = {
    rows,
    cols,
    seed: draft.seed.trim() || freshSeed(),
    groupSize: draft.game === "pairs" ? draft.groupSize : undefined,
    preview: given.wantsPreview && takesPreview({ deal, players }),
    players,
  };
  const dealFrom = (deck: Deck, sides = {}): Result<Order, DraftProblem> => {
    const setup = deckSetup(deck, { ...game, ...sides, maxCards: MAX_CARDS, narrow: given.narrow });
    return setup.ok ? ok({ setup: setup.value, deck }) : setup;
  };
  if (given.deck) {
    return dealFrom(given.deck, {
      rows: draft.size.rows.trim() ? rows : undefined,
      cols: draft.size.cols.trim() ? cols : undefined,
    });
  }
  const limit = LIMITS.symbolFileBytes;
  if (draft.set === "own" && draft.own.text.length > limit) {
    return refuse("symbols-too-large", { limit }, "The list of symbols is too long.");
  }
  const symbols = itemsOf(draft);
  // A phrase can be no symbol, but it can be the face of a deck's card.
  if (deal === "pairs" && symbols.some((item) => /\s/.test(item))) {
    const twins = twinsOf([...new Set(symbols)]);
    const order = twins.ok ? dealFrom(twins.value) : twins;
    // She made no deck, so it is of her symbols that there are too few.
    return !order.ok && order.problem.code === "deck-too-small"
      ? refuse("too-few-symbols", order.problem.facts, order.problem.message)
      : order;
  }
  const setup = checkSetup({ deal, symbols, ...game }, MAX_CARDS);
  return setup.ok ? ok({ setup: setup.value }) : setup;
}

/** A size that nobody chose gives way to one that the symbols can fill. */
function fittedSize(draft: Draft): Draft["size"] {
  const { size, groupSize } = draft;
  const items = [...new Set(itemsOf(draft))];
  const groups = (Number(size.rows) * Number(size.cols)) / groupSize;
  if (Number.isInteger(groups) && groups <= items.length) return size;
  const twins = twinsOf(items.slice(0, MAX_CARDS));
  const fitted = twins.ok ? deckSetup(twins.value, { seed: "0", groupSize }) : twins;
  return fitted.ok ? { rows: String(fitted.value.rows), cols: String(fitted.value.cols) } : size;
}

/** What a person who gives no name is called. */
export function standInName(seat: number): string {
  const number = seat + 1;
  return t`Player ${number}`;
}

/** The players of a set-up. With one, nobody is named. */
export function playersOf({ twoPlayers, seats }: Seating): Player[] {
  if (!twoPlayers) return [];
  const allBots = seats.every(({ bot }) => bot);
  return seats.map(({ name, bot }, seat) => {
    const number = seat + 1;
    if (bot) return { name: allBots ? t`Computer ${number}` : t`Computer`, bot };
    return { name: name.trim() || standInName(seat) };
  });
}
