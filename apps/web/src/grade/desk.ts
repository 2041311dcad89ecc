import type { FillOptions, Gradebook } from "@pelman/gradebook";
import { createSignal, type Signal } from "solid-js";
import { navigate } from "../route.ts";
import type { OpenClass } from "./open-class.ts";
import { EVERYONE, type Query } from "./query.ts";

/** The parts of a class's screen. These names are in addresses. */
export const TABS = {
  queue: "Needs you",
  students: "Students",
  similar: "Similar",
  files: "Files",
  "set-up": "Set-up",
  "hand-back": "Hand back",
} as const;

/** One part of a class's screen. */
export type Tab = keyof typeof TABS;

/** Where the teacher is in a list, and whether a narrow screen shows that item in its place. */
export interface Place {
  readonly key?: string;
  readonly opened?: boolean;
}

/** The teacher's export of her gradebook, and what she has said about filling it. */
export interface Export {
  readonly name: string;
  readonly book: Gradebook;
  readonly answers: Signal<FillOptions>;
}

/** What lies before the teacher as she works on a class. It is no part of the class, and is not saved. */
export interface Desk {
  readonly query: Signal<Query>;
  readonly concern: Signal<Place>;
  readonly student: Signal<Place>;
  readonly pair: Signal<Place>;
  readonly gradebook: Signal<Export | undefined>;
}

const DESKS = new WeakMap<OpenClass, Desk>();

/** A class's desk, which is as she left it when she comes back from a replay. */
export function deskOf(open: OpenClass): Desk {
  const desk = DESKS.get(open) ?? {
    query: createSignal(EVERYONE),
    concern: createSignal<Place>({}),
    student: createSignal<Place>({}),
    pair: createSignal<Place>({}),
    gradebook: createSignal(),
  };
  DESKS.set(open, desk);
  return desk;
}

/** The address of a class, or of one of its tabs. */
export function addressOf({ id }: { readonly id: string }, tab?: Tab): string {
  return `#/grade/${id}${tab ? `?${tab}` : ""}`;
}

/** Lists the students that a filter lets through, and opens one of them if she is named. */
export function showStudents(open: OpenClass, filter: string, student?: string): void {
  const desk = deskOf(open);
  desk.query[1](({ order }) => ({ ...EVERYONE, order, filter }));
  desk.student[1]({ key: student, opened: student !== undefined });
  navigate(addressOf(open, "students"));
}

/** What stands for a pair of students, whichever comes first. */
export function pairKey(ids: readonly string[]): string {
  return JSON.stringify(ids.toSorted());
}

/** Shows two students' programs side by side. */
export function showPair(open: OpenClass, ...ids: [string, string]): void {
  deskOf(open).pair[1]({ key: pairKey(ids), opened: true });
  navigate(addressOf(open, "similar"));
}
