import type { Cell, Random } from "@pelman/core";
import { type Facts, isDuel, type Sighting } from "../facts.ts";
import { Memory } from "../memory.ts";
import { shouldPass, shouldPlaySafe } from "./duel.ts";
import { Fading, fraction } from "./fading.ts";
import type { BotProfile } from "./profiles.ts";

/** After this many rounds in a row that showed nothing new, a bot does not pass. */
const MOST_STALE_ROUNDS = 2;

/** A computer player. It is given the public facts and each pick's outcome, and never the board. */
export class Bot {
  readonly #memory: Memory;
  readonly #fading: Fading | undefined;
  readonly #random: Random;
  readonly #tactical: boolean;
  /** Which unknown card comes next. Drawing it ahead leaves `pick` without side effects. */
  #roll: number;
  #roundShowedNew = false;
  #staleRounds = 0;

  constructor({ halfLife }: BotProfile, facts: Facts, random: Random) {
    this.#memory = new Memory(facts);
    this.#fading = halfLife === undefined ? undefined : new Fading(this.#memory, halfLife, random);
    this.#tactical = !this.#fading && isDuel(facts);
    this.#random = random;
    this.#roll = fraction(random);
  }

  /** Whether it missed for so long that it stopped forgetting, so that the game would end. */
  get stoppedForgetting(): boolean {
    return this.#fading?.stopped === true;
  }

  /** Shows the bot a pick: its own, or its opponent's. */
  see(sighting: Sighting): void {
    if (!this.#memory.knows(sighting.cell)) {
      this.#roll = fraction(this.#random);
      this.#roundShowedNew = true;
    }
    this.#memory.see(sighting);
    this.#fading?.see(sighting);
    if (sighting.kind === "open") return;
    this.#staleRounds = this.#roundShowedNew ? 0 : this.#staleRounds + 1;
    this.#roundShowedNew = false;
  }

  /** The card that it would turn now, in a game that is not yet won. */
  pick(): Cell {
    const memory = this.#memory;
    const sure = memory.inRound ? memory.match : memory.sureStart;
    if (sure !== undefined) return sure;
    if (this.#tactical && this.#prefersKnownCard()) return memory.decoy as Cell;
    return memory.unknown[Math.floor(this.#roll * memory.unknown.length)] as Cell;
  }

  #prefersKnownCard(): boolean {
    const { inRound, symbols, unknown } = this.#memory;
    // No pair is known here, so each symbol seen is one card.
    const pairs = (symbols + unknown.length) / 2;
    if (inRound && this.#roundShowedNew) return shouldPlaySafe(pairs, symbols - 1);
    return this.#staleRounds < MOST_STALE_ROUNDS && shouldPass(pairs, symbols);
  }
}
