import "./import.css";
import { plural, t } from "@lingui/core/macro";
import { type JSX, type ParentProps, Show } from "solid-js";
import { chosenAmong } from "../../files/chosen.ts";
import { dragging } from "../../files/drops.ts";
import { FilesButton } from "../../files/file-button.tsx";
import { Action } from "../../ui/action.tsx";
import { Alert } from "../../ui/alert.tsx";
import { describeLimits } from "../wording.ts";
import type { Intake } from "./intake.ts";
import { ReadingView } from "./reading-view.tsx";

interface ImportPanelProps {
  readonly intake: Intake;
  /** Whether what is read becomes a deck of its own, which has a name. */
  readonly named?: boolean;
}

/** Takes a list or files, and shows how they were read. Its children are the buttons that use them. */
export function ImportPanel(props: ParentProps<ImportPanelProps>): JSX.Element {
  const { intake } = props;
  const { state } = intake;
  let panel: HTMLDivElement | undefined;
  const choose = (files: File[]): Promise<void> => intake.choose(chosenAmong(files));
  function clear(): void {
    intake.clear();
    panel?.querySelector("textarea")?.focus();
  }
  function onPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    // What was chosen for one list would misread the next.
    if (selectionEnd - selectionStart === value.length) intake.type(value, true);
    // On a small screen, the reading would be out of sight.
    panel?.scrollIntoView();
    // A spreadsheet copies a picture of its cells along with their text.
    const files = [...(event.clipboardData?.files ?? [])];
    if (files.length > 0 && !event.clipboardData?.getData("text/plain")) choose(files);
  }
  const chosen = (names: readonly string[]): string =>
    names.length === 1 ? `${names[0]}` : plural(names.length, { one: "# file", other: "# files" });
  const pasteBox = (
    <label class="field">
      <span>{t`Paste a list, a row for each pair`}</span>
      <textarea
        dir="auto"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        placeholder={t({
          message: "cat, gato\ndog, perro\nbird, pájaro",
          comment: "An example of a list: three words in your language, each with its translation",
        })}
        value={state().text}
        onPaste={onPaste}
        onInput={({ currentTarget: { value } }) => intake.type(value)}
      />
    </label>
  );
  return (
    <div ref={panel} class="stack import" classList={{ dragging: dragging() }}>
      <Show when={state().files} fallback={pasteBox}>
        {(names) => (
          <p class="note">
            <bdi>{chosen(names())}</bdi>
          </p>
        )}
      </Show>
      <div class="row">
        <FilesButton label={t`Choose files`} multiple onFiles={choose} />
        <FilesButton label={t`Choose a folder`} class="folder" folder onFiles={choose} />
        <Show when={state().files ?? state().text}>
          <Action
            icon="close"
            label={t({ message: "Clear", context: "empty a form" })}
            onClick={clear}
          />
        </Show>
      </div>
      <Show when={!state().reading && !state().progress}>
        <Show when={state().trouble}>{(trouble) => <Alert>{trouble()()}</Alert>}</Show>
        <Show when={Object.keys(state().choices).length > 0}>
          <button type="button" class="link" onClick={() => intake.overrule({})}>
            {t`Read it as at first`}
          </button>
        </Show>
        <p class="hint">
          {t`Cells from a spreadsheet, CSV, .xlsx, an export from Quizlet or Anki, pictures and sounds, a zip, an H5P Memory Game or a deck file. You can drop them here.`}
        </p>
        <details class="hint">
          <summary>{t`Limits`}</summary>
          {describeLimits()}
        </details>
      </Show>
      <Show when={state().progress}>
        {(progress) => (
          <label class="field">
            <span>{progress().total > 0 ? t`Scaling down the pictures…` : t`Reading…`}</span>
            <progress value={progress().done} max={progress().total || 1} />
          </label>
        )}
      </Show>
      <Show when={intake.read()}>
        {(read) => (
          <ReadingView intake={intake} read={read()} named={props.named}>
            {props.children}
          </ReadingView>
        )}
      </Show>
    </div>
  );
}
