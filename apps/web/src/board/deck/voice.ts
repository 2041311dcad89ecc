import type { DeckFace } from "@pelman/deck";
import { createSignal } from "solid-js";
import { urlOf } from "./media.ts";

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;
const [voices, setVoices] = createSignal(speech?.getVoices() ?? []);
speech?.addEventListener?.("voiceschanged", () => setVoices(speech.getVoices()));

/** The sounds and voices that the browser has failed to play. */
const [failed, setFailed] = createSignal<readonly object[]>([]);
let playing: HTMLAudioElement | undefined;

/** The browser's voices. They may turn up a moment after loading. */
export const allVoices = voices;

/** The browser's best voice for a language, if it has one. It may turn up a moment after loading. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);
  const [wanted, ...region] = partsOf(language);
  // A voice on the device works offline, and sends the words nowhere.
  const rank = ({ lang, localService }: SpeechSynthesisVoice): number =>
    2 * Number(partsOf(lang).some((part) => region.includes(part))) + Number(localService);
  return voices()
    .filter((voice) => partsOf(voice.lang)[0] === wanted && !failed().includes(voice))
    .sort((a, b) => rank(b) - rank(a))[0];
}

/** Whether this browser can play or speak a face. */
export function isAudible({ sound, speak }: DeckFace): boolean {
  return sound ? !failed().includes(sound.bytes) : !!speak && !!voiceFor(speak);
}

/** Plays a face's sound or speaks its words, in place of whatever is sounding. */
export function playFace({ sound, speak, text, description }: DeckFace): void {
  hush();
  const voice = speak && voiceFor(speak);
  if (sound) {
    playing = new Audio(urlOf(sound));
    playing.onerror = () => setFailed([...failed(), sound.bytes]);
    // It is refused until the player has touched the page, and when the next sound cuts it short.
    playing.play().catch(() => {});
  } else if (voice) {
    const words = new SpeechSynthesisUtterance(text ?? description);
    Object.assign(words, { voice, lang: voice.lang });
    words.onerror = ({ error }) => {
      const passing = ["canceled", "interrupted", "not-allowed"].includes(error);
      if (!passing) setFailed([...failed(), voice]);
    };
    speech?.speak(words);
  }
}

/** Stops whatever is sounding. */
export function hush(): void {
  playing?.pause();
  speech?.cancel();
}
