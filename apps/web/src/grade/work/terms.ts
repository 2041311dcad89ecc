import { type KeptClass, type Task, type TaskOptions, tasksOf, termsOf } from "@pelman/gradebook";
import { version } from "../../../../../package.json";

/** The release that grades on this page. */
export const VERSION = version;

/** Why this class's programs cannot be run in a browser, if they cannot. */
export function obstacleIn({ settings }: KeptClass): string | undefined {
  const { build, run } = termsOf(settings);
  return (build ?? run) === undefined
    ? undefined
    : "A browser cannot build or run it. Save the class, and grade that file with pelman grade --class.";
}

/** What to grade though it has a result: all that another release graded, or these students. */
export type Regrade = Pick<TaskOptions, "upgrade" | "again">;

/** What this page can still grade. */
export function dueIn(
  kept: KeptClass,
  options: Regrade & Pick<TaskOptions, "atHand"> = {},
): Task[] {
  return tasksOf(kept, { version, canRun: !obstacleIn(kept), ...options });
}
