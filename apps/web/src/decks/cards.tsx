import type { DeckFace } from "@pelman/deck";
import { Index, type JSX } from "solid-js";
import { FaceArt } from "../board/deck/face-art.tsx";

/** A card, face up, as a board draws it. Screen readers pass over it. */
export function Card(props: { face: DeckFace }): JSX.Element {
  return (
    <span class="deck-card">
      <FaceArt face={props.face} />
    </span>
  );
}

/** The cards of a group, on the felt. */
export function Cards(props: { faces: readonly DeckFace[] }): JSX.Element {
  const faces = (): readonly DeckFace[] =>
    props.faces.length > 1 ? props.faces : [props.faces[0] ?? {}, props.faces[0] ?? {}];
  return (
    <div class="deck-cards">
      <Index each={faces()}>{(face) => <Card face={face()} />}</Index>
    </div>
  );
}
