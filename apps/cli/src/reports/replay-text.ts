import {
  cellAt,
  DIALOGUE,
  formatFaces,
  formatOutcome,
  formatPosition,
  formatPrompt,
  formatSetupAnswer,
  formatView,
  positionOf,
  printable,
  type Setup,
  SYMBOL_SETS,
  startGame,
  type Transcript,
} from "@pelman/core";
import type { Replay } from "@pelman/verifier";

/** A game as a terminal would have shown its dialogue, typed lines included, a piece at a time. */
export function* replayText(replay: Replay): Generator<string> {
  yield* replay.transcript ? legalGame(replay.transcript) : asRecorded(replay);
}

function* legalGame({ setup, picks }: Transcript): Generator<string> {
  if (setup.deal === "pymatch") {
    yield `${DIALOGUE.setup}${formatSetupAnswer(setup)}\n`;
    yield `${DIALOGUE.symbolFile}${symbolFileOf(setup)}\n`;
  }
  const game = startGame(setup);
  yield formatView(game);
  for (const pick of picks) {
    yield `${formatPrompt(game)}${formatPosition(pick)}\n`;
    yield formatOutcome(game, game.pick(cellAt(game, pick)));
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
