import "./offline.css";
import { t } from "@lingui/core/macro";
import { deal as dealBoard, freshSeed, Table, unwrap } from "@pelman/core";
import { type Deck, deckSetup } from "@pelman/deck";
import { practiceCards, reviewGame } from "@pelman/strategy";
import { createSignal, type JSX, Show } from "solid-js";
import { deckFaces } from "../board/deck/deck-faces.tsx";
import type { Faces } from "../board/faces.tsx";
import { downloadTranscript } from "../files/download.ts";
import { Felt } from "../play/felt.tsx";
import { LiveGame } from "../play/live-game.ts";
import { practiceDeck } from "../review/practice.ts";
import { Action } from "../ui/action.tsx";
import { Segments } from "../ui/choices.tsx";

/** A deck's games, one after another. It stores nothing, since a course site may not let it. */
export function OfflinePage(props: { deck: Deck }): JSX.Element {
  const { deck } = props;
  const [seats, setSeats] = createSignal(1);
  const [game, setGame] = createSignal(deal(deck));
  document.title = deck.name;

  function deal(cards: Deck, groups?: number): LiveGame {
    const players = seats() > 1 ? [1, 2].map((seat) => ({ name: t`Player ${seat}` })) : [];
    const narrow = innerWidth < innerHeight;
    const setup = unwrap(deckSetup(cards, { seed: freshSeed(), players, groups, narrow }));
    const faces = deckFaces(setup, cards, () => false) as Faces;
    const table = new Table({ setup, startedAt: new Date().toISOString() });
    return new LiveGame(table, { faces: () => faces, holdsMiss: () => false });
  }

  const dealAgain = (): unknown => setGame(deal(deck));

  return (
    <div class="play offline">
      <header class="play-bar">
        <div class="play-title">
          <h1 dir="auto">{deck.name}</h1>
        </div>
        <Segments
          bare
          label={t`Players`}
          options={[
            [1, t`One player`],
            [2, t`Two players`],
          ]}
          value={seats()}
          onChange={(count) => {
            setSeats(count);
            dealAgain();
          }}
        />
        <div class="play-actions">
          <Action
            icon="download"
            label={t`Download`}
            onClick={() => downloadTranscript(game().table.transcript)}
          />
          <Action icon="redeal" label={t`New game`} onClick={dealAgain} />
        </div>
      </header>
      <main>
        <Show when={game()} keyed>
          {(live) => (
            <Felt
              game={live}
              afterWin={
                <>
                  <Show when={missedIn(live)} keyed>
                    {(missed) => (
                      <button
                        type="button"
                        class="button primary"
                        onClick={() => setGame(deal(missed, Number.POSITIVE_INFINITY))}
                      >
                        {t`Practise on a board`}
                      </button>
                    )}
                  </Show>
                  <button type="button" class="button" onClick={dealAgain}>
                    {t`Next game`}
                  </button>
                </>
              }
            />
          )}
        </Show>
      </main>
    </div>
  );
}

function missedIn({ table, faces }: LiveGame): Deck | undefined {
  const review = unwrap(reviewGame(table.transcript));
  const cards = practiceCards(review, dealBoard(table.transcript.setup));
  return review.missed.length > 0 ? practiceDeck(cards, faces()) : undefined;
}
