import { type Judgement, type Mark, markOf, type Rubric, rubricOf } from "@pelman/gradebook";
import { ASSIGNMENTS, type GameName } from "@pelman/verifier";
import { createSignal } from "solid-js";
import { notify } from "../notices.ts";
import { showRecording } from "../replay/recording.ts";
import { download } from "../ui/download.ts";
import type { Chosen, Reply, Request } from "./messages.ts";

/** A class that is being graded, or has been. */
export interface Grading {
  readonly judgements: readonly Judgement[];
  /** The judgements under the points in use. */
  readonly marks: readonly Mark[];
  /** How many submissions there are, once the files have been sorted. */
  readonly total?: number;
}

/** The points in use, and the file that they came from. */
export interface Points {
  readonly rubric: Rubric;
  readonly name?: string;
}

// These outlive the page, so that a teacher comes back from a replay to where they were.
const [current, setCurrent] = createSignal<Grading>();
const [currentGame, setCurrentGame] = createSignal<GameName>("pymatch");
const [currentPoints, setCurrentPoints] = createSignal<Points>(usualPoints());
let worker: Worker | undefined;
let chosen: readonly Chosen[] | undefined;

/** The class on the page. It is in no storage, so a reload forgets it. */
export const grading = current;

/** The game that the class's logs are read as. */
export const game = currentGame;

/** The points that the class is graded with. */
export const points = currentPoints;

/** The index of the student whose findings are on show. */
export const [opened, setOpened] = createSignal<number>();

/** Grades these files in place of any others. */
export function startGrading(files: readonly Chosen[]): void {
  stopGrading();
  setCurrent({ judgements: [], marks: [] });
  const own = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  own.onmessage = ({ data }: MessageEvent<Reply>) => own === worker && receive(data);
  own.onerror = (event) => {
    event.preventDefault();
    notify(`Grading failed: ${event.message ?? "its code did not load"}. Choose the files again.`);
    if (current()?.marks.length !== current()?.total) stopGrading();
  };
  worker = own;
  chosen = files;
  ask({ kind: "grade", files, game: game() });
}

/** Ends any work, and forgets the class. */
export function stopGrading(): void {
  worker?.terminate();
  worker = undefined;
  chosen = undefined;
  setCurrent(undefined);
  setOpened(undefined);
}

/** Changes the game. Its rules have points of their own, and the class is graded again. */
export function changeGame(next: GameName): void {
  const files = chosen;
  stopGrading();
  setCurrentGame(next);
  setCurrentPoints(usualPoints());
  if (files) startGrading(files);
}

/** The points that the game gives unless a rubric says otherwise. */
export function usualPoints(): Points {
  return { rubric: rubricOf(ASSIGNMENTS[currentGame()]) };
}

/** Changes the points, and with them the marks on the page. No file is read again. */
export function changePoints(next: Points): void {
  setCurrentPoints(next);
  setCurrent((now) => now && { ...now, marks: marksFor(now.judgements) });
}

function marksFor(judgements: readonly Judgement[]): Mark[] {
  return judgements.map((judgement) => markOf(judgement, points().rubric));
}

/** Asks the worker for something. Its answer opens the replay, or saves a file. */
export function ask(request: Request): void {
  worker?.postMessage(request);
}

function receive(reply: Reply): void {
  if (reply.kind === "judged") {
    const { judgements, total } = reply;
    setCurrent(
      (now) =>
        now && {
          total,
          judgements: [...now.judgements, ...judgements],
          marks: [...now.marks, ...marksFor(judgements)],
        },
    );
  } else if (reply.kind === "file") {
    download(reply.name, reply.text, reply.type);
  } else {
    const { bytes, game: its, input, symbolFiles } = reply.recording;
    showRecording({
      name: reply.finding.file?.split("/").at(-1) ?? "",
      bytes,
      options: {
        assignment: ASSIGNMENTS[its],
        input,
        findSymbolFile: (name) => symbolFiles.get(name),
      },
      at: reply.finding.at,
      from: { href: "#/grade", label: "Grades" },
    });
  }
}
