import { type Assignment, PYMATCH } from "@pelman/verifier";
import { rubricOf } from "../mark/rubric.ts";
import { isSame } from "./digest.ts";
import type { Change, KeptClass } from "./kept-class.ts";
import type { Settings } from "./records.ts";

/** Sets these; `undefined` takes one back to the usual. Another assignment brings its own points. */
export function changeSettings({ settings }: KeptClass, wanted: Partial<Settings>): Change[] {
  const given = { ...wanted };
  if ("assignment" in given) {
    const [before, after] = [settings, given].map((one) => rubricOf(one.assignment ?? PYMATCH));
    if (!isSame(before, after)) given.rubric ??= after;
  }
  const changed = Object.entries(given)
    .filter(([key, value]) => !isSame(settings[key as keyof Settings], value))
    .map(([key, value]) => [key, value ?? null]);
  return changed.length > 0 ? [{ kind: "settings", settings: Object.fromEntries(changed) }] : [];
}

/** What work is judged by: the assignment, with what the other settings say on top of its keys. */
export interface Terms {
  /** Absent unless one was given. */
  readonly assignment?: Assignment;
  readonly build?: string;
  readonly run?: string;
  readonly suspects?: boolean;
}

/** The terms that some settings come to. */
export function termsOf(settings: Pick<Settings, keyof Terms | "rubric">): Terms {
  const { assignment: given, rubric, build = given?.build, run = given?.run } = settings;
  // A rubric that gives the deal its points back asks for that deal again.
  const points = given?.points?.deal === 0 ? { ...given.points, deal: rubric.deal } : given?.points;
  const { suspects = given?.suspects } = settings;
  return { assignment: given && { ...given, build, run, suspects, points }, build, run, suspects };
}

/** The commands that build and start a program, as one text; none for Python. */
export function commandsOf({ build, run }: Terms): string | undefined {
  return run && [build ?? [], run].flat().join(" ");
}
