import { existsSync } from "node:fs";
import { refusal } from "../io/failure.ts";
import { lastGame } from "../saved/data-folder.ts";
import { fileOfGame } from "../saved/history.ts";

/** The file that an argument stands for: itself, a number in `pelman games`, or else the last game. */
export function gameFile(given: string | true | undefined): string {
  if (typeof given === "string") {
    return /^\d{1,9}$/.test(given) && !existsSync(given) ? fileOfGame(Number(given)) : given;
  }
  const last = lastGame();
  if (last !== undefined) return last;
  throw refusal("No game has been played here yet. Give a FILE, or run pelman play.");
}
