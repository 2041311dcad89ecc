import { count } from "@pelman/core";
import { type Attempt, type Choices, chooseAttempt, inOrder, type Row } from "@pelman/gradebook";
import { createSignal, Index, type JSX, Show } from "solid-js";
import { Select } from "../../ui/choices.tsx";
import { showStudents } from "../desk.ts";
import type { OpenClass } from "../open-class.ts";

/** Whose work this is: its attempts and files, and the ways to rename, merge or split it. */
export function Identity(props: { open: OpenClass; row: Row }): JSX.Element {
  const [shown, setShown] = createSignal(false);
  return (
    <details class="identity" onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>
        {count(props.row.attempts.length, "attempt")},{" "}
        {count(props.row.attempt.files.length, "file")}{" "}
        <span class="muted">· rename, merge or split</span>
      </summary>
      <Show when={shown()}>
        <div class="halves">
          <Attempts {...props} />
          <Regrouping {...props} />
        </div>
      </Show>
    </details>
  );
}

function Attempts(props: { open: OpenClass; row: Row }): JSX.Element {
  const hers = () => props.open.kept().words.get(props.row.id)?.attempt;
  const choose = (said: string, attempt?: Attempt): void =>
    props.open.act(`${props.row.name}: ${said}.`, chooseAttempt(props.row, attempt?.key));
  return (
    <ol class="attempts">
      <Index each={props.row.attempts}>
        {(attempt, index) => {
          const counts = (): boolean => attempt().key === props.row.attempt.key;
          return (
            <li>
              <p class="row">
                <strong>Attempt {index + 1}</strong>
                <span class="muted">{attempt().time?.replace("T", " ")}</span>
                {attempt().late && <span class="badge warn">late</span>}
                {counts() && <span class="badge good">counts</span>}
                <Show when={!counts()}>
                  <button
                    type="button"
                    class="link"
                    onClick={() => choose(`attempt ${index + 1} counts`, attempt())}
                  >
                    Count this one
                  </button>
                </Show>
                <Show when={counts() && hers()}>
                  <button
                    type="button"
                    class="link"
                    onClick={() => choose("the usual attempt counts")}
                  >
                    Take back my choice
                  </button>
                </Show>
              </p>
              <Index each={attempt().files}>
                {(file) => {
                  const note = (): string => {
                    const { item } = file();
                    return item.kind === "obstacle" ? `: ${item.reason}` : "";
                  };
                  return (
                    <small class="muted">
                      {file().item.path}
                      {note()}
                    </small>
                  );
                }}
              </Index>
            </li>
          );
        }}
      </Index>
    </ol>
  );
}

function Regrouping(props: { open: OpenClass; row: Row }): JSX.Element {
  const { open } = props;
  const { id } = props.row;
  const [into, setInto] = createSignal("");
  const others = () => inOrder(open.rows().filter((other) => other.id !== id));
  function rename(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("name")).trim();
    open.regroup(`${props.row.name} is now ${name}.`, { renames: { [id]: name } });
  }
  /** Regroups in a way that leaves this row no more. */
  function leave(said: string, choices: Choices, next?: string): void {
    open.regroup(said, choices);
    showStudents(open, "all", next);
  }
  const merge = (): void =>
    leave(
      `${props.row.name} is merged into ${open.row(into())?.name}.`,
      { merges: { [id]: into() } },
      into(),
    );
  const split = (): void => leave(`${props.row.name} is split.`, { splits: [id] });

  return (
    <div class="stack">
      <form class="with-button" onSubmit={rename}>
        <label class="field">
          <span>Name, as in your gradebook</span>
          <input name="name" required pattern=".*\S.*" value={props.row.name} />
        </label>
        <button type="submit" class="button">
          Rename
        </button>
      </form>
      <div class="with-button">
        <Select
          label="The same student as"
          options={[["", "Choose…"], ...others().map((one) => [one.id, one.name] as const)]}
          value={into()}
          onChange={setInto}
        />
        <button type="button" class="button" disabled={into() === ""} onClick={merge}>
          Merge
        </button>
      </div>
      <Show when={props.row.attempts.flatMap(({ files }) => files).length > 1}>
        <div class="with-button">
          <p>Several students' work?</p>
          <button type="button" class="button" onClick={split}>
            Split
          </button>
        </div>
      </Show>
      <Show when={props.row.attempt.origin}>
        {(origin) => (
          <div class="with-button">
            <p>Not a student's work?</p>
            <button
              type="button"
              class="button"
              onClick={() =>
                leave(`${origin().path} is passed over.`, { readings: { [origin().path]: "skip" } })
              }
            >
              Pass over
            </button>
          </div>
        )}
      </Show>
    </div>
  );
}
