import "./grade.css";
import { formatNumber } from "@pelman/core";
import { parseRubric, RUBRIC_BYTES } from "@pelman/gradebook";
import { createSignal, type JSX, Show } from "solid-js";
import { LogGame } from "../replay/log-game.tsx";
import { Action } from "../ui/action.tsx";
import { Alert } from "../ui/alert.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { FileDrop } from "../ui/file-drop.tsx";
import { readFile, takeFiles } from "../ui/files.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { ClassSummary } from "./class-summary.tsx";
import {
  ask,
  changeGame,
  changePoints,
  game,
  grading,
  points,
  startGrading,
  stopGrading,
  usualPoints,
} from "./grading.ts";
import { MarksTable } from "./marks-table.tsx";

/** Marks a class's logs and transcripts, all in the browser. */
export default function GradePage(): JSX.Element {
  const marks = () => grading()?.marks ?? [];
  const working = (): boolean => grading() !== undefined && marks().length !== grading()?.total;
  const actions = (
    <Show when={!working() && marks().length > 0}>
      <div class="row">
        <Action icon="download" label="Download CSV" class="primary" onClick={() => save("csv")} />
        <Action icon="download" label="Download report" class="" onClick={() => save("html")} />
      </div>
    </Show>
  );
  return (
    <Page
      title="Grade"
      lead="Mark a class's logs or games. Nothing leaves this browser."
      actions={actions}
    >
      <div class="stack">
        <FileDrop
          title="Drop logs, transcripts or a zip"
          hint="Straight from Canvas, Moodle or Blackboard, or click to choose."
          multiple
          compact={grading() !== undefined}
          onFiles={grade}
        />
        <LogGame value={game()} onChange={changeGame} />
        <Choices />
      </div>
      <Show when={working()}>
        <div class="grade-progress">
          <progress aria-label="Grading" max={grading()?.total} value={marks().length} />
          <button type="button" class="button" onClick={stopGrading}>
            Stop
          </button>
        </div>
      </Show>
      <p role="status" classList={{ "visually-hidden": grading()?.total !== 0 }}>
        {status(working(), grading()?.total)}
      </p>
      <Show when={marks().length > 0}>
        <ClassSummary marks={marks()} />
        <MarksTable marks={marks()} />
      </Show>
    </Page>
  );
}

/** The other way to give a class, and the points. */
function Choices(): JSX.Element {
  const [problem, setProblem] = createSignal<string>();
  async function chooseRubric(file: File): Promise<void> {
    const bytes = await readFile(file, RUBRIC_BYTES);
    if (!bytes.ok) return void setProblem(bytes.problem.message);
    const rubric = parseRubric(bytes.value, usualPoints().rubric);
    if (rubric.ok) {
      setProblem(undefined);
      changePoints({ rubric: rubric.value, name: file.name });
    } else {
      const { line, message } = rubric.problem;
      setProblem(`${file.name}${line === undefined ? "" : `, line ${line}`}: ${message}`);
    }
  }
  return (
    <>
      <div class="row grade-choices">
        <label class="button file-button">
          <Icon name="upload" /> Choose a folder
          <input
            type="file"
            class="visually-hidden"
            ref={(input) => input.setAttribute("webkitdirectory", "")}
            onChange={(event) => grade(takeFiles(event.currentTarget))}
          />
        </label>
        <FileButton label="Use a rubric" onFile={chooseRubric} />
        <Show when={points().name}>
          <span class="muted">Points from {points().name}</span>
          <button type="button" class="button quiet" onClick={() => changePoints(usualPoints())}>
            Use the default
          </button>
        </Show>
      </div>
      <Show when={problem()}>
        <Alert onDismiss={() => setProblem(undefined)}>{problem()}</Alert>
      </Show>
    </>
  );
}

function grade(files: readonly File[]): void {
  if (files.length === 0) return;
  startGrading(files.map((file) => ({ file, path: file.webkitRelativePath || file.name })));
}

function save(format: "csv" | "html"): void {
  ask({ kind: "download", format, rubric: points().rubric });
}

function status(working: boolean, total: number | undefined): string {
  if (working) return "Grading…";
  if (total === 0) return "There is nothing to grade: those are hidden or system files.";
  return total === undefined ? "" : `Graded ${formatNumber(total)}.`;
}
