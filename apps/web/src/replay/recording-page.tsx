import { t } from "@lingui/core/macro";
import type { Replay } from "@pelman/verifier";
import { createEffect, createMemo, type JSX, Match, on, Show, Switch, untrack } from "solid-js";
import { shapeOf } from "../games/titles.ts";
import { isolate } from "../language/direction.ts";
import { formatSize } from "../language/format.ts";
import { Select } from "../ui/choices.tsx";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { Verdict } from "./findings/findings.tsx";
import { GameActions } from "./game-actions.tsx";
import { createJudging } from "./intake/judging.ts";
import { Refusal } from "./intake/refusal.tsx";
import { chooseRecording, openedRecordings, type Recording } from "./recording.ts";
import { Viewer } from "./viewer/viewer.tsx";
import { createViewing, type Viewing } from "./viewer/viewing.ts";

/** A recording: being judged, ready to step through, or refused. Its heading outlasts a change of file. */
export function RecordingPage(props: { recording: Recording }): JSX.Element {
  const recording = createMemo(() => props.recording);
  const judging = createMemo(on(recording, createJudging));
  const judged = createMemo(() => judging()());
  const viewing = createMemo(
    on(judged, (result) => (result?.ok ? createViewing(result.value, recording()) : undefined)),
  );
  const problem = () => {
    const result = judged();
    return result?.ok === false && result.problem;
  };
  // A control that brings a file or another reading goes away, and would take the focus with it.
  createEffect(
    on([judged, () => viewing()?.faces()], () => {
      if (document.activeElement === document.body)
        document
          .querySelector<HTMLElement>(".screen:not([hidden]) h1")
          ?.focus({ preventScroll: true });
    }),
  );

  const actions = (
    <div class="row replay-actions">
      <Show when={!recording().unfiled && viewing()} keyed>
        {({ verification }) => <Verdict verification={verification} />}
      </Show>
      <Show when={recording().from}>
        {(from) => (
          <a class="button" href={from().href}>
            <Icon name="back" /> <bdi>{from().label}</bdi>
          </a>
        )}
      </Show>
      <Show when={!recording().unfiled && openedRecordings().length > 1}>
        <Select
          bare
          label={t`File`}
          options={openedRecordings().map(({ name }, index) => [index, name])}
          value={openedRecordings().indexOf(recording())}
          onChange={chooseRecording}
        />
      </Show>
      <Show when={viewing()} keyed>
        {(shown) => <ViewingActions viewing={shown} />}
      </Show>
    </div>
  );
  return (
    <Page wide title={recording().name} lead={describe(viewing()?.replay())} actions={actions}>
      <Switch fallback={<Busy />}>
        <Match when={viewing()} keyed>
          {(shown) => <Viewer viewing={shown} recording={untrack(recording)} />}
        </Match>
        <Match when={problem()} keyed>
          {(why) => <Refusal recording={untrack(recording)} problem={why} />}
        </Match>
      </Switch>
    </Page>
  );
}

function ViewingActions({ viewing }: { viewing: Viewing }): JSX.Element {
  const nameOf = (game: number): string => t`Game ${game}`;
  return (
    <>
      <Show when={viewing.replays.length > 1}>
        <Select
          bare
          label={t`Game`}
          options={viewing.replays.map((_, game) => [game, nameOf(game + 1)])}
          value={viewing.game()}
          onChange={(game) => viewing.show({ game, frame: 0 })}
        />
      </Show>
      <Show when={viewing.replay().play?.setup && viewing.replay()} keyed>
        {(replay) => <GameActions replay={replay} />}
      </Show>
    </>
  );
}

function Busy(): JSX.Element {
  return (
    <div class="panel empty judging">
      <p class="muted">{t`Reading the recording…`}</p>
      <progress aria-label={t`Reading the recording…`} />
    </div>
  );
}

function describe(replay?: Replay): string | undefined {
  if (!replay) return undefined;
  const { play } = replay;
  const size = formatSize(replay);
  if (!play?.setup) return t`${size}, as the recording shows it`;
  const [shape, seed] = [shapeOf(play.setup), isolate(play.setup.seed.slice(0, 60))];
  return t`${shape} · seed ${seed}`;
}
