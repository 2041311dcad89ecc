import type { Example } from "@pelman/grader";
import type { Assignment, Finding } from "@pelman/verifier";
import { For, type JSX, Show } from "solid-js";
import { ExampleBoard } from "./example-board.tsx";
import { type Pointer, pointersOf } from "./pointers.ts";

/** The way between a finding and the editor. */
export interface Source {
  /** Where a line is now, unless it has been changed. */
  lineOf(pointer: Pointer): number | undefined;
  goTo(pointer: Pointer): void;
}

interface EvidenceProps {
  readonly finding: Finding;
  readonly example?: Example;
  readonly assignment: Assignment;
  readonly source: Source;
}

/** What bears a finding out: the lines to look at, its game, and how to see it in one's own terminal. */
export function Evidence({ finding, example, assignment, source }: EvidenceProps): JSX.Element {
  const pointers = pointersOf(finding);
  const board = (): JSX.Element =>
    example && <ExampleBoard example={example} assignment={assignment} />;
  const { inputs, story, dialogue, follows } = finding;
  const canRepeat = finding.kind !== "style" && !!(inputs?.length || story || dialogue);
  return (
    <>
      <Lines
        title="It stopped at"
        pointers={pointers.filter(({ kind }) => kind === "crash")}
        source={source}
      />
      <Lines
        title="Look at"
        pointers={pointers.filter(({ kind }) => kind === "suspect")}
        source={source}
      />
      {!follows && board()}
      <Show when={canRepeat}>
        <details class="repeat">
          <summary>See it for yourself</summary>
          <div class="stack">
            {follows && board()}
            <Steps {...finding} />
          </div>
        </details>
      </Show>
    </>
  );
}

function Lines(props: {
  title: string;
  pointers: readonly Pointer[];
  source: Source;
}): JSX.Element {
  return (
    <Show when={props.pointers.length > 0}>
      <div class="pointers">
        <span class="muted">{props.title}</span>
        <For each={props.pointers}>
          {(pointer) => (
            <button
              type="button"
              class={`pointer marked-${pointer.kind}`}
              onClick={() => props.source.goTo(pointer)}
            >
              <span>
                {pointer.file}, line{" "}
                {props.source.lineOf(pointer) ?? `${pointer.line}, changed since`}
              </span>{" "}
              <code>{pointer.source}</code>
            </button>
          )}
        </For>
      </div>
    </Show>
  );
}

function Steps({ rule, inputs, args, symbols, story, dialogue }: Finding): JSX.Element {
  return (
    <>
      <p>
        {story ?? "Run your program"}
        {args && (
          <>
            {story ? " The arguments were " : " with the arguments "}
            <code>{args.join(" ")}</code>
            {story ? "." : ","}
          </>
        )}
        {/* A finding about the symbol file quotes its exact text already. */}
        {!story && symbols && rule !== "symbols" && (
          <>
            {" "}
            with <code>{symbols.join(" ")}</code> in the symbol file,
          </>
        )}
        {!story && " and type:"}
      </p>
      {inputs && (
        <Terminal label="What to type" text={inputs.map((line) => line || "(Enter)").join("\n")} />
      )}
      {dialogue && <Terminal label="The game as it went" text={dialogue} />}
    </>
  );
}

/** Lines as a terminal has them. */
export function Terminal(props: { label: string; text: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it scrolls, so keys must reach it
    <pre class="printout" role="group" aria-label={props.label} tabindex="0">
      {props.text}
    </pre>
  );
}
