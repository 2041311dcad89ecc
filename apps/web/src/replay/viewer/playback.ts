import type { Frame, Replay } from "@pelman/verifier";

/** The recorded pace is kept within these: no blur of picks, and no wait while someone made tea. */
const WAIT_MS = { least: 120, most: 2000 } as const;

/** A replay's place and pace. It starts paused, on the first frame. */
export class Playback {
  readonly #replay: Replay;
  readonly #onChange: () => void;
  #index = 0;
  #playing = false;
  #speed = 1;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(replay: Replay, onChange: () => void) {
    this.#replay = replay;
    this.#onChange = onChange;
  }

  get index(): number {
    return this.#index;
  }

  get replay(): Replay {
    return this.#replay;
  }

  get lastIndex(): number {
    return this.#replay.frames - 1;
  }

  get frame(): Frame {
    return this.#replay.frameAt(this.#index);
  }

  get playing(): boolean {
    return this.#playing;
  }

  get speed(): number {
    return this.#speed;
  }

  /** Pauses on a frame, or on the nearest that there is. */
  seek(index: number): void {
    this.#go(Math.min(Math.max(index, 0), this.lastIndex), false);
  }

  /** Plays or pauses. From the end it plays again from the start. */
  toggle(): void {
    const rewinds = !this.playing && this.#index === this.lastIndex;
    this.#go(rewinds ? 0 : this.#index, !this.playing);
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.#go(this.#index, this.playing);
  }

  /** Drops the timer, when the replay leaves the screen. */
  stop(): void {
    clearTimeout(this.#timer);
  }

  #go(index: number, playing: boolean): void {
    this.stop();
    this.#index = index;
    this.#playing = playing && index < this.lastIndex;
    this.#onChange();
    if (!this.#playing) return;
    const wait = this.#replay.frameAt(index + 1).t - this.frame.t;
    const ms = Math.min(Math.max(wait, WAIT_MS.least), WAIT_MS.most) / this.#speed;
    this.#timer = setTimeout(() => this.#go(index + 1, true), ms);
  }
}
