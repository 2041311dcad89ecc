import { freshSeed } from "@pelman/core";
import { type Deck, type DeckGame, deckSetup } from "@pelman/deck";
import { notify } from "../notices.ts";
import { MAX_CARDS, takesPreview } from "../play/boards.ts";
import { startGame } from "../play/hand.ts";
import { navigate, redirect } from "../route.ts";
import { settings } from "../settings/in-force.ts";
import { keepDealt } from "./store.ts";

/** The game that is wanted of a deck. Whatever is left out is chosen to suit the screen. */
export interface PlayOptions extends Partial<DeckGame> {
  /** Whether the game takes this screen's place in the history, as it does a link's. */
  readonly replace?: boolean;
}

/** A board of a deck that suits this screen and the player's settings. */
export function setupOf(deck: Deck, game: Partial<DeckGame>): ReturnType<typeof deckSetup> {
  return deckSetup(deck, {
    seed: freshSeed(),
    preview: settings().preview && takesPreview({ deal: "pairs", players: game.players ?? [] }),
    maxCards: MAX_CARDS,
    narrow: innerWidth < innerHeight,
    ...game,
  });
}

/** Keeps a deck, deals a board of it, and goes to the game. */
export async function playDeck(deck: Deck, { replace, ...game }: PlayOptions = {}): Promise<void> {
  const setup = setupOf(deck, game);
  if (!setup.ok) return notify(setup.problem.message);
  await keepDealt(deck);
  startGame(setup.value);
  (replace ? redirect : navigate)("#/");
}
