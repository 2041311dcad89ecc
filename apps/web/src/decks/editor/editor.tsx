import "./editor.css";
import { plural, t } from "@lingui/core/macro";
import { DECK_LIMITS, type Deck } from "@pelman/deck";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { chosenUnder } from "../../files/chosen.ts";
import { acceptDrops } from "../../files/drops.ts";
import { Action } from "../../ui/action.tsx";
import { Alert } from "../../ui/alert.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/page.tsx";
import { Cards } from "../cards.tsx";
import { finishedDeck, sidesOf } from "../finished.ts";
import { GameDialog } from "../game-dialog.tsx";
import { GiveDialog } from "../giving/give-dialog.tsx";
import { Glyph, Tool } from "../glyph.tsx";
import { ImportPanel } from "../import/import-panel.tsx";
import { playDeck } from "../playing.ts";
import { countOf, describeProblem, titleOf } from "../wording.ts";
import type { Desk, Saving } from "./desk.ts";
import { createInlet, type Editing } from "./inlet.ts";
import { RowDialog } from "./row-dialog.tsx";
import { RowList } from "./row-list.tsx";
import { createSheet } from "./sheet.ts";
import { Sides } from "./sides.tsx";
import { countReady, type Warning } from "./warnings.ts";

/** A deck's name, rows and voices, and the ways to use it. */
export function Editor(props: { desk: Desk }): JSX.Element {
  const { desk } = props;
  const sheet = createSheet(desk);
  const inlet = createInlet(desk, sheet);
  const editing = { desk, sheet, inlet };
  const [dialog, setDialog] = createSignal<{ of: typeof GiveDialog; deck: Deck }>();
  const [refused, setRefused] = createSignal(false);
  const deck = (): ReturnType<typeof finishedDeck> => finishedDeck(desk.history().now);
  const refusal = createMemo(() => {
    const tried = refused() && deck();
    return tried && !tried.ok ? tried.problem : undefined;
  });

  function use(action: (deck: Deck) => void): void {
    const tried = deck();
    setRefused(!tried.ok);
    if (tried.ok) action(tried.value);
    else if (tried.problem.at)
      sheet.focus({ row: tried.problem.at.group, side: tried.problem.at.face ?? 0 });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    // A form's field, such as Find, is no part of the deck, and has an undo of its own.
    if ((key !== "z" && key !== "y") || (event.target as Element).closest("form")) return;
    event.preventDefault();
    sheet.retrace(key === "y" || event.shiftKey ? desk.redo : desk.undo);
  }

  acceptDrops(async (files, entries) => {
    if (!inlet.dropOnCard(files)) inlet.bring(await chosenUnder(files, entries));
  });

  const uses = (
    <div class="row">
      <button type="button" class="button primary" onClick={() => use(playDeck)}>
        <Icon name="play" /> {t({ message: "Play", context: "start a game" })}
      </button>
      <Action
        icon="sliders"
        label={t`Size and players`}
        class="bare"
        onClick={() => use((deck) => setDialog({ of: GameDialog, deck }))}
      />
      <button
        type="button"
        class="button"
        onClick={() => use((deck) => setDialog({ of: GiveDialog, deck }))}
      >
        <Glyph name="qr" /> {t`Give to a class`}
      </button>
    </div>
  );
  return (
    <Page title={t`Edit a deck`} actions={uses}>
      <Show when={refusal()}>{(problem) => <Alert>{describeProblem(problem())}</Alert>}</Show>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears Undo from the fields within */}
      <div class="deck-editor" onKeyDown={onKeyDown}>
        <label class="field deck-name">
          <span>{t`Name of the deck`}</span>
          <input
            dir="auto"
            maxlength={DECK_LIMITS.nameLength}
            placeholder={titleOf({ name: "" })}
            value={desk.name()}
            onInput={(event) => desk.rename(event.currentTarget.value)}
          />
        </label>
        <div class="stack deck-aside">
          <Cards faces={desk.rows()[sheet.current()] ?? []} />
          <Sides {...editing} />
        </div>
        <section class="panel stack deck-rows">
          <Summary {...editing} />
          <RowList {...editing} />
          <Toolbar {...editing} />
        </section>
        <Show when={sheet.detailed()}>{(place) => <RowDialog {...editing} place={place()} />}</Show>
      </div>
      <Show when={inlet.bringing()}>
        <Dialog title={t`Add a list or files`} onClose={inlet.stopBringing}>
          <ImportPanel intake={inlet.intake}>
            <button type="button" class="button primary" onClick={inlet.addBrought}>
              <Icon name="plus" /> {t`Add to the deck`}
            </button>
          </ImportPanel>
        </Dialog>
      </Show>
      <Show when={dialog()} keyed>
        {({ of, deck }) => <Dynamic component={of} deck={deck} onClose={() => setDialog()} />}
      </Show>
    </Page>
  );
}

/** How much can be dealt, and a way to each row that needs a look. */
function Summary(props: Editing): JSX.Element {
  const { desk, sheet } = props;
  const rowsWith = (kind: Warning["kind"]): number =>
    sheet.warnings().filter((warning) => warning?.kind === kind).length;
  const Note = (note: { kind: Warning["kind"]; words: (rows: number) => string }): JSX.Element => (
    <Show when={rowsWith(note.kind)}>
      {(rows) => (
        <button type="button" class="link" onClick={() => sheet.focusWarning(note.kind)}>
          {note.words(rows())}
        </button>
      )}
    </Show>
  );
  return (
    <div class="deck-summary">
      <h2>{countOf(countReady(desk.rows()), sidesOf(desk.rows()))}</h2>
      <Note
        kind="problem"
        words={(rows) => plural(rows, { one: "# row to mend", other: "# rows to mend" })}
      />
      <Note
        kind="unfinished"
        words={(rows) => plural(rows, { one: "# unfinished row", other: "# unfinished rows" })}
      />
      <Note
        kind="clash"
        words={(rows) => plural(rows, { one: "# row shares a card", other: "# rows share a card" })}
      />
      <Note
        kind="undescribed"
        words={(rows) =>
          plural(rows, { one: "# row lacks a description", other: "# rows lack a description" })
        }
      />
    </div>
  );
}

function Toolbar(props: Editing): JSX.Element {
  const { desk, sheet, inlet } = props;
  const savings: Record<Saving, () => string> = {
    unchanged: () => "",
    saving: () => t`Saving…`,
    saved: () => t`Saved`,
    unstored: () => t`Kept only in this tab`,
  };
  return (
    <div class="deck-toolbar">
      <Show when={inlet.trouble()}>
        {(trouble) => <Alert onDismiss={inlet.dismissTrouble}>{trouble()}</Alert>}
      </Show>
      <div class="row">
        <Action
          icon="plus"
          label={t`Add a row`}
          class=""
          onClick={() => sheet.add(desk.rows().length)}
        />
        <Action
          icon="upload"
          label={t`Add a list or files`}
          class="quiet deck-bring"
          onClick={() => inlet.bring()}
        />
        <p class="hint">
          <span role="status">{sheet.said()}</span>{" "}
          <span class="deck-saving">{savings[desk.saving()]()}</span>
        </p>
        <Tool
          glyph="undo"
          label={t`Undo`}
          idle={desk.history().past.length === 0}
          onClick={() => sheet.retrace(desk.undo)}
        />
        <Tool
          glyph="redo"
          label={t`Redo`}
          idle={desk.history().future.length === 0}
          onClick={() => sheet.retrace(desk.redo)}
        />
      </div>
    </div>
  );
}
