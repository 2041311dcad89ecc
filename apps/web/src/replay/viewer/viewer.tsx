import "./viewer.css";
import { t } from "@lingui/core/macro";
import type { Finding, Lines } from "@pelman/verifier";
import { createEffect, createSignal, type JSX, on, onCleanup, onMount, Show } from "solid-js";
import { ReviewPanel } from "../../review/review-panel.tsx";
import { Findings } from "../findings/findings.tsx";
import { LogAids } from "../intake/log-aids.tsx";
import type { Recording } from "../recording.ts";
import { LogView } from "./log-view.tsx";
import { MissingDeck } from "./missing-deck.tsx";
import { Stage } from "./stage.tsx";
import { isReviewed, placeOfLine, type Viewing } from "./viewing.ts";

/** A judged recording: the board at any pick, the file beside it, and the findings and review. */
export function Viewer({
  viewing,
  recording,
}: {
  viewing: Viewing;
  recording: Recording;
}): JSX.Element {
  const { replays, verification, listing, game, replay, player, faces, commentary, show } = viewing;
  const frame = () => player().frame();
  const place = () => ({ game: game(), frame: player().playback().index });
  const isLog = verification.format === "log";
  let viewer!: HTMLDivElement;
  const bringIntoView = (part: string): void =>
    viewer.querySelector(part)?.scrollIntoView({ block: "nearest" });

  const [sought, seek] = createSignal<Lines>();
  const around = (line?: number): Lines | undefined =>
    line === undefined ? undefined : { from: line, to: line };
  createEffect(on(frame, ({ lines, findings }) => seek(around(findings[0]?.line) ?? lines)));

  function showFinding({ at, line }: Finding, part: string): void {
    show(at ?? placeOfLine(replays, line ?? 0));
    // This comes after the frame's own lines have been sought.
    queueMicrotask(() => seek((before) => around(line) ?? before));
    bringIntoView(part);
  }

  function showPick(pick: number): void {
    viewing.showPick(pick);
    bringIntoView(".felt");
  }

  // The board takes what the first screen has left, whatever the heading and the notices take.
  const [above, setAbove] = createSignal(0);
  const measure = (): unknown =>
    viewer.offsetParent && setAbove(viewer.getBoundingClientRect().top + scrollY);
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  onMount(() => {
    measure();
    observer.observe(viewer.parentElement as Element);
  });
  onCleanup(() => observer.disconnect());

  return (
    <>
      <Show when={faces().status === "missing" && replay().setup?.deck} keyed>
        {(deck) => <MissingDeck deck={deck} />}
      </Show>
      <div
        ref={viewer}
        class="viewer"
        classList={{ listed: Boolean(listing), faulty: verification.verdict !== "valid" }}
        style={{ "--above": `${above()}px` }}
      >
        <Show when={player()} keyed>
          {(own) => <Stage viewing={viewing} player={own} />}
        </Show>
        {listing && (
          <LogView
            listing={listing}
            current={frame().lines}
            sought={sought()}
            cited={new Set(verification.findings.map(({ line }) => line))}
            onLine={(line) => show(placeOfLine(replays, line))}
          />
        )}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <section class="panel beside-board" aria-label={t`Findings and review`} tabindex="0">
          <Show when={!recording.unfiled || !isReviewed(replay())}>
            <Findings
              replays={replays}
              verification={verification}
              place={place()}
              onShow={(finding) => showFinding(finding, ".felt")}
              onLine={listing && ((finding) => showFinding(finding, ".log-view"))}
            />
          </Show>
          <Show when={commentary()} keyed>
            {(ready) => (
              <ReviewPanel
                commentary={ready}
                faces={faces()}
                nameOf={viewing.nameOf}
                round={frame().rounds}
                reached={frame().picks - 1}
                onSeek={showPick}
              />
            )}
          </Show>
          {isLog && (
            <section class="stack">
              <h2>{t`How it is read`}</h2>
              <LogAids recording={recording} game={verification.game ?? "pymatch"} />
            </section>
          )}
        </section>
      </div>
    </>
  );
}
