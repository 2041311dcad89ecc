import { count } from "@pelman/core";
import { NEW_CLASS } from "@pelman/gradebook";
import type { GameName } from "@pelman/verifier";
import { createSignal, For, type JSX, Show } from "solid-js";
import { GAMES } from "../check/terms/games.ts";
import { FilesButton } from "../files/file-button.tsx";
import { FileDrop } from "../files/file-drop.tsx";
import { notify } from "../notices.ts";
import { Segments } from "../ui/choices.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { addressOf } from "./desk.ts";
import { listClasses, type Shelved } from "./keeping/shelf.ts";
import { newClass } from "./open-class.ts";
import { playing, receive } from "./receiving.ts";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** Starts a class, or leads back to one. */
export function ClassesPage(): JSX.Element {
  const [classes, setClasses] = createSignal<readonly Shelved[]>([]);
  listClasses().then(setClasses, () =>
    notify("This browser's storage cannot be used. You can grade, but use Save class to keep it."),
  );
  const [game, setGame] = createSignal<GameName>("pymatch");
  const start = (files: File[], entries?: FileSystemEntry[]): void =>
    void receive(() => newClass(playing(NEW_CLASS, game())), files, entries);
  return (
    <Page
      title="Grade"
      lead="Marks a class's Python memory games, from your course site's download to its gradebook. Nothing leaves this browser."
    >
      <div class="stack">
        <div class="row class-start">
          <Segments label="The assignment is" options={GAMES} value={game()} onChange={setGame} />
          <div class="row">
            <FilesButton label="Choose a folder" folder onFiles={start} />
            <FilesButton label="Open a class file" onFiles={start} />
          </div>
        </div>
        <FileDrop
          title="Drop a zip, a folder, programs or logs"
          hint="Straight from Canvas, Moodle, Blackboard or Brightspace, or click to choose."
          multiple
          compact={classes().length > 0}
          onFiles={start}
        />
      </div>
      <Show when={classes().length > 0}>
        <section class="panel stack" aria-labelledby="kept-classes">
          <h2 id="kept-classes">Your classes</h2>
          <ul class="kept-classes">
            <For each={classes()}>
              {(shelved) => (
                <li>
                  <a href={addressOf(shelved)}>
                    <strong>{shelved.title || "New class"}</strong>
                    <span class="muted">
                      {count(shelved.students, "student")} · {WHEN.format(shelved.changed)}
                    </span>
                    <Icon name="next" />
                  </a>
                </li>
              )}
            </For>
          </ul>
        </section>
      </Show>
    </Page>
  );
}
