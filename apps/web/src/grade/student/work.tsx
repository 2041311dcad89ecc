import { type FiledFinding, isSource, type KeptClass, type Row } from "@pelman/gradebook";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import { Select } from "../../ui/choices.tsx";
import { type Emphasis, Listing } from "../parts/listing.tsx";
import { dialogueOf, textsOf } from "./evidence.ts";

/** What the teacher is looking into. */
export interface Focus {
  readonly finding?: FiledFinding;
  readonly suspect?: NonNullable<FiledFinding["suspects"]>[number];
}

/** A program's dialogue and a student's files, open at the lines that a finding points to. */
export function Work(props: { kept: KeptClass; row: Row; focus: Focus }): JSX.Element {
  const texts = createMemo(() => textsOf(props.kept, props.row.attempt));
  const finding = (): FiledFinding | undefined => props.focus.finding;
  const suspects = () => finding()?.suspects ?? [finding()?.crashedAt ?? []].flat();
  const suspect = () => props.focus.suspect ?? suspects()[0];
  const pointed = createMemo(() => {
    const own = texts().find(
      ({ name, path }) => name === suspect()?.file || path === finding()?.file,
    );
    return (own ?? texts().find(({ name }) => isSource(name)) ?? texts()[0])?.name;
  });
  const [picked, pick] = createSignal<{ name: string; over?: string }>();
  const file = createMemo(() => {
    const wanted = picked()?.over === pointed() ? picked()?.name : pointed();
    return texts().find(({ name }) => name === wanted);
  });
  const text = createMemo(() => file()?.text);
  const logLine = (): number | undefined =>
    finding()?.file === file()?.path ? finding()?.line : undefined;
  const at = createMemo(() => (suspect()?.file === file()?.name ? suspect()?.line : logLine()));
  const dialogue = createMemo(() => dialogueOf(props.row, finding()));

  function emphasis(line: number): Emphasis | undefined {
    const rank = suspects().findIndex((one) => one.file === file()?.name && one.line === line);
    if (rank >= 0) return { tone: 0, note: rank === 0 ? "look here first" : "or here" };
    return line === logLine() ? { tone: 3, note: finding()?.rule } : undefined;
  }

  return (
    <div class="stack tight work" classList={{ both: dialogue() !== undefined }}>
      <Show when={dialogue()}>
        {(lines) => (
          <>
            <h3>
              The dialogue <span class="muted">{finding() && `that shows ${finding()?.rule}`}</span>
            </h3>
            <Listing name="Dialogue" text={lines()} at={lines().trimEnd().split("\n").length} />
          </>
        )}
      </Show>
      <Show when={texts().length > 1} fallback={<h3>{file()?.name ?? "No file here is text"}</h3>}>
        <Select
          bare
          label="File"
          options={texts().map(({ name }) => [name, name])}
          value={file()?.name ?? ""}
          onChange={(name) => pick({ name, over: pointed() })}
        />
      </Show>
      <Show when={text() !== undefined}>
        <Listing name="The student's file" text={text() ?? ""} at={at()} emphasis={emphasis} />
      </Show>
    </div>
  );
}
