import {
  type Cell,
  COVER,
  count,
  formatNumber,
  mapRows,
  quote,
  type Setup,
  unwrap,
  type View,
} from "@pelman/core";
import {
  type Deck,
  type DeckFace,
  type DeckGame,
  dealFaces,
  deckSetup,
  partOf,
} from "@pelman/deck";
import { refusal } from "../io/failure.ts";
import { formatColumns, isolated } from "../io/text.ts";
import { type Room, roomIn, shapeCards } from "../screen/board/card-shape.ts";
import { keepDeck } from "./kept-decks.ts";

/** A seed must deal one board everywhere, so a size is chosen for this window unless one is given. */
const USUAL_WINDOW: Room = { width: 80, height: 24 };
/** If not even this many groups fit, a smaller board would be no game, and so it scrolls. */
const FEWEST_GROUPS = 3;

/** A deck as it lies on one board. All its text is printable. */
export class DealtDeck {
  readonly setup: Setup;
  /** What each card shows, by cell. */
  readonly texts: readonly string[];
  readonly #deck: Deck;
  /** By cell, an index into the deck's groups. */
  readonly #groups: readonly number[];

  /** Throws a refusal if the set-up is not this deck's, or a card would be blank. */
  constructor(deck: Deck, setup: Setup) {
    refuseBlanks(deck);
    const dealt = unwrap(dealFaces(setup, deck));
    this.setup = setup;
    this.#deck = deck;
    this.#groups = dealt.map(({ group }) => group);
    // Two pictures may have one description.
    const bearers = new Map<string, number[]>();
    this.texts = dealt.map(({ face, group }) => {
      const text = textOf(face);
      const groups = bearers.get(text) ?? [];
      if (!groups.includes(group)) bearers.set(text, [...groups, group]);
      const copy = bearers.get(text)?.indexOf(group) ?? 0;
      return copy > 0 ? `${text} (${copy + 1})` : text;
    });
  }

  /** Deals a game. Where it gives no size, that is the largest whose text all fits in the window. */
  static deal(deck: Deck, game: DeckGame, window: Room = USUAL_WINDOW): DealtDeck {
    const sized = (game.rows ?? game.cols ?? game.groups) !== undefined;
    const room = roomIn({
      width: Math.min(window.width, USUAL_WINDOW.width),
      height: Math.min(window.height, USUAL_WINDOW.height),
    });
    for (let maxCards: number | undefined; ; ) {
      const wide = new DealtDeck(deck, unwrap(deckSetup(deck, { ...game, maxCards })));
      const { rows, cols, groupSize } = wide.setup;
      if (sized || wide.#fits(room)) return wide;
      const tall = new DealtDeck(
        deck,
        unwrap(deckSetup(deck, { ...game, rows: cols, cols: rows })),
      );
      if (tall.#fits(room) || rows * cols <= FEWEST_GROUPS * groupSize) return tall;
      maxCards = rows * cols - groupSize;
    }
  }

  /** A board of just the groups that these cards are in. */
  dealPart(cells: readonly Cell[], game: DeckGame): DealtDeck {
    const groups = cells.map((cell) => this.#groups[cell] as number);
    const name = `${this.#deck.name.replace(/ \(missed\)$/, "")} (missed)`;
    const part = partOf(this.#deck, groups, name);
    const whole = { ...game, groupSize: this.setup.groupSize, groups: part.capacity };
    const wide = DealtDeck.deal(part, whole);
    return wide.#fits(roomIn(USUAL_WINDOW))
      ? wide
      : DealtDeck.deal(part, { ...whole, narrow: true });
  }

  /** The same deck on another board. */
  on(setup: Setup): DealtDeck {
    return new DealtDeck(this.#deck, setup);
  }

  /** Saves the deck beside the games, so that they open without it. */
  keep(): void {
    keepDeck(this.#deck);
  }

  /** Each card as a sentence names it. */
  get names(): string[] {
    return this.texts.map((_, cell) => this.name(cell));
  }

  name(cell: Cell): string {
    return `"${isolated(this.texts[cell] as string)}"`;
  }

  /** `"dog" = "perro"`. */
  nameGroup(cells: readonly Cell[]): string {
    return [...new Set(cells.map((cell) => this.name(cell)))].join(" = ");
  }

  /** The cards of the round that is being played. */
  nameOpen(view: Pick<View, "stateAt">): string {
    return this.nameGroup([...this.texts.keys()].filter((cell) => view.stateAt(cell) === "open"));
  }

  /** The board a row a line, with bars between its cards, since their text has spaces. */
  formatBoard(isUp: (cell: Cell) => boolean): string {
    const rows = mapRows(this.setup, (cell) => (isUp(cell) ? (this.texts[cell] as string) : COVER));
    return `${formatColumns(rows, " | ").join("\n")}\n`;
  }

  #fits(room: Room): boolean {
    return shapeCards(this.setup, this.texts, room).fits;
  }
}

/** A face in words: a picture is its description in brackets, and a sound follows a note. */
export function textOf({ text, picture, sound, description }: DeckFace): string {
  const media = picture ? `[${description}]` : sound || !text ? `♪ ${description}` : undefined;
  return [text, description && description !== text && media].filter(Boolean).join(" ");
}

function refuseBlanks({ name, groups }: Deck): void {
  const blanks = groups.flatMap((faces, group) =>
    faces.filter((face) => textOf(face) === "").map((face) => ({ face, group })),
  );
  const [first] = blanks;
  if (!first) return;
  const what = `a ${first.face.picture ? "picture" : "sound"} with no text or description`;
  const others = blanks.length > 1 ? `, as ${count(blanks.length - 1, "other card")} would be` : "";
  throw refusal(
    `Group ${formatNumber(first.group + 1)} of ${quote(name)} has ${what}, which would be blank in a terminal${others}. Play or describe it in the web app.`,
  );
}
