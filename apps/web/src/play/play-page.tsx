import { t } from "@lingui/core/macro";
import type { Setup } from "@pelman/core";
import { bestsOf, dayOf, isAlone, kindKeyOf } from "@pelman/strategy";
import { createMemo, createSignal, type JSX, lazy, Show } from "solid-js";
import { downloadTranscript } from "../files/download.ts";
import { scoreOf } from "../games/scores.ts";
import { shapeOf, titleOf } from "../games/titles.ts";
import { isolate, leftToRight } from "../language/direction.ts";
import { navigate } from "../route.ts";
import { shelf } from "../storage/browser.ts";
import { Action } from "../ui/action.tsx";
import { Notices } from "../ui/alert.tsx";
import { Icon } from "../ui/icon.tsx";
import { nameTab } from "../ui/page.tsx";
import { Felt } from "./felt.tsx";
import { type Hand, hand, lastHand, resumeGame, startNextGame } from "./hand.ts";

const ShareDialog = lazy(async () => ({
  default: (await import("../links/share-dialog.tsx")).ShareDialog,
}));

/** The game in hand, filling the window. */
export function PlayPage(): JSX.Element {
  const [sharing, setSharing] = createSignal(false);
  const setup = createMemo(() => hand().table.transcript.setup);
  nameTab(() => titleOf(setup()));
  return (
    <div class="play">
      <header class="play-bar">
        <div class="play-title">
          <h1 dir="auto">{titleOf(setup())}</h1>
          <p class="muted">
            <span>{shapeOf(setup())} · </span>
            {originOf(setup())}
          </p>
        </div>
        <div class="play-actions">
          <Action icon="share" label={t`Share`} onClick={() => setSharing(true)} />
          <Action
            icon="download"
            label={t`Download`}
            onClick={() => downloadTranscript(hand().table.transcript)}
          />
          <Action icon="redeal" label={t`New game`} onClick={startNextGame} />
          <Action icon="menu" label={t`Menu`} class="" onClick={() => navigate("#/menu")} />
        </div>
      </header>
      <main>
        <Notices />
        <Show when={hand()} keyed>
          {(game) => <HandFelt hand={game} paused={sharing()} />}
        </Show>
      </main>
      <Show when={sharing()}>
        <ShareDialog transcript={hand().table.transcript} onClose={() => setSharing(false)} />
      </Show>
    </div>
  );
}

function originOf(setup: Setup): string {
  const day = dayOf(setup);
  const seed = isolate(setup.seed);
  return day ? leftToRight(day) : t`seed ${seed}`;
}

/** The felt, with what the shelf knows of its game. */
function HandFelt(props: { hand: Hand; paused: boolean }): JSX.Element {
  const { hand } = props;
  const { setup } = hand.table.transcript;
  const attempts = shelf.attempts();
  const practice = isAlone(setup) && shelf.isPractice(setup, hand.slot.id, attempts);
  // This game is left out of the best that it has to beat, but still makes later ones practice.
  const others = attempts.map((each) => ({
    ...each,
    seen: each.seen || each.slot.id === hand.slot.id,
  }));
  hand.findDeckAgain();
  const isMissing = (): boolean => hand.game.faces().status === "missing";

  function note(): string | undefined {
    if (isMissing()) {
      const name = isolate(setup.deck?.name ?? "");
      return t`The deck “${name}” is not in this browser, so symbols stand in for its cards.`;
    }
    if (practice) return t`Practice: this board has been seen before, so it sets no record.`;
    return setup.deck && setup.players.some(({ bot }) => bot)
      ? t`The computer knows which cards belong together. It has only to remember where they are.`
      : undefined;
  }

  return (
    <Felt
      game={hand.game}
      paused={props.paused}
      best={bestsOf(others).get(kindKeyOf(setup))}
      practice={practice || isMissing()}
      note={note()}
      beforePlay={<LastGame />}
      afterWin={
        <>
          <a class="button primary" href={`#/review/${hand.slot.id}`}>
            <Icon name="chart" /> {t({ message: "Review", context: "button" })}
          </a>
          <button type="button" class="button" onClick={startNextGame}>
            {t`Next game`}
          </button>
        </>
      }
    />
  );
}

/** The way back to the game before this one: to its review, or to where it was left. */
function LastGame(): JSX.Element {
  // It may appear where "Next game" was, between the halves of a double click.
  const ignoreEcho = (event: MouseEvent): unknown => event.detail > 1 && event.preventDefault();
  return (
    <Show when={lastHand()} keyed>
      {({ table, slot }) =>
        table.view.won ? (
          <a
            class="button"
            href={`#/review/${slot.id}`}
            title={scoreOf(table)}
            onClick={ignoreEcho}
          >
            <Icon name="chart" /> {t`Review last game`}
          </a>
        ) : (
          <button type="button" class="button" onClick={() => resumeGame(slot.id)}>
            <Icon name="back" /> {t`Resume last game`}
          </button>
        )
      }
    </Show>
  );
}
