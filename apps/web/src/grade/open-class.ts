import { count } from "@pelman/core";
import {
  applyChanges,
  type Change,
  type Concern,
  commandsOf,
  isSource,
  type KeptClass,
  NEW_CLASS,
  queueOf,
  type Regrouping,
  type Row,
  rowsOf,
  type SimilarPair,
  studentsOf,
  termsOf,
  undoOf,
} from "@pelman/gradebook";
import { createEffect, createMemo, createRoot, createSignal, on } from "solid-js";
import type { Dropped } from "../files/chosen.ts";
import { notify } from "../notices.ts";
import { Journal } from "./keeping/journal.ts";
import { deleteClass, SHELF } from "./keeping/shelf.ts";
import { createGrading, findSimilarIn, type Grading } from "./work/grading.ts";
import { dueIn } from "./work/terms.ts";

/** A class that this tab has open: what there is to see of it, and all that a teacher can do. */
export interface OpenClass {
  readonly id: string;
  /** False until it has been read, and for good if it cannot be. */
  readonly loaded: () => boolean;
  /** Why it cannot be read or saved. */
  readonly trouble: () => string | undefined;
  readonly kept: () => KeptClass;
  readonly rows: () => readonly Row[];
  readonly row: (id: string) => Row | undefined;
  readonly queue: () => readonly Concern[];
  readonly similar: () => readonly SimilarPair[];
  /** Whether `similar` is of the programs as they are now. */
  readonly compared: () => boolean;
  readonly grading: Grading;
  /** What was last done, as a sentence. */
  readonly said: () => string;
  readonly canUndo: () => boolean;
  /** Makes changes of the teacher's, which she can undo, and grades whatever they make due. */
  act(said: string, changes: readonly Change[]): void;
  undo(): void;
  /** `lead` goes before what is said of them. */
  add(files: readonly Dropped[], lead?: string): void;
  /** With `afresh`, these choices take the place of her earlier ones. */
  regroup(said: string, choices: Regrouping, afresh?: boolean): void;
  /** Tries again to save, and takes in what other tabs have saved. */
  sync(): Promise<void>;
  remove(): Promise<void>;
}

/** Something that the teacher did, and the changes that take it back. */
interface Deed {
  readonly said: string;
  readonly undoing: readonly Change[];
}

/** These outlive the screen, so that grading goes on while a replay is watched. */
const OPEN = new Map<string, OpenClass>();
const channel = new BroadcastChannel("pelman:classes");
channel.onmessage = ({ data: id }: MessageEvent<string>) => OPEN.get(id)?.sync();

/** The class that this browser has under an ID. */
export function openClass(id: string): OpenClass {
  return OPEN.get(id) ?? hold(id, undefined);
}

/** Starts a class: empty, or with the changes that a class file holds. */
export function newClass(changes: readonly Change[] = []): OpenClass {
  // `randomUUID` is missing on plain http, which is how a phone reaches `pelman web --host`.
  const words = crypto.getRandomValues(new Uint32Array(2));
  // Without this, a browser that is short of room may clear the site's storage.
  void navigator.storage?.persist?.();
  return hold(Array.from(words, (word) => word.toString(36)).join(""), changes);
}

function hold(id: string, first: readonly Change[] | undefined): OpenClass {
  const open = createRoot((dispose) => createClass(id, first, dispose), null);
  OPEN.set(id, open);
  return open;
}

