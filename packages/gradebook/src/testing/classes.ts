import { decodeText, unwrap } from "@pelman/core";
import type { Rule } from "@pelman/verifier";
import { addUploads, regroup } from "../class/batch.ts";
import { judgeTask, tasksOf } from "../class/judging.ts";
import { applyChanges, type Change, NEW_CLASS } from "../class/kept-class.ts";
import type { AtHand } from "../class/kept-items.ts";
import { type Answer, queueOf, settle, sharing } from "../class/queue.ts";
import type { Regrouping, Settings } from "../class/records.ts";
import { type Row, rowsOf, similarIn } from "../class/rows.ts";
import { changeSettings } from "../class/settings.ts";
import { setWord } from "../class/words.ts";
import type { Item } from "../files/upload.ts";
import { programOf } from "../mark/program.ts";
import type { Submission } from "../roster/submission.ts";
import { fault, judgementOf } from "./judgements.ts";
import { type Files, folderOf } from "./uploads.ts";

interface Grading {
  version?: string;
  upgrade?: boolean;
  again?: string[];
  canRun?: boolean;
  /** A rule that this release finds broken in every program. */
  alsoFails?: Rule;
}

/** A class in use, with every change that was made to it. Its programs say what they break. */
export class Course {
  kept = NEW_CLASS;
  atHand?: AtHand;
  readonly changes: Change[] = [];

  make(changes: readonly Change[]) {
    this.changes.push(...changes);
    this.kept = applyChanges(this.kept, changes);
    return changes;
  }

  give(...items: Item[]) {
    const { changes, atHand } = addUploads(this.kept, items);
    this.atHand = atHand;
    return this.make(changes);
  }

  /** Gives each of these as a loose file, from this folder. */
  add(files: Files, folder = "class") {
    return this.give(...folderOf(files, folder).items);
  }

  set(settings: Partial<Settings>) {
    return this.make(changeSettings(this.kept, settings));
  }

  regroup(choices: Regrouping) {
    return this.make(regroup(this.kept, choices));
  }

  /** Gives the IDs of those who were judged. */
  async grade({ version = "1.0.0", upgrade, again, canRun = true, alsoFails }: Grading = {}) {
    async function run(submission: Submission) {
      const text = programOf(submission).files.map(({ bytes }) => decodeText(bytes));
      const named = (verb: string) =>
        [...text.join().matchAll(new RegExp(`${verb} (\\w+)`, "g"))].map(
          ([, rule]) => rule as Rule,
        );
      const broken = [...named("breaks"), ...(alsoFails ? [alsoFails] : [])];
      const doubts = named("hides").map((rule) => [
        rule,
        { kind: "unclear", why: "It is hidden." },
      ]);
      const faults = broken.map((rule) => fault(rule));
      return { ...judgementOf(faults, Object.fromEntries(doubts)), won: true, picks: 1 };
    }
    const runner = canRun ? { run } : { missing: "No programs here." };
    const { atHand } = this;
    const tasks = tasksOf(this.kept, { version, upgrade, again, canRun, atHand });
    for (const task of tasks)
      this.make(await judgeTask(this.kept, task, { runner, version, atHand }));
    return tasks.map(({ student }) => student);
  }

  get rows() {
    return rowsOf(this.kept, similarIn(this.kept));
  }

  get scores() {
    return Object.fromEntries(this.rows.map(({ id, score }) => [id, score]));
  }

  get queue() {
    return queueOf(this.kept, this.rows);
  }

  get reasons() {
    return this.queue.map(({ row, reason }) => `${row.id} ${reason}`);
  }

  row(id: string) {
    return this.rows.find((row) => row.id === id) as Row;
  }

  say(id: string, on: Parameters<typeof setWord>[1], value: number | string | undefined) {
    return this.make(unwrap(setWord(this.row(id), on, value)));
  }

  settle(reason: string, answer: Answer) {
    return this.make(settle(sharing(this.queue, reason), answer));
  }
}

/** A class of these files, graded. */
export async function courseOf(files: Files) {
  const course = new Course();
  course.add(files);
  await course.grade();
  return course;
}
