import { decodeText, ok, type Problem, type Result } from "@pelman/core";
import { type GradedRule, parseRubric, RUBRIC_BYTES, rubricOf } from "@pelman/gradebook";
import { rulesOf } from "@pelman/verifier";
import { createSignal, For, type JSX, Show } from "solid-js";
import { acceptDrops } from "../../files/drops.ts";
import { FileButton } from "../../files/file-button.tsx";
import { readBytes } from "../../files/reading.ts";
import { Alert } from "../../ui/alert.tsx";
import { Toggle } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { LONGEST_TITLE, readAssignment, type Terms } from "./link.ts";
import { TermsLink } from "./terms-link.tsx";

/** Gives terms with a file's part in them. */
type Reader = (terms: Terms, bytes: Uint8Array) => Result<Terms>;

interface LinkDialogProps {
  readonly terms: Terms;
  readonly onChange: (terms: Terms) => void;
  readonly onClose: () => void;
}

/** Where a teacher sets the page's assignment and points, and copies the link that carries them. */
export function LinkDialog(props: LinkDialogProps): JSX.Element {
  const [problem, setProblem] = createSignal<string>();
  const rules = (): GradedRule[] =>
    rulesOf(props.terms.assignment.game).filter((rule) => rule !== "transcript");

  function apply(read: Reader, bytes: Uint8Array, file?: string): void {
    const terms = read(props.terms, bytes);
    if (terms.ok) props.onChange(terms.value);
    setProblem(terms.ok ? undefined : describe(terms.problem, file));
  }
  async function load(read: Reader, file: File): Promise<void> {
    const bytes = await readBytes(file, RUBRIC_BYTES);
    if (bytes.ok) apply(read, bytes.value, file.name);
    else setProblem(bytes.problem.message);
  }
  function setPoints(rule: GradedRule, input: HTMLInputElement): void {
    const json = JSON.stringify({ ...props.terms.rubric, [rule]: input.value.trim() });
    apply(withRubric, new TextEncoder().encode(json));
    // The fields never show points that the link lacks.
    input.value = `${props.terms.rubric[rule]}`;
  }
  function showSuspects(shown: boolean): void {
    const assignment = { ...props.terms.assignment, suspects: shown ? undefined : false };
    props.onChange({ ...props.terms, assignment });
  }
  acceptDrops(([file]) => file && load(withEither, file));

  return (
    <Dialog title="Link for a class" onClose={props.onClose}>
      <div class="stack link-terms">
        <p class="muted">
          Whoever follows it checks a program by these terms. It is all in the link; nothing is
          uploaded.
        </p>
        <label class="field">
          <span>Title</span>
          <input
            value={props.terms.title}
            maxlength={LONGEST_TITLE}
            placeholder="Project 3"
            onInput={(event) =>
              props.onChange({ ...props.terms, title: event.currentTarget.value })
            }
          />
        </label>
        <div class="row">
          <FileButton label="Assignment file" onFile={(file) => load(withAssignment, file)} />
          <FileButton label="Rubric file" onFile={(file) => load(withRubric, file)} />
        </div>
        <Show when={problem()}>
          <Alert>{problem()}</Alert>
        </Show>
        <fieldset>
          <legend>Points</legend>
          <div class="points">
            <For each={rules()}>
              {(rule) => (
                <label class="field">
                  <span>{rule}</span>
                  <input
                    inputmode="decimal"
                    value={props.terms.rubric[rule]}
                    onChange={(event) => setPoints(rule, event.currentTarget)}
                  />
                </label>
              )}
            </For>
          </div>
        </fieldset>
        <Toggle
          label="Show suspect lines"
          checked={props.terms.assignment.suspects !== false}
          onChange={showSuspects}
        />
        <TermsLink terms={props.terms} />
      </div>
    </Dialog>
  );
}

function withAssignment({ title }: Terms, bytes: Uint8Array): Result<Terms> {
  const read = readAssignment(bytes);
  return read.ok ? ok({ title, assignment: read.value, rubric: rubricOf(read.value) }) : read;
}

function withRubric(terms: Terms, bytes: Uint8Array): Result<Terms> {
  const read = parseRubric(bytes, rubricOf(terms.assignment));
  return read.ok ? ok({ ...terms, rubric: read.value }) : read;
}

/** An assignment must name its game, and a rubric cannot. */
function withEither(terms: Terms, bytes: Uint8Array): Result<Terms> {
  return (/\bgame"?\s*:/i.test(decodeText(bytes)) ? withAssignment : withRubric)(terms, bytes);
}

function describe({ message, line }: Problem, file?: string): string {
  return file === undefined ? message : `${file}${line ? `:${line}` : ""}: ${message}`;
}