function createClass(
  id: string,
  first: readonly Change[] | undefined,
  dispose: () => void,
): OpenClass {
  const [kept, setKept] = createSignal(NEW_CLASS);
  const [trouble, setTrouble] = createSignal<string>();
  const [said, say] = createSignal("");
  const [deeds, setDeeds] = createSignal<readonly Deed[]>([]);
  const journal = new Journal(id, SHELF, {
    onChange: setKept,
    onSaved: () => channel.postMessage(id),
    onTrouble: setTrouble,
  });
  void (first ? journal.record(first) : journal.sync());
  const guard = (event: Event): unknown => journal.hasUnsaved && event.preventDefault();
  addEventListener("beforeunload", guard);

  const grading = createGrading(kept, (changes) => void journal.record(changes));
  const [found, setFound] = createSignal<readonly SimilarPair[]>();
  const similar = createMemo(() => found() ?? []);
  const rows = createMemo(() => rowsOf(kept(), similar()));
  keepComparing(kept, rows, grading, setFound);
  const byId = createMemo(() => new Map(rows().map((row) => [row.id, row])));

  function make(changes: readonly Change[]): void {
    const before = kept();
    void journal.record(changes);
    // What will start the programs is a clue to which files are one student's.
    if (commandsOf(termsOf(before.settings)) !== commandsOf(termsOf(kept().settings))) {
      grading.regroup({}, false, (more) => void journal.record(more));
    }
    // Work that she has stopped is not started again by a comment, or by new points.
    const moved = before.settings !== kept().settings || before.batches !== kept().batches;
    const grew = dueIn(kept()).length > dueIn(before).length;
    if (grew || (moved && grading.progress())) grading.judge();
  }

  function act(what: string, changes: readonly Change[]): void {
    if (changes.length === 0) return;
    const undoing = undoOf(kept(), changes);
    make(changes);
    setDeeds((earlier) => [...earlier, { said: what, undoing }]);
    say(what);
  }

  return {
    id,
    loaded: () => first !== undefined || kept() !== NEW_CLASS,
    trouble,
    kept,
    rows,
    row: (student) => byId().get(student),
    queue: createMemo(() => queueOf(kept(), rows())),
    similar,
    compared: () => found() !== undefined,
    grading,
    said,
    canUndo: () => deeds().length > 0,
    act,
    undo() {
      const deed = deeds().at(-1);
      if (!deed) return;
      setDeeds((all) => all.slice(0, -1));
      make(deed.undoing);
      say(`Undone: ${deed.said}`);
    },
    add(files, lead = "") {
      grading.add(files, (changes) => {
        const what = lead + describeAddition(kept(), applyChanges(kept(), changes));
        make(changes);
        // One undo too many must not empty the class. Files has the way to take these out.
        if (changes.length > 0) setDeeds([]);
        say(what);
      });
      grading.judge();
    },
    regroup: (what, choices, afresh = false) =>
      grading.regroup(choices, afresh, (changes) => act(what, changes)),
    sync: () => journal.sync(),
    async remove() {
      grading.stop();
      await journal.sync();
      await deleteClass(id);
      removeEventListener("beforeunload", guard);
      OPEN.delete(id);
      channel.postMessage(id);
      dispose();
    },
  };
}

/** Compares programs when grading is at rest, if those that count or the starter code have changed. */
function keepComparing(
  kept: () => KeptClass,
  rows: () => readonly Row[],
  grading: Grading,
  onFound: (pairs: readonly SimilarPair[] | undefined) => void,
): void {
  const programs = createMemo(() =>
    rows().filter(({ attempt }) => attempt.files.some(({ name }) => isSource(name))),
  );
  const subject = createMemo(() =>
    JSON.stringify([
      programs().map(({ id, attempt }) => [id, attempt.key]),
      kept().settings.starter,
    ]),
  );
  let compared: string | undefined;
  createEffect(
    on(subject, () => {
      compared = undefined;
      onFound(undefined);
    }),
  );
  createEffect(
    on([subject, grading.progress], async ([now, busy]) => {
      if (busy || now === compared) return;
      compared = now;
      try {
        const pairs = programs().length > 1 ? await findSimilarIn(kept()) : [];
        if (now === subject()) onFound(pairs);
      } catch (error) {
        notify(`Programs were not compared. ${(error as Error).message}`);
      }
    }),
  );
}

function describeAddition(before: KeptClass, after: KeptClass): string {
  const [students, attempts] = [
    (kept: KeptClass) => studentsOf(kept).length,
    (kept: KeptClass) => studentsOf(kept).flatMap((one) => one.attempts.slice(1)).length,
  ].map((total) => total(after) - total(before));
  const added = [
    ...(students ? [count(students, "student")] : []),
    ...(attempts ? [count(attempts, "further attempt")] : []),
  ];
  if (added.length > 0) return `Added ${added.join(" and ")}.`;
  return before.batches === after.batches
    ? "The class has those files already."
    : "No new work is among those files; Files says what was passed over.";
}
