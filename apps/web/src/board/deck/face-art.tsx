import "./face-art.css";
import type { DeckFace, Media } from "@pelman/deck";
import { createSignal, type JSX, Show } from "solid-js";
import { Lettering } from "../lettering.tsx";
import { urlOf } from "./media.ts";
import { isAudible } from "./voice.ts";

const SPEAKER = "M4 9.5h3.5L12 6v12l-4.5-3.5H4z";
const WAVES = "M15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10";
const CROSS = "M16 9.5l5 5m0-5-5 5";

/**
 * One face of a deck, filling its parent. What cannot be seen or heard here gives way to its
 * description. Screen readers pass over it, so its parent needs a label: see `faceName`.
 */
export function FaceArt(props: { face: DeckFace; muted?: boolean }): JSX.Element {
  const [broken, setBroken] = createSignal<Media>();
  const picture = (): Media | undefined =>
    props.face.picture === broken() ? undefined : props.face.picture;
  const heard = (): boolean => !props.muted && isAudible(props.face);
  const words = (): string | undefined =>
    props.face.text ??
    (picture() || heard() ? undefined : (props.face.description ?? (broken() && "?")));
  // A card that is only to be heard shows that it is silent. One with more to show need not.
  const hasSpeaker = (): boolean =>
    heard() || (!!(props.face.sound ?? props.face.speak) && !props.face.text && !picture());
  return (
    <span class="face-art" aria-hidden="true">
      <Show when={picture()} keyed>
        {(media) => <Photo media={media} onError={() => setBroken(media)} />}
      </Show>
      <Show when={words()}>{(text) => <Lettering text={text()} lang={props.face.speak} />}</Show>
      <Show when={hasSpeaker()}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SPEAKER + (heard() ? WAVES : CROSS)} />
        </svg>
      </Show>
    </span>
  );
}

function Photo(props: { media: Media; onError: () => void }): JSX.Element {
  const [ratio, setRatio] = createSignal<number>();
  return (
    <span class="photo" style={{ "--ratio": ratio() }}>
      <img
        src={urlOf(props.media)}
        alt=""
        draggable={false}
        onLoad={({ currentTarget: img }) => setRatio(img.naturalWidth / img.naturalHeight)}
        onError={() => props.onError()}
      />
    </span>
  );
}
