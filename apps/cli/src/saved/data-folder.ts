import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { causeOf, refusal } from "../io/failure.ts";

/** Where games are kept: `PELMAN_HOME`, or the system's folder for a user's data. */
export function dataFolder(): string {
  return resolve(process.env.PELMAN_HOME || envPaths("pelman", { suffix: "" }).data);
}

/** Where a game is saved if no file is named for it. */
export function gamesFolder(): string {
  return join(dataFolder(), "games");
}

/** A name in the data folder that no game has, made from the local time. */
export function newGamePath(now: Date = new Date()): string {
  const folder = gamesFolder();
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const ways = "Give --record FILE, or set PELMAN_HOME";
    throw refusal(`Cannot save games in ${folder}: ${causeOf(error)}. ${ways}.`, "unwritable");
  }
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const stamp = local.toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stamp}${copy > 1 ? `-${copy}` : ""}.jsonl`);
    if (!existsSync(path)) return path;
  }
}

/** Makes a transcript the one that `replay` and `review` open by default. */
export function rememberGame(path: string): void {
  try {
    mkdirSync(dataFolder(), { recursive: true });
    writeFileSync(join(dataFolder(), "last-game"), resolve(path));
  } catch {
    // A game recorded elsewhere must not fail for want of a data folder.
  }
}

/** The path of the last game in which a pick was made. */
export function lastGame(): string | undefined {
  try {
    return readFileSync(join(dataFolder(), "last-game"), "utf8");
  } catch {
    return undefined;
  }
}
