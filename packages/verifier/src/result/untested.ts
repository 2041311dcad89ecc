import type { Fault } from "../judge/fault.ts";
import type { Showing } from "../judge/standing.ts";
import type { Unclear } from "../judge/tally.ts";
import type { Rule } from "../rule.ts";
import { messageOf } from "./messages.ts";

const UNCLEAR: Readonly<Record<Unclear, string>> = {
  "count-unread":
    "No number was seen to be the count; it may be told in words, or too seldom to be sure.",
  "cards-unseen": "The board is not known from the seed, and some of its cards were never shown.",
  "too-few-cards": "Too few cards were shown to tell the seed's board from another.",
  "no-stop": "Every card is found, but the program is not seen to stop.",
  "no-seed": "A game shows no seed, so its deal was not checked.",
  "no-symbols": "The symbol file was not found, so the deal was not checked.",
  "no-list-fits":
    "The symbol file was not found, and no list of up to 64 symbols gives these cards from the seed; the deal may well be wrong.",
  "stray-crash": "The log has a crash outside the games that could be read.",
  unexplained:
    "It seems to hold, but a game has a sign of its being broken, which the log is not enough to settle.",
  "in-order": "The pairs lie in a regular order, so the cards may not be shuffled.",
  "same-pairing":
    "Two games have their pairs in the same places, so the cards may not be shuffled.",
  "picks-astray":
    "The boards stopped following the picks, in a way that no usual fault explains; the program may have been misunderstood.",
  "deal-unseen": "Too few cards were seen to tell that they are pairs, and shuffled.",
  "never-won": "No game lasted until its last pair; the program may have a limit on turns.",
  "cards-left":
    "The last two cards of a game do not match, so the deck may not be pairs; no board shows their faces.",
  "repick-praised":
    "A pair that is picked again is called a match, and no game shows whether it then counts.",
  "faces-unread": "No board shows a miss, and the cards could not be made out in the text.",
  "too-little-shown": "The program draws too few boards to tell.",
};

/** A rule was reached, and too little could be read. */
export function unclear(why: Unclear): Showing {
  // No reading of the text would settle that: it takes a longer game.
  return { kind: why === "too-few-cards" ? "unreached" : "unclear", why: UNCLEAR[why] };
}

/** One reading of the text breaks a rule, and another does not. */
export function suspected(fault: Fault): Showing {
  const place = fault.line === undefined ? "The output" : `Line ${fault.line}`;
  return {
    kind: "suspect",
    why: `${place} can be read in two ways. In one: ${messageOf(fault)}`,
  };
}

/** A fault under another rule may really be this rule's. */
export function rivalled({ rule, line }: Fault): Showing {
  const place = line === undefined ? "" : ` on line ${line}`;
  return {
    kind: "suspect",
    why: `What goes wrong with ${rule}${place} may come of a fault in this rule.`,
  };
}

/** A rule could not be tried apart from another's fault. */
export function blocked(by: Rule): Showing {
  return { kind: "blocked", why: `The fault in ${by} kept it from being tried.` };
}
