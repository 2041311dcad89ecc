import { t } from "@lingui/core/macro";
import type { Setup } from "@pelman/core";
import type { Deck, DeckProblem } from "@pelman/deck";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { keepDealt } from "../decks/store.ts";
import { describeProblem } from "../decks/wording.ts";
import { formatSize } from "../language/format.ts";
import { notify } from "../notices.ts";
import { startGame } from "../play/hand.ts";
import { navigate } from "../route.ts";
import { changeSettings, settings } from "../settings/in-force.ts";
import { Alert } from "../ui/alert.tsx";
import { Segments, Toggle } from "../ui/choices.tsx";
import { BoardFields, PuzzleFields } from "./board-fields.tsx";
import { createDeckChoice, DeckFields } from "./deck-fields.tsx";
import { edits, setEdits } from "./desk.ts";
import {
  checkDraft,
  type Draft,
  type DraftProblem,
  draftOf,
  type Edits,
  editsAfterStart,
} from "./draft.ts";
import { PlayerFields } from "./player-fields.tsx";
import { describeSetupProblem, nearestIn } from "./setup-problems.ts";
import { SymbolFields, UploadNote } from "./symbol-fields.tsx";

const RULES: Readonly<Record<Draft["game"], () => string>> = {
  pairs: () => t`Every picture has its twins. Turn them all up in one round to keep them.`,
  deck: () => t`Cards match by meaning: a word and its translation, a sum and its answer.`,
  pymatch: () => t`A symbol may have any number of copies. You are told how many are left to find.`,
};

/** Sets up a game. What the player has not set is filled in `like` the game in hand. */
export function NewGameForm(props: { like: Setup }): JSX.Element {
  const draft = createMemo(() => draftOf(props.like, edits()));
  const change = (part: Edits): void => setEdits({ ...edits(), game: draft().game, ...part });
  const choice = createDeckChoice(draft, props.like);
  const [refused, setRefused] = createSignal(false);
  let button: HTMLButtonElement | undefined;

  const check = (deck?: Deck): ReturnType<typeof checkDraft> =>
    checkDraft(draft(), {
      wantsPreview: settings().preview,
      narrow: innerWidth < innerHeight,
      deck,
    });
  // A form that is still being typed in is not scolded; once refused, it shows what is left to mend.
  const problem = createMemo((): DraftProblem | undefined => {
    if (!refused()) return undefined;
    const checked = draft().game === "deck" ? choice.deck() && check(choice.deck()) : check();
    return checked?.ok === false ? checked.problem : undefined;
  });

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const wantsDeck = draft().game === "deck";
    const chosen = wantsDeck ? await choice.open() : undefined;
    if (wantsDeck && !chosen) return notify(t`That deck is no longer in this browser.`);
    const checked = check(chosen);
    setRefused(!checked.ok);
    if (!checked.ok) return;
    const { setup, deck } = checked.value;
    if (deck) await keepDealt(deck);
    startGame(setup);
    navigate("#/");
    setEdits(editsAfterStart(edits()));
  }

  return (
    <form class="panel new-game" aria-labelledby="new-game" novalidate onSubmit={start}>
      <h2 id="new-game">{t`New game`}</h2>
      <div>
        <Segments
          label={t`Game`}
          options={[
            ["pairs", t`Picture puzzle`],
            ["deck", t`Deck`],
            ["pymatch", "PyMatch"],
          ]}
          value={draft().game}
          onChange={(game) => change({ game })}
        />
        <p class="hint">{RULES[draft().game]()}</p>
      </div>
      <Show
        when={draft().game === "deck"}
        fallback={<SymbolFields draft={draft()} onChange={change} />}
      >
        <DeckFields choice={choice} onChange={(deck) => change({ deck })} />
      </Show>
      <UploadNote />
      <Show when={draft().game === "pairs"}>
        <PuzzleFields draft={draft()} onChange={change} />
      </Show>
      <BoardFields draft={draft()} onChange={change} />
      <PlayerFields draft={draft()} ofDeck={draft().game === "deck"} onChange={change} />
      <Show when={draft().game !== "pymatch"}>
        <Toggle
          label={t`Preview`}
          hint={t`A look at the cards, eight at a time, before play.`}
          checked={settings().preview}
          onChange={(preview) => changeSettings({ preview })}
        />
      </Show>
      <Show when={problem()}>
        {(fault) => (
          <div class="stack tight">
            <Alert>{describe(fault())}</Alert>
            <div class="row">
              <For each={nearestIn(fault())}>
                {({ rows, cols }) => {
                  const size = formatSize({ rows, cols });
                  const use = (): void => {
                    button?.focus();
                    change({ size: { rows: String(rows), cols: String(cols) } });
                  };
                  return (
                    <button type="button" class="button" onClick={use}>
                      {t`Use ${size}`}
                    </button>
                  );
                }}
              </For>
            </div>
          </div>
        )}
      </Show>
      <button ref={button} type="submit" class="button primary">
        {t`Start game`}
      </button>
    </form>
  );
}

function describe(problem: DraftProblem): string {
  const isDecks = (one: DraftProblem): one is DeckProblem => /^(deck|face)-/.test(one.code);
  return isDecks(problem) ? describeProblem(problem) : describeSetupProblem(problem);
}
