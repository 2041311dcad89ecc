import { memo } from "../../../memo.ts";
import { CRASH } from "../../ending.ts";

/** What a terminal shows when a person stops a program. */
export const INTERRUPT = /\^[CDZ]/;

/** What an IDE or a recorder says when a program has ended. */
export const EXIT =
  /(?:exit(?:ed)?(?: with)? (?:code|status)|COMMAND_EXIT_CODE|Return Code|Process returned)\W{0,3}(-?\d+)/i;

/** A shell's prompt, with or without a command. */
export const SHELL =
  /^(?:\S+@\S+.{0,80}[$%#]|(?:PS )?[A-Z]:\\.{0,200}>|[$%] (?=[\w.]{2}))|^Script done/;

/** A line with `#` for each number and `§` for what may be a card, so that it is the same each turn. */
export const maskOf: (text: string) => string = memo((text) =>
  text
    .trim()
    .replace(/\d+/g, "#")
    .replace(/(?<![\p{L}#])\p{Lu}(?![\p{L}#])|\p{So}(?:[\p{M}\p{So}]|\u200d)*/gu, "§")
    .replace(/\s+/g, " "),
);

/** Whether two masks differ in one word at most, as prompts for two players do. */
export function areKin(a: string, b: string): boolean {
  const [ours, theirs] = [a.split(" "), b.split(" ")];
  const differences = ours.filter((word, index) => word !== theirs[index]).length;
  return ours.length === theirs.length && differences <= 1 && a.at(-1) === b.at(-1);
}

/** Whether a line shows that a program is no longer running. */
export function isStop(line: string): boolean {
  return [CRASH, INTERRUPT, EXIT, SHELL].some((sign) => sign.test(line));
}
