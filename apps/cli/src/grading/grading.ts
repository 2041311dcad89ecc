import {
  applyChanges,
  type Change,
  groupBy,
  type KeptClass,
  type KeptStudent,
  type Row,
  rowAfter,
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
  onRow?(row: Row): Row;
  /** Each row again, in the class's order. */
  onTurn?(row: Row): void;
}

/** Does the tasks, several students at a time, and gives the class with their results. */
export async function gradeClass(
  kept: KeptClass,
  tasks: readonly Task[],
  marker: Marker,
  listener: Listener,
): Promise<KeptClass> {
  const byStudent = groupBy(tasks, ({ student }) => student);
  const all: Change[] = [];
  async function grade(student: KeptStudent): Promise<Row> {
    const own: Change[] = [];
    for (const task of byStudent.get(student.id) ?? []) {
      const changes = await marker.judge(task);
      listener.onResult(changes);
      own.push(...changes);
    }
    all.push(...own);
    const row = rowAfter(kept, student, own);
    return listener.onRow?.(row) ?? row;
  }
  await workInOrder(studentsOf(kept), marker.width, grade, (row) => listener.onTurn?.(row));
  return applyChanges(kept, all);
}
