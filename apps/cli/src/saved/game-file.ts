import type { Header } from "@pelman/core";
import { rememberGame } from "./data-folder.ts";
import { type Happening, noteGame } from "./history.ts";
import { Recorder } from "./recorder.ts";

/** The file of a game that is played here, and so has a place in the history. */
export class GameFile extends Recorder {
  readonly #noted = new Set<Happening>();

  /** Tells the history, the first time that something happens. */
  note(what: Happening, header: Header): void {
    if (this.#noted.has(what)) return;
    this.#noted.add(what);
    noteGame(what, this.path, header);
    if (what === "played") rememberGame(this.path);
  }
}
