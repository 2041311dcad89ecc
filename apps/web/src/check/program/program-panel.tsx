import "./program.css";
import { binaryKind, count } from "@pelman/core";
import { isPython } from "@pelman/gradebook";
import type { ProgramFile } from "@pelman/grader";
import { createMemo, createSignal, type JSX, lazy, type ParentProps, Show } from "solid-js";
import { type Chosen, chosenAmong, chosenUnder } from "../../files/chosen.ts";
import { download } from "../../files/download.ts";
import { acceptDrops, dragging } from "../../files/drops.ts";
import { FilesButton } from "../../files/file-button.tsx";
import { Action } from "../../ui/action.tsx";
import { Alert } from "../../ui/alert.tsx";
import { Select } from "../../ui/choices.tsx";
import { draft, setDraft } from "./desk.ts";
import { type Draft, fileAt, isMisencoded, textOf, withoutFile, withText } from "./draft.ts";
import type { LineMark } from "./editing.ts";
import { takeIn } from "./intake.ts";
import { NameForm } from "./name-form.tsx";
import { Tabs } from "./tabs.tsx";

const Editor = lazy(() => import("./editor.tsx"));

interface PanelProps {
  readonly marks: readonly LineMark[];
  /** The line of the open file to go to, each time that this is set. */
  readonly cue?: { readonly line: number };
}

/** A change that lost some text, and the draft to go back to. */
interface Undoable {
  readonly account: string;
  readonly before: Draft;
  readonly after: Draft["files"];
}

/** The student's files in their editor. Its children go in the bar at its foot. */
export function ProgramPanel(props: ParentProps<PanelProps>): JSX.Element {
  const file = createMemo(() => fileAt(draft(), draft().open) as ProgramFile);
  const text = createMemo(() => textOf(file()));
  const paths = (): string[] => draft().files.map(({ path }) => path);
  const isEmpty = (): boolean => draft().files.length === 1 && text() === "";
  const [naming, setNaming] = createSignal<{ from?: string }>();
  const [trouble, setTrouble] = createSignal<string>();
  const [undoable, setUndoable] = createSignal<Undoable>();
  let panel: HTMLElement | undefined;
  const focusTab = (): void => panel?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();

  function change(next: Draft, verb: string): void {
    const before = draft();
    const lost = before.files.filter((one) => one.bytes.length > 0 && !next.files.includes(one));
    const what = lost.length === 1 ? lost[0]?.path : count(lost.length, "file");
    setDraft(next);
    setUndoable(
      lost.length > 0 ? { account: `${verb} ${what}.`, before, after: next.files } : undefined,
    );
  }

  async function take(chosen: readonly Chosen[]): Promise<void> {
    const intake = await takeIn(draft(), chosen);
    if (!intake.ok) return void setTrouble(`Nothing was added. ${intake.problem.message}`);
    const [first, ...more] = intake.value.leftOut;
    setTrouble(first && `Left ${count(more.length + 1, "file")} out. ${first}`);
    change(intake.value.draft, "Replaced");
  }
  const choose = (files: File[]): void => void take(chosenAmong(files));
  acceptDrops(async (files, entries) =>
    take((await chosenUnder(files, entries)).filter((one) => one.file !== undefined)),
  );

  const edit = (next: string): void => setDraft(withText(draft(), file().path, next));
  const save = ({ path, bytes }: ProgramFile): void =>
    download(path.slice(path.lastIndexOf("/") + 1), bytes, "application/octet-stream");

  return (
    <section
      ref={panel}
      class="program"
      classList={{ dragging: dragging() }}
      aria-label="Your program"
    >
      <div class="program-head">
        <Tabs
          paths={paths()}
          open={file().path}
          marked={new Set(props.marks.map((mark) => mark.file))}
          onOpen={(open) => setDraft({ ...draft(), open })}
        />
        <div class="file-actions">
          <FilesButton label="Choose files" class="quiet bare" multiple onFiles={choose} />
          <FilesButton label="Choose a folder" class="quiet bare" folder onFiles={choose} />
          <Action icon="plus" label="New file" class="quiet bare" onClick={() => setNaming({})} />
          <Action
            icon="pencil"
            label="Rename this file"
            class="quiet bare"
            onClick={() => setNaming({ from: file().path })}
          />
          <Action
            icon="download"
            label="Download this file"
            class="quiet bare"
            onClick={() => save(file())}
          />
          <Action
            icon="trash"
            label="Remove this file"
            class="quiet bare"
            onClick={() => change(withoutFile(draft(), file().path), "Removed")}
          />
        </div>
      </div>
      <Show when={naming()} keyed>
        {({ from }) => (
          <NameForm
            from={from}
            onClose={() => {
              setNaming();
              focusTab();
            }}
          />
        )}
      </Show>
      <Show when={trouble()}>
        <Alert onDismiss={() => setTrouble()}>{trouble()}</Alert>
      </Show>
      <div role="status">
        <Show when={undoable()?.after === draft().files && undoable()} keyed>
          {({ account, before }) => (
            <Note
              action="Undo"
              onClick={() => {
                setDraft(before);
                focusTab();
              }}
            >
              {account}
            </Note>
          )}
        </Show>
        <Show when={isMisencoded(file())}>
          <Note
            action="Make it UTF-8"
            onClick={() => {
              edit(text() ?? "");
              focusTab();
            }}
          >
            This file is not saved as UTF-8, so Python will refuse it. Convert it, and download it
            to hand in.
          </Note>
        </Show>
      </div>
      <div id="open-file" role="tabpanel" aria-label={file().path}>
        <Show
          when={text() !== undefined}
          fallback={
            <p class="not-text muted">This is {binaryKind(file().bytes)}, not text to edit.</p>
          }
        >
          <Editor
            path={file().path}
            text={text() ?? ""}
            marks={props.marks.filter((mark) => mark.file === file().path)}
            cue={props.cue}
            onEdit={edit}
          />
        </Show>
        <Show when={isEmpty()}>
          <div class="invitation">
            <strong>Paste your program here</strong>
            <span class="muted">or drop its files, its folder or a zip</span>
            <FilesButton label="Choose your program" multiple onFiles={choose} />
          </div>
        </Show>
      </div>
      <div class="program-foot">
        {props.children}
        <EntryField paths={paths().filter(isPython)} />
      </div>
    </section>
  );
}

function Note(props: ParentProps<{ action: string; onClick: () => void }>): JSX.Element {
  return (
    <div class="note file-note">
      <p>{props.children}</p>
      <button type="button" class="button" onClick={() => props.onClick()}>
        {props.action}
      </button>
    </div>
  );
}

/** Where there are several Python files, which of them is run. */
function EntryField(props: { paths: readonly string[] }): JSX.Element {
  const choose = (path: string): void => setDraft({ ...draft(), entry: path || undefined });
  return (
    <Show when={props.paths.length > 1}>
      <Select
        label="Run"
        options={["", ...props.paths].map((path) => [path, path || "the likeliest file"])}
        value={draft().entry ?? ""}
        onChange={choose}
      />
    </Show>
  );
}
