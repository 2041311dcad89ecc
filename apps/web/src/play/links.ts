import { t } from "@lingui/core/macro";
import { fail, type Problem, type Result, type Transcript } from "@pelman/core";
import { expectDeck } from "../board/game-faces.ts";
import { isolate } from "../language/direction.ts";
import { language } from "../language/i18n.ts";
import { parseLink } from "../links/link.ts";
import { shelf } from "../storage/browser.ts";

/**
 * Follows a board's or a game's link: keeps a deck that came with it, and notes that a game's board
 * has been seen. A problem is in the player's language.
 */
export function openLink(query: string): Result<Transcript> {
  const link = parseLink(query);
  if (!link.ok) return fail(link.problem.code, whyUnopened(link.problem));
  const cards = new URLSearchParams(query).get("cards");
  if (cards) expectDeck(import("./linked-deck.ts").then(({ receive }) => receive(cards)));
  shelf.witness(link.value);
  return link;
}

/** Why a link or a kept game does not open, in the player's language. */
export function whyUnopened(
  problem: Problem & { facts?: Record<string, string | number> },
): string {
  const { missing = "", number = 0 } = problem.facts ?? {};
  switch (problem.code) {
    case "field":
      return t`It does not give the ${missing}.`;
    case "pick":
      return t`Pick ${number} is not one that could have been made.`;
    case "cut":
      return t`Its end is missing or damaged.`;
    case "version":
      return t`It comes from a later Pelman; upgrade to open it.`;
    case "missing":
      return t`It is not kept in this browser.`;
    default: {
      // Pelman makes no link with any other problem, so the first page does not carry their wording.
      const cause = isolate(problem.message);
      return language() === "en"
        ? problem.message
        : t`It is damaged, or past a limit. The cause, in English: ${cause}`;
    }
  }
}
