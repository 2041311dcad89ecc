import { type Cell, pictureOf } from "@pelman/core";
import type { DealtFace, Deck } from "@pelman/deck";
import type { JSX } from "solid-js";
import { widthOf } from "./lettering.tsx";
import { nameOf } from "./names.ts";
import { SymbolArt } from "./picture.tsx";

/** What a game's cards show when they are up. Ask only of those that are: this is an answer key. */
export interface Faces {
  /** While a deck is `loading` the faces are blank. If it is `missing` they are the symbols. */
  readonly status: "ready" | "loading" | "missing";
  readonly deck?: Deck;
  /** The deck's faces, by cell. */
  readonly dealt?: readonly DealtFace[];
  /** The width of the longest text, in letters. */
  readonly longest: number;
  /** The face, to fill the box that it is put in. */
  draw(cell: Cell, symbol: string): JSX.Element;
  /** What it is called by someone who cannot see or hear it. */
  nameAt(cell: Cell, symbol: string): string;
  /** What a caption may call it during play, without doing the learner's work. */
  captionAt(cell: Cell, symbol: string): string;
  /** The milliseconds that it takes to read or hear, beyond a glance. */
  readingTime(cell: Cell, symbol: string): number;
  /** Plays or speaks it, in place of whatever is sounding. With no cell, there is silence. */
  sound(cell?: Cell): void;
}

const GLANCE_LETTERS = 3;
const LETTER_MS = 80;

/** The milliseconds that it takes to read a text, beyond a glance. */
export function timeToRead(text: string): number {
  const letters = widthOf(text);
  return letters > GLANCE_LETTERS ? letters * LETTER_MS : 0;
}

/** The faces of a game that has no deck. */
export function symbolFaces(symbols: readonly string[]): Faces {
  const textOf = (symbol: string): string => (pictureOf(symbol) ? "" : symbol);
  return {
    status: "ready",
    longest: symbols.reduce((most, symbol) => Math.max(most, widthOf(textOf(symbol))), 0),
    draw: (_, symbol) => <SymbolArt symbol={symbol} />,
    nameAt: (_, symbol) => nameOf(symbol),
    captionAt: (_, symbol) => nameOf(symbol),
    readingTime: (_, symbol) => timeToRead(textOf(symbol)),
    sound() {},
  };
}
