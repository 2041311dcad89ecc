import { t } from "@lingui/core/macro";
import type { Cell, Setup } from "@pelman/core";
import { type Deck, type DeckFace, dealFaces } from "@pelman/deck";
import { type Faces, timeToRead } from "../faces.tsx";
import { widthOf } from "../lettering.tsx";
import { FaceArt } from "./face-art.tsx";
import { hush, playFace } from "./voice.ts";

/** Beyond its words, a picture or a sound takes this long to take in. */
const MEDIA_MS = 600;

/** What a face is called by someone who cannot see or hear it. */
export function faceName(face: DeckFace): string {
  const { text, description } = face;
  const both = text && description && (face.picture ?? face.sound) && text !== description;
  return both ? `${text} (${description})` : (text ?? description ?? kindOf(face));
}

/** The faces that a deck gives a game, unless the game was not dealt from it. */
export function deckFaces(setup: Setup, deck: Deck, muted: () => boolean): Faces | undefined {
  const result = dealFaces(setup, deck);
  if (!result.ok) return undefined;
  const dealt = result.value;
  const at = (cell: Cell): DeckFace => dealt[cell]?.face ?? {};
  const wordsOf = ({ text, description, picture }: DeckFace): string =>
    text ?? (picture ? "" : (description ?? ""));
  // Under a picture, words have less than half of the card.
  const roomFor = (face: DeckFace): number => widthOf(wordsOf(face)) * (face.picture ? 2.5 : 1);
  return {
    status: "ready",
    deck,
    dealt,
    longest: Math.max(...dealt.map(({ face }) => roomFor(face))),
    draw: (cell) => <FaceArt face={at(cell)} muted={muted()} />,
    nameAt: (cell) => faceName(at(cell)),
    captionAt: (cell) => at(cell).text ?? kindOf(at(cell)),
    readingTime(cell) {
      const face = at(cell);
      const media = [face.picture, face.sound ?? face.speak].filter(Boolean);
      return timeToRead(wordsOf(face)) + media.length * MEDIA_MS;
    },
    sound: (cell) => (cell === undefined || muted() ? hush() : playFace(at(cell))),
  };
}

function kindOf({ picture }: DeckFace): string {
  return picture ? t`a picture` : t`a sound`;
}
