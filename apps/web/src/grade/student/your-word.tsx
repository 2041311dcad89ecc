import type { Result } from "@pelman/core";
import { CLASS_LIMITS, type Row, remarkOn, setWord } from "@pelman/gradebook";
import { createEffect, createMemo, Index, type JSX, onCleanup, Show } from "solid-js";
import type { OpenClass } from "../open-class.ts";
import { PointsInput } from "../parts/points-input.tsx";

interface WordProps {
  readonly open: OpenClass;
  readonly row: Row;
}

/** A comment is saved when she has not typed for this long. */
const PAUSE_MS = 400;

const TONES = { passed: "good", failed: "bad", untested: "" } as const;

/** The teacher's own mark and comment. */
export function YourWord(props: WordProps & { onDone: () => void }): JSX.Element {
  const own = (): number | null | undefined => props.row.teacher?.pelmanScore;
  return (
    <div class="your-word">
      <div class="field">
        <span>
          Your mark <kbd>M</kbd>
        </span>
        <PointsInput
          label="Your mark"
          shortcut="M"
          placeholder={`of ${props.row.maxScore}`}
          value={props.row.teacher?.score}
          onChange={(points) => say(props, "score", points)}
          onEnter={props.onDone}
        />
        <Show when={own() !== undefined && own() !== props.row.score}>
          <small class="muted">Pelman gave {own() ?? "none"}</small>
        </Show>
      </div>
      <Comment open={props.open} row={props.row} />
    </div>
  );
}

function Comment(props: WordProps): JSX.Element {
  const saved = createMemo(() => props.row.teacher?.comment ?? "");
  let field!: HTMLTextAreaElement;
  let timer: ReturnType<typeof setTimeout> | undefined;
  createEffect(() => {
    if (saved() !== field.value.trim() && timer === undefined) field.value = saved();
  });
  function save(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    if (field.value.trim() !== saved()) say(props, "comment", field.value);
  }
  function hold(event: Event): void {
    if (timer !== undefined) event.preventDefault();
    save();
  }
  addEventListener("beforeunload", hold);
  onCleanup(() => {
    removeEventListener("beforeunload", hold);
    queueMicrotask(save);
  });
  return (
    <label class="field">
      <span>
        Your comment <kbd>C</kbd>
      </span>
      <textarea
        ref={field}
        rows="1"
        maxlength={CLASS_LIMITS.commentLength}
        placeholder="For the student to read"
        aria-keyshortcuts="C"
        onInput={() => {
          clearTimeout(timer);
          timer = setTimeout(save, PAUSE_MS);
        }}
        onBlur={save}
      />
    </label>
  );
}

/** What each rule asks and earned, with a field for the teacher's own points. */
export function Rules(props: WordProps): JSX.Element {
  const byRules = (): boolean => props.row.verdict !== "unreadable" && props.row.basis !== "play";
  return (
    <Show when={byRules()}>
      <table class="data-table rules">
        <thead>
          <tr>
            <th scope="col">Rule</th>
            <th scope="col" class="number">
              Your points
            </th>
          </tr>
        </thead>
        <tbody>
          <Index each={props.row.ruleMarks.filter(({ counts }) => counts)}>
            {(mark) => (
              <tr>
                <th scope="row">
                  <strong>{mark().rule}</strong>{" "}
                  <span
                    class={`badge ${mark().outcome === "doubted" ? "warn" : TONES[mark().status]}`}
                  >
                    {mark().outcome === "doubted" ? "in doubt" : mark().status}
                  </span>
                  <small class="muted">
                    {mark().holds} {remarkOn(mark(), props.row)}
                  </small>
                </th>
                <td class="number">
                  <PointsInput
                    label={`Your points for ${mark().rule}`}
                    placeholder={String(mark().earned)}
                    value={props.row.teacher?.points[mark().rule]}
                    onChange={(points) => say(props, mark().rule, points)}
                  />
                  <span class="muted worth">/{mark().worth}</span>
                </td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </Show>
  );
}

function say(
  { open, row }: WordProps,
  on: Parameters<typeof setWord>[1],
  value: number | string | undefined,
): Result<unknown> {
  const changes = setWord(row, on, value);
  const what = on === "score" ? "mark" : on === "comment" ? on : `points for ${on}`;
  const deed = value === undefined || value === "" ? "taken back" : "saved";
  if (changes.ok) open.act(`${row.name}: your ${what} ${deed}.`, changes.value);
  return changes;
}
