import { count, formatNumber } from "@pelman/core";
import { classTitle, passedOverIn } from "@pelman/gradebook";
import { createEffect, createMemo, For, type JSX, Match, Show, Switch } from "solid-js";
import { acceptDrops, dragging } from "../files/drops.ts";
import { FilesButton } from "../files/file-button.tsx";
import { FileDrop } from "../files/file-drop.tsx";
import { redirect, route } from "../route.ts";
import { Action } from "../ui/action.tsx";
import { Alert } from "../ui/alert.tsx";
import { Page } from "../ui/page.tsx";
import { addressOf, deskOf, TABS, type Tab } from "./desk.ts";
import { saveClass } from "./downloads.ts";
import { HandBack } from "./hand-back/hand-back.tsx";
import type { OpenClass } from "./open-class.ts";
import { receive } from "./receiving.ts";
import { Files } from "./tabs/files.tsx";
import { Queue, waitingFor } from "./tabs/queue.tsx";
import { SetUp } from "./tabs/set-up.tsx";
import { Similar } from "./tabs/similar.tsx";
import { Students } from "./tabs/students.tsx";
import { WorkBar } from "./work-bar.tsx";

/** One class, or why it cannot be shown. */
export function ClassPage({ open }: { open: OpenClass }): JSX.Element {
  return (
    <Show when={open.loaded()} fallback={<Absent trouble={open.trouble()} />}>
      <Loaded open={open} />
    </Show>
  );
}

function Absent(props: { trouble?: string }): JSX.Element {
  return (
    <Page title="Grade">
      <section class="panel empty">
        <Show when={props.trouble} fallback={<p role="status">Opening the class…</p>}>
          <h2>That class cannot be opened</h2>
          <p class="muted" role="alert">
            {props.trouble}
          </p>
          <a class="button primary" href="#/grade">
            Your classes
          </a>
        </Show>
      </section>
    </Page>
  );
}

function Loaded({ open }: { open: OpenClass }): JSX.Element {
  const add = (files: File[], entries?: FileSystemEntry[]): void =>
    void receive(() => open, files, entries);
  acceptDrops(add);

  const named = (): Tab | undefined =>
    Object.hasOwn(TABS, route().query) ? (route().query as Tab) : undefined;
  const tab = createMemo(() => named() ?? "students");
  // Marks show as they come. Then what needs her is first, unless she is reading one already.
  createEffect(() => {
    if (named() || route().id !== open.id || open.grading.progress() || !open.rows().length) return;
    const reading = deskOf(open).student[0]().key !== undefined;
    redirect(addressOf(open, waitingFor(open).length > 0 && !reading ? "queue" : "students"));
  });
  const counts = createMemo(
    (): Partial<Record<Tab, number>> => ({
      queue: waitingFor(open).length,
      files: passedOverIn(open.kept()).filter(({ clutter }) => !clutter).length,
      students: open.rows().length,
      similar: open.similar().length,
    }),
  );
  const actions = (
    <div class="row class-actions">
      <FilesButton label="Add files" multiple onFiles={add} />
      <FilesButton label="Add a folder" folder onFiles={add} />
      <Action icon="download" label="Save class" class="" onClick={() => saveClass(open)} />
    </div>
  );
  return (
    <Page
      wide
      title={classTitle(open.kept()) || "New class"}
      lead={`${count(open.rows().length, "student")} · ${open.trouble() ? "not saved" : "kept in this browser"}`}
      actions={actions}
    >
      <Show when={open.trouble()}>
        <Alert>
          The class is not being saved. {open.trouble()} All of it is still in this tab: use Save
          class, or{" "}
          <button type="button" class="link" onClick={() => void open.sync()}>
            try again
          </button>
          .
        </Alert>
      </Show>
      <WorkBar open={open} />

      <div class="class-bar">
        <nav class="tabs" aria-label="Class">
          <For each={Object.keys(TABS) as Tab[]}>
            {(one) => (
              <a href={addressOf(open, one)} aria-current={one === tab() ? "page" : undefined}>
                {TABS[one]}{" "}
                <Show when={counts()[one]}>
                  {(number) => (
                    <span class="badge" classList={{ warn: one === "queue" }}>
                      {formatNumber(number())}
                    </span>
                  )}
                </Show>
              </a>
            )}
          </For>
        </nav>
        <div class="last-deed">
          <p role="status">{dragging() ? "Drop to add to this class." : open.said()}</p>
          <Show when={open.canUndo()}>
            <button type="button" class="link" onClick={open.undo}>
              Undo
            </button>
          </Show>
        </div>
      </div>
      <Switch>
        <Match when={tab() === "files"}>
          <Files open={open} />
        </Match>
        <Match when={tab() === "set-up"}>
          <SetUp open={open} />
        </Match>
        <Match when={open.rows().length === 0}>
          <Show when={!open.grading.progress()}>
            <FileDrop
              title="Drop the students' work"
              hint="A zip, a folder, programs or logs, or click to choose."
              multiple
              onFiles={add}
            />
          </Show>
        </Match>
        <Match when={tab() === "queue"}>
          <Queue open={open} />
        </Match>
        <Match when={tab() === "students"}>
          <Students open={open} />
        </Match>
        <Match when={tab() === "similar"}>
          <Similar open={open} />
        </Match>
        <Match when={tab() === "hand-back"}>
          <HandBack open={open} />
        </Match>
      </Switch>
    </Page>
  );
}
