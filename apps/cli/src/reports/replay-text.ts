import {
  cellAt,
  DIALOGUE,
  formatFaces,
  formatPosition,
  formatPrompt,
  formatSetupAnswer,
  positionOf,
  printable,
  type Setup,
  SYMBOL_SETS,
  startGame,
  type Transcript,
} from "@pelman/core";
import type { Replay } from "@pelman/verifier";
import type { DealtDeck } from "../decks/dealt-deck.ts";
import { type Dialogue, dialogueFor } from "../play/dialogue.ts";

/** A game as a terminal would have shown its dialogue, typed lines included, a piece at a time. */
export function* replayText(replay: Replay, deck?: DealtDeck): Generator<string> {
  yield* replay.transcript ? legalGame(replay.transcript, dialogueFor(deck)) : asRecorded(replay);
}

function* legalGame({ setup, picks }: Transcript, say: Dialogue): Generator<string> {
  if (setup.deal === "pymatch") {
    yield `${DIALOGUE.setup}${formatSetupAnswer(setup)}\n`;
    yield `${DIALOGUE.symbolFile}${symbolFileOf(setup)}\n`;
  }
  const game = startGame(setup);
  yield say.board(game);
  for (const pick of picks) {
    yield `${say.prompt(game)}${formatPosition(pick)}\n`;
    yield say.outcome(game, game.pick(cellAt(game, pick)));
  }
}

/** A transcript has the symbols but not their file's name, unless they are the course's. */
function symbolFileOf({ symbols }: Setup): string {
  const course = (["abcd", "alphabet"] as const).find(
    (name) => SYMBOL_SETS[name].join(" ") === symbols.join(" "),
  );
  return `${course ?? "symbols"}.sym`;
}

/** The engine cannot play a game that breaks its rule, so this prints what the recording shows. */
function* asRecorded(replay: Replay): Generator<string> {
  let prompt: string | undefined;
  for (let index = 0; index < replay.frames; index++) {
    const frame = replay.frameAt(index);
    const { picked } = frame;
    const typed =
      frame.typed ?? (picked === undefined ? "?" : formatPosition(positionOf(replay, picked)));
    const said = prompt ? `${prompt}${typed}\n${frame.caption}\n` : "";
    yield (said + formatFaces(replay, frame)).split("\n").map(printable).join("\n");
    prompt = formatPrompt(frame);
  }
}
