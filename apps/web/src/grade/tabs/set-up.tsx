import { ok, type Result } from "@pelman/core";
import {
  changeSettings,
  classTitle,
  parseRubric,
  type Rubric,
  rubricOf,
  type Settings,
} from "@pelman/gradebook";
import { formatAssignment } from "@pelman/gradebook/assignment";
import { holdsIn, PYMATCH, type Rule, rulesOf } from "@pelman/verifier";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { GAMES } from "../../check/terms/games.ts";
import { TermsLink } from "../../check/terms/terms-link.tsx";
import { notify } from "../../notices.ts";
import { navigate } from "../../route.ts";
import { Action } from "../../ui/action.tsx";
import { Segments } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { saveClass } from "../downloads.ts";
import type { OpenClass } from "../open-class.ts";
import { Line } from "../parts/line.tsx";
import { PointsInput } from "../parts/points-input.tsx";
import { TakeButton } from "../parts/take-button.tsx";
import { playing, takeAssignment, takeRubric, takeStarter } from "../receiving.ts";
import { obstacleIn } from "../work/terms.ts";

const TIMEOUTS = [2, 5, 10].map((seconds) => [seconds, `${seconds} s`] as const);

const COUNTS = [
  ["latest", "The latest"],
  ["best", "The best"],
] as const;

/** What the whole class is graded by. */
export function SetUp({ open }: { open: OpenClass }): JSX.Element {
  const settings = createMemo(() => open.kept().settings);
  const [linking, setLinking] = createSignal(false);
  const [deleting, setDeleting] = createSignal(false);
  const assignment = () => settings().assignment ?? PYMATCH;
  const set = (said: string, change: Partial<Settings>): void =>
    open.act(said, changeSettings(open.kept(), change));
  const rules = () => rulesOf(assignment().game).filter((rule) => rule in settings().rubric);
  const pointsOf = (rule: Rule): number | undefined => settings().rubric[rule as keyof Rubric];

  function setPoints(rule: Rule, points: number | string = 0): Result<unknown> {
    const json = new TextEncoder().encode(JSON.stringify({ [rule]: points }));
    const rubric = parseRubric(json, settings().rubric);
    return rubric.ok ? ok(set(`${rule} is worth ${points}.`, { rubric: rubric.value })) : rubric;
  }

  async function remove(): Promise<void> {
    try {
      await open.remove();
      navigate("#/grade");
    } catch (error) {
      setDeleting(false);
      notify(`The class was not deleted: ${(error as Error).message}`);
    }
  }

  return (
    <div class="panels">
      <div class="stack">
        <section class="panel stack" aria-labelledby="assignment">
          <h2 id="assignment">The assignment</h2>
          <Segments
            label="Game"
            options={GAMES}
            value={assignment().game}
            onChange={(game) => open.act("The game is changed.", playing(open.kept(), game))}
          />
          <Show when={settings().assignment}>
            {(given) => <pre class="printout">{formatAssignment(given())}</pre>}
          </Show>
          <TakeButton label="Use an assignment file" open={open} take={takeAssignment} />
          <Segments
            label="Of several attempts, count"
            options={COUNTS}
            value={settings().counts}
            onChange={(counts) => set(`The ${counts} attempt counts.`, { counts })}
          />
          <Segments
            label="A program's time for each reply"
            options={TIMEOUTS}
            value={settings().timeout}
            onChange={(timeout) => set(`Programs have ${timeout} s to reply.`, { timeout })}
          />
        </section>
        <Show when={!obstacleIn(open.kept())}>
          <section class="panel stack" aria-labelledby="for-students">
            <h2 id="for-students">A link for your students</h2>
            <p class="muted">
              With it they check a program by this assignment and these points before they hand it
              in. It holds nothing else of the class but a title that you set.
            </p>
            <div class="row">
              <Action
                icon="share"
                label="Make the link"
                class=""
                onClick={() => setLinking(true)}
              />
            </div>
            <Show when={linking()}>
              <Dialog title="A link for your students" onClose={() => setLinking(false)}>
                <div class="stack">
                  <TermsLink
                    terms={{
                      title: settings().title ?? "",
                      assignment: assignment(),
                      rubric: settings().rubric,
                    }}
                  />
                </div>
              </Dialog>
            </Show>
          </section>
        </Show>
        <section class="panel stack" aria-labelledby="starter">
          <h2 id="starter">Starter code</h2>
          <p class="muted">
            {settings()
              .starter?.map(({ name }) => name)
              .join(", ") ?? "Code that you gave the class makes no two programs similar."}
          </p>
          <TakeButton label="Add starter code" multiple open={open} take={takeStarter}>
            <Show when={settings().starter}>
              <button
                type="button"
                class="button quiet"
                onClick={() => set("There is no starter code.", { starter: undefined })}
              >
                Clear
              </button>
            </Show>
          </TakeButton>
        </section>
        <section class="panel stack" aria-labelledby="this-class">
          <h2 id="this-class">This class</h2>
          <label class="field">
            <span>Title</span>
            <input
              value={classTitle(open.kept())}
              onChange={({ currentTarget }) =>
                set("The title is changed.", { title: currentTarget.value.trim() || undefined })
              }
            />
          </label>
          <p class="muted">
            It is kept in this browser alone, and goes if the site's data is cleared. Save class
            gives a file that opens here, or with <code>pelman grade --class</code>.
          </p>
          <div class="row">
            <Action
              icon="trash"
              label="Delete this class"
              class="danger"
              onClick={() => setDeleting(true)}
            />
          </div>
          <Show when={deleting()}>
            <Dialog title="Delete this class?" onClose={() => setDeleting(false)}>
              <div class="stack">
                <p>
                  “<bdi>{classTitle(open.kept())}</bdi>” goes from this browser, with your marks and
                  comments. That cannot be undone.
                </p>
                <div class="row">
                  <Action
                    icon="download"
                    label="Save it first"
                    class=""
                    onClick={() => saveClass(open)}
                  />
                  <Action icon="trash" label="Delete" class="danger" onClick={remove} />
                </div>
              </div>
            </Dialog>
          </Show>
        </section>
      </div>
      <section class="panel stack" aria-labelledby="points">
        <h2 id="points">Points</h2>
        <p class="muted">New points change every mark at once, and run nothing again.</p>
        <TakeButton label="Use a rubric" open={open} take={takeRubric}>
          <button
            type="button"
            class="button quiet"
            onClick={() =>
              set("The points are the assignment's.", { rubric: rubricOf(assignment()) })
            }
          >
            Use the usual points
          </button>
        </TakeButton>
        <ul class="lines">
          <For each={rules()}>
            {(rule) => (
              <Line name={rule} note={holdsIn(rule, assignment().game)}>
                <PointsInput
                  label={`Points for ${rule}`}
                  value={pointsOf(rule)}
                  onChange={(points) => setPoints(rule, points)}
                />
              </Line>
            )}
          </For>
        </ul>
      </section>
    </div>
  );
}
