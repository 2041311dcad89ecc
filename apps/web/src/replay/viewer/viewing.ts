import type { Replay } from "@pelman/verifier";
import { type Accessor, createEffect, createMemo, createSignal, on } from "solid-js";
import { type Faces, symbolFaces } from "../../board/faces.tsx";
import { createFaces } from "../../board/game-faces.ts";
import { isolate } from "../../language/direction.ts";
import type { CardName, Commentary } from "../../review/commentary.ts";
import { shelf } from "../../storage/browser.ts";
import type { Place } from "../findings/findings.tsx";
import { lastDeckGiven } from "../intake/deck-file.ts";
import type { Opened } from "../intake/judging.ts";
import type { Recording } from "../recording.ts";
import { firstIndex } from "./bisect.ts";
import { createPlayer, type Player } from "./player.ts";

/** A judged recording, and where in it the viewer is. */
export interface Viewing extends Opened {
  readonly game: Accessor<number>;
  readonly replay: Accessor<Replay>;
  readonly player: Accessor<Player>;
  /** The game's review, once it is ready, if it gets one. */
  readonly commentary: Accessor<Commentary | undefined>;
  readonly faces: Accessor<Faces>;
  readonly nameOf: CardName;
  show(place: Place): void;
  /** Goes to the pick at this index of the review. */
  showPick(index: number): void;
}

/** Where each recording was left, for a return from another screen. */
const places = new WeakMap<Recording, Place>();

/** Opens where the recording was left or says to, or else at its first fault. */
export function createViewing(opened: Opened, recording: Recording): Viewing {
  const { replays, verification } = opened;
  const fault = verification.findings.find(({ kind, at }) => kind === "logic" && at);
  const wanted = places.get(recording) ?? recording.at ?? fault?.at;
  const start = wanted && replays[wanted.game] ? wanted : { game: 0, frame: 0 };
  const [game, setGame] = createSignal(start.game);
  const replay = (): Replay => replays[game()] as Replay;
  const player = createMemo(on(replay, (shown) => createPlayer(shown)));
  const reviewed = createMemo(
    on(replay, (shown) => {
      const [commentary, setCommentary] = createSignal<Commentary>();
      if (isReviewed(shown)) void opened.review(shown.play).then(setCommentary);
      return commentary;
    }),
  );
  const dealt = createMemo(
    on([replay, lastDeckGiven], ([{ setup, reel }]) => {
      if (setup) return createFaces(setup);
      const faces = symbolFaces("board" in reel ? reel.board.symbols : []);
      return () => faces;
    }),
  );
  const faces = (): Faces => dealt()();
  const nameOf: CardName = ({ cell, symbol }) => isolate(faces().nameAt(cell, symbol));
  // Whoever has watched a game knows its board, and sets no best on it.
  createEffect(
    on(
      replay,
      (shown) => !recording.unfiled && shown.transcript && shelf.witness(shown.transcript),
    ),
  );

  function showPick(index: number): void {
    const shown = replay();
    player()
      .playback()
      .seek(firstIndex(shown.frames, (frame) => shown.frameAt(frame).picks > index));
  }

  function show(place: Place): void {
    if (!replays[place.game]) return;
    setGame(place.game);
    player().playback().seek(place.frame);
  }

  show(start);
  createEffect(() => places.set(recording, { game: game(), frame: player().playback().index }));
  return {
    ...opened,
    game,
    replay,
    player,
    commentary: () => reviewed()(),
    faces,
    nameOf,
    show,
    showPick,
  };
}

/** Whether a game gets a review: it is legal, on a known board, and has a pick. */
export function isReviewed(replay: Replay): replay is Replay & Required<Pick<Replay, "play">> {
  return replay.play !== undefined && replay.picks > 0;
}

/** The game and the frame that a line of the file belongs to. */
export function placeOfLine(replays: readonly Replay[], line: number): Place {
  const begun = (start: number): boolean => start > 0 && start <= line;
  const game = Math.max(
    0,
    replays.findLastIndex(({ reel }) => begun(reel.lines.find(Boolean) ?? 0)),
  );
  return { game, frame: Math.max(0, (replays[game] as Replay).reel.lines.findLastIndex(begun)) };
}
