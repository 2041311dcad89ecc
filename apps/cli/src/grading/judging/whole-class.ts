import {
  applyChanges,
  type Change,
  groupBy,
  type KeptClass,
  type KeptStudent,
  type Row,
  rowAfter,
  similarAmong,
  similarIn,
  studentsOf,
  type Task,
} from "@pelman/gradebook";
import type { Marker } from "./marker.ts";
import { workInOrder } from "./pool.ts";

/** What hears of a class's grading as it goes. */
export interface Listener {
  /** A result, the moment that it is in. */
  onResult(changes: readonly Change[]): void;
  /** A row, the moment that it is ready. What this gives is passed to `onTurn`. */
  onRow(row: Row): Row;
  /** Each row again, in the class's order. */
  onTurn(row: Row): void;
}

/** Does the tasks, several students at a time, and gives every student's row to the listener. */
export async function gradeClass(
  kept: KeptClass,
  tasks: readonly Task[],
  marker: Marker,
  listener: Listener,
): Promise<void> {
  async function judge(task: Task): Promise<Change[]> {
    const changes = await marker.judge(task);
    listener.onResult(changes);
    return changes;
  }

  // A row says whose programs are similar, and so waits until it is known whose attempt is the best.
  const rivals = new Set(
    studentsOf(kept)
      .filter(({ attempts }) => attempts.length > 1 && kept.settings.counts === "best")
      .map(({ id }) => id),
  );
  const early: Change[] = [];
  await workInOrder(
    tasks.filter(({ student }) => rivals.has(student)),
    marker.width,
    judge,
    (changes) => early.push(...changes),
  );
  const ready = applyChanges(kept, early);
  const withSimilar = similarAmong(similarIn(ready));

  const left = groupBy(
    tasks.filter(({ student }) => !rivals.has(student)),
    ({ student }) => student,
  );
  async function grade(student: KeptStudent): Promise<Row> {
    const changes = await Promise.all(left.get(student.id)?.map(judge) ?? []);
    return listener.onRow(withSimilar(rowAfter(ready, student, changes.flat())));
  }
  await workInOrder(studentsOf(ready), marker.width, grade, (row) => listener.onTurn(row));
}
