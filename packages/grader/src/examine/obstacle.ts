import { describeHalt, type Ending, type Exchange } from "@pelman/verifier";
import { landings } from "../talk/driver.ts";
import type { Game } from "../talk/game.ts";
import { isMisunderstanding } from "../talk/negotiation.ts";
import { sightsOf } from "../talk/player.ts";

/** How a window's toolkit says that there is no screen. */
const NO_DISPLAY = /TclError|HeadlessException|\bdisplay\b|video (device|system)/i;

/** Why a program cannot be graded, where its best trial shows no fault that its author would meet. */
export function obstacleIn(trial: Game): string | undefined {
  const { setup, exchanges, dialogue, judgement } = trial;
  const { end } = dialogue;
  const { size, sights } = sightsOf(trial);
  if (landings(trial).anywhere > 0) {
    const resized = size?.rows !== setup.rows || size.cols !== setup.cols;
    const foreign = sights.some((sight) => sight && !setup.file.symbols.includes(sight.symbol));
    return resized && foreign ? ANOTHER_GAME : undefined;
  }
  const hindrance = hindranceIn(end, exchanges);
  if (hindrance) return hindrance;
  const draws =
    judgement.held.has("shape") || judgement.faults.some(({ rule }) => rule === "shape");
  const ours = size?.rows === setup.rows && size.cols === setup.cols;
  const unheard = draws ? (ours ? NO_PICK : ANOTHER_GAME) : NO_SET_UP;
  if (end.kind === "waiting" || end.kind === "cut") return draws ? unheard : NO_BOARD;
  if (end.kind === "exited") {
    // One that ends at once would for its author too. One that ends on an answer may have refused it.
    if (exchanges.length === 1) return undefined;
    return draws
      ? `${unheard} It ${describeHalt(end)}.`
      : `The program ${describeHalt(end)} ${TOO_SOON}`;
  }
  if (end.kind !== "crashed") return draws && !ours ? ANOTHER_GAME : undefined;

  return exchanges.length > 1 && isMisunderstanding(end.crash)
    ? `${unheard} It ${describeHalt(end)}.`
    : undefined;
}

/** What this machine lacks, if that is why a program stopped. */
export function hindranceIn(end: Ending, exchanges: readonly Exchange[]): string | undefined {
  if (end.kind === "exited" && (end.status === 126 || end.status === 127)) {
    return `The command could not be started: ${exchanges.at(-1)?.output.trim().slice(-200)}`;
  }
  if (end.kind !== "crashed") return undefined;
  const { error, message, missing } = end.crash;
  const how = describeHalt(end);
  if (error === "ModuleNotFoundError")
    return `The program needs a module that is not installed here: it ${how}.`;
  if (NO_DISPLAY.test(error) || (error === "error" && NO_DISPLAY.test(message))) {
    return `The program opens a window, and Pelman plays only in a console: it ${how}.`;
  }
  const typed = exchanges.some((exchange) => exchange.typed?.trim() === missing?.trim());
  return missing !== undefined && !typed
    ? `The program opens "${missing}", which is not among its files and cannot be supplied here: it ${how}.`
    : undefined;
}

const ANOTHER_GAME =
  "The program draws a board that is not the one asked for, and does not play as this assignment does.";
const NO_PICK =
  "The program draws its board, but none of the usual ways of typing a position turns a card up.";
const NO_SET_UP = "The program takes none of the usual forms of answer to its set-up questions.";
const TOO_SOON =
  "before it draws a board, in whichever of the usual forms its set-up questions are answered.";
const NO_BOARD = "The program goes on asking, and draws no board that can be read.";
