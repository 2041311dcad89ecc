import { t } from "@lingui/core/macro";
import { type Cell, cellAt, type Table } from "@pelman/core";
import { type Accessor, batch, createSignal, untrack } from "solid-js";
import type { Faces } from "../board/faces.tsx";
import { createLooks, type Looks, symbolOf } from "../board/looks.ts";
import { notify } from "../notices.ts";
import { Play } from "./play.ts";

/** What a game on the screen needs of the page around it. */
export interface Surroundings {
  readonly faces: Accessor<Faces>;
  /** Whether a miss stays up until the next pick. */
  holdsMiss(): boolean;
  /** Called after each pick, before it is drawn. */
  onPick?(): void;
}

/** A `Play` that is drawn and heard as it changes. It knows nothing of storage or addresses. */
export class LiveGame {
  /** Reading this subscribes to every change in the game. */
  readonly play: Accessor<Play>;
  /** The card that a bot has just turned. */
  readonly botPick: Accessor<Cell | undefined>;
  readonly looks: Looks;
  readonly faces: Accessor<Faces>;
  /** Where the keyboard is on the board, kept while the board is out of sight. */
  cursor: Cell;
  /** Whether any card has been on show. */
  shown = false;

  constructor(table: Table, { faces, holdsMiss, onPick }: Surroundings) {
    const [botPick, setBotPick] = createSignal<Cell>();
    let botToPick = false;
    const game: Play = new Play(table, {
      holdsMiss: () => untrack(holdsMiss),
      readingTime: (cell) => untrack(faces).readingTime(cell, symbolOf(game.lookAt(cell)) ?? ""),
      onChange: ({ cells, pick }) => {
        this.shown ||= cells.length > 0;
        if (pick) onPick?.();
        batch(() => {
          this.looks.refresh(cells);
          if (pick) setBotPick(botToPick ? pick.cell : undefined);
          setPlay(game);
        });
        if (pick) untrack(faces).sound(pick.cell);
        botToPick = game.botToPick;
      },
    });
    const [play, setPlay] = createSignal(game, { equals: false });
    botToPick = game.botToPick;
    this.play = play;
    this.botPick = botPick;
    this.faces = faces;
    this.looks = createLooks(table.view, (cell) => game.lookAt(cell));
    const { setup, picks } = table.transcript;
    const last = picks.at(-1);
    this.cursor = last ? cellAt(setup, last) : 0;
    if (setup.players.some(({ bot }) => bot !== undefined)) loadBots(game);
  }

  get table(): Table {
    return untrack(this.play).table;
  }

  /** A person chooses a card. One that is up already is heard again. */
  choose(cell: Cell): void {
    const faces = untrack(this.faces);
    if (faces.status === "loading") return;
    if (this.table.view.stateAt(cell) !== "covered") faces.sound(cell);
    untrack(this.play).pick(cell);
  }
}

async function loadBots(play: Play): Promise<void> {
  try {
    const bots = (await import("./bots.ts")).seatBots(play.table);
    if (bots.ok) play.seatBots(() => bots.value() as Cell);
    else notify(bots.problem.message);
  } catch {
    notify(t`The computer player did not load. Check the connection, and reload to carry on.`);
  }
}
