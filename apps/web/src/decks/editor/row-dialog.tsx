import { t } from "@lingui/core/macro";
import type { DeckFace } from "@pelman/deck";
import { Index, type JSX, onCleanup, onMount, Show } from "solid-js";
import { hush, isAudible, playFace } from "../../board/deck/voice.ts";
import { FilesButton } from "../../files/file-button.tsx";
import { Action } from "../../ui/action.tsx";
import { Alert } from "../../ui/alert.tsx";
import { Toggle } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Card } from "../cards.tsx";
import { Tool } from "../glyph.tsx";
import type { Editing } from "./inlet.ts";
import { isUntouched, type Place, type Row, withFace, withTwins } from "./rows.ts";

interface RowDialogProps extends Editing {
  readonly place: Place;
}

/** All that a row's cards can hold, each under its preview. */
export function RowDialog(props: RowDialogProps): JSX.Element {
  const { desk, sheet, inlet } = props;
  const { row, side } = props.place;
  const number = row + 1;
  const faces = (): Row => desk.rows()[row] ?? [];
  let body: HTMLDivElement | undefined;
  onMount(() => body?.children[side]?.querySelector<HTMLElement>("[type=file]")?.focus());
  onCleanup(hush);

  function close(): void {
    sheet.setDetailed(undefined);
    inlet.dismissTrouble();
  }
  function move(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const to = Number(new FormData(event.currentTarget).get("to")) - 1;
    close();
    sheet.move(row, to);
  }
  return (
    <Dialog title={t`Row ${number}`} onClose={close}>
      <div class="stack">
        <Show when={inlet.trouble()}>{(trouble) => <Alert>{trouble()}</Alert>}</Show>
        <div ref={body} class="row-details">
          <Index each={faces()}>
            {(face, side) => <FaceFields {...props} place={{ row, side }} face={face()} />}
          </Index>
        </div>
        {/* With two cards filled, one of them would have to be thrown away. */}
        <Show when={faces().filter((face) => !isUntouched([face])).length <= 1}>
          <Toggle
            label={t`The card matches its twin`}
            checked={faces().length === 1}
            onChange={(twins) => desk.change((rows) => withTwins(rows, row, twins))}
          />
        </Show>
        <form class="row-mover" onSubmit={move}>
          <label class="field">
            <span>{t`Move to row`}</span>
            <input
              name="to"
              type="number"
              required
              min={1}
              max={desk.rows().length}
              value={number}
            />
          </label>
          <button type="submit" class="button">
            {t({ message: "Move", context: "a row of a deck" })}
          </button>
          <button
            type="button"
            class="button primary"
            onClick={() => body?.closest("dialog")?.close()}
          >
            {t`Done`}
          </button>
        </form>
      </div>
    </Dialog>
  );
}

function FaceFields(props: RowDialogProps & { face: DeckFace }): JSX.Element {
  const { desk, inlet, place } = props;
  const number = place.side + 1;
  const change = (parts: DeckFace, field?: string): void =>
    desk.change(
      (rows) => withFace(rows, place, parts),
      field && `${field} ${place.row} ${place.side}`,
    );
  const Words = (words: { part: "text" | "description"; label: string }): JSX.Element => (
    <label class="field">
      <span>{words.label}</span>
      <textarea
        dir="auto"
        rows={1}
        autocapitalize="off"
        value={props.face[words.part] ?? ""}
        onInput={(event) => change({ [words.part]: event.currentTarget.value }, words.part)}
        onPaste={({ clipboardData: data }) =>
          data?.files[0] && !data.getData("text/plain") && inlet.attach(place, data.files[0])
        }
      />
    </label>
  );
  const Part = (part: {
    of: "picture" | "sound";
    add: string;
    replace: string;
    remove: string;
  }): JSX.Element => {
    let line: HTMLDivElement | undefined;
    function remove(): void {
      line?.querySelector("input")?.focus();
      change({ [part.of]: undefined });
    }
    return (
      <div ref={line} class="face-part">
        <FilesButton
          label={props.face[part.of] ? part.replace : part.add}
          accept={part.of === "picture" ? "image/*" : "audio/*"}
          onFiles={([file]) => inlet.attach(place, file as File)}
        />
        <Show when={props.face[part.of]}>
          <Action icon="trash" label={part.remove} class="quiet bare" onClick={remove} />
        </Show>
      </div>
    );
  };
  return (
    <fieldset class="stack tight" onDrop={() => inlet.aimAt(place)}>
      <legend class="visually-hidden">{t`Card ${number}`}</legend>
      <div class="deck-cards">
        <Card face={props.face} />
        <Show when={isAudible(props.face)}>
          <Tool glyph="sound" label={t`Listen`} onClick={() => playFace(props.face)} />
        </Show>
      </div>
      <Words part="text" label={t`Text`} />
      <Part
        of="picture"
        add={t`Add a picture`}
        replace={t`Change the picture`}
        remove={t`Remove the picture`}
      />
      <Part
        of="sound"
        add={t`Add a sound`}
        replace={t`Change the sound`}
        remove={t`Remove the sound`}
      />
      <Words part="description" label={t`Description`} />
      <p class="hint">
        {props.face.speak && !props.face.text
          ? t`With no text on the card, the voice says this.`
          : t`For those who cannot see or hear the card.`}
      </p>
    </fieldset>
  );
}
