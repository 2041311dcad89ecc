import type { Item, Place } from "../files/upload.ts";
import { meansPath, withChoices } from "../roster/choices.ts";
import { type Roster, readRoster } from "../roster/roster.ts";
import {
  type Account,
  asOneSubmission,
  type Entrant,
  type Submission,
} from "../roster/submission.ts";
import { isSame, keyOf } from "./digest.ts";
import { handOver } from "./hand-over.ts";
import { applyChanges, type Change, type KeptClass } from "./kept-class.ts";
import { type AtHand, Intake } from "./kept-items.ts";
import type { Batch, Handing, Regrouping } from "./records.ts";
import { changeSettings, commandsOf, termsOf } from "./settings.ts";
import { type KeptStudent, studentsOf } from "./students.ts";

/** What comes of giving files to a class. */
export interface Addition {
  /** None if the class had it all. */
  readonly changes: Change[];
  readonly atHand: AtHand;
}

/** Adds files, folders and zips. With `asOne`, they are all the work of a student of that name. */
export function addUploads(kept: KeptClass, items: readonly Item[], asOne?: string): Addition {
  const intake = new Intake(kept, items);
  const batch: Batch = {
    items: items.map((item) => intake.item(item)),
    ...(asOne === undefined
      ? whoIsWho(kept, items, intake)
      : {
          handings: [handingOf(asOneSubmission(asOne, items), intake)],
          passedOver: [],
          ambiguities: [],
        }),
  };
  const paths = batch.items.map(({ path }) => path);
  const key = keyOf([[...kept.batches.keys()], paths, intake.hashes]);
  const changes: Change[] = [...intake.changes, { kind: "batch", key, batch }];
  const { atHand } = intake;
  if (kept.batches.size === 0) {
    // A later release may have other defaults.
    const { rubric, counts, seed, timeout } = kept.settings;
    const settings: Change = { kind: "settings", settings: { rubric, counts, seed, timeout } };
    return { changes: [settings, ...changes], atHand };
  }
  const known = isSame(contentsOf(kept), contentsOf(applyChanges(kept, changes)));
  return { changes: known ? intake.changes : changes, atHand };
}

function contentsOf(kept: KeptClass): unknown {
  return [studentsOf(kept), passedOverIn(kept)];
}

/** Takes back all that was given at one time. Giving it again brings back its marks. */
export function removeBatch({ batches }: KeptClass, key: string): Change[] {
  return batches.has(key) ? [{ kind: "batch", key }] : [];
}

/** Reads every batch again, with these choices on top of the earlier ones. */
export function regroup(kept: KeptClass, more?: Regrouping, atHand?: AtHand): Change[] {
  const changes = more ? changeSettings(kept, { choices: withRegrouping(kept, more) }) : [];
  let regrouped = applyChanges({ ...kept, batches: new Map() }, changes);
  for (const [key, before] of kept.batches) {
    const intake = new Intake(kept, [], atHand);
    const items = before.items.map((item) => intake.recall(item));
    // A command that was graded by itself has no files to read.
    const batch = items.length > 0 ? { ...before, ...whoIsWho(regrouped, items, intake) } : before;
    const change: Change = { kind: "batch", key, batch };
    regrouped = applyChanges(regrouped, [change]);
    if (!isSame(batch, before)) changes.push(...intake.changes, change);
  }
  return changes.concat(handOver(kept, studentsOf(regrouped)));
}

function withRegrouping({ settings: { choices = {} } }: KeptClass, more: Regrouping): Regrouping {
  const apart = [...new Set([...(choices.apart ?? []), ...(more.apart ?? [])])];
  return { ...withChoices(choices, more), apart };
}

/** The paths and IDs in these choices that mean nothing in the class, nor did among these students. */
export function unusedIn(
  kept: KeptClass,
  choices: Regrouping,
  earlier: readonly KeptStudent[],
): string[] {
  const { readings = {}, splits = [], merges = {}, renames = {}, apart = [] } = choices;
  const intake = new Intake(kept, []);
  const rosters = [...kept.batches.values()].map(({ items }) =>
    rosterIn(
      kept,
      items.map((item) => intake.recall(item)),
    ),
  );
  const students = [...earlier, ...studentsOf(kept)];
  const places = students.flatMap(({ attempts }) => attempts.flatMap(({ origin }) => origin ?? []));
  return [
    ...[...splits, ...[readings, merges, renames].flatMap(Object.keys)].filter(
      (key) =>
        !students.some(({ id }) => id === key) &&
        rosters.every(({ unused }) => unused.includes(key)),
    ),
    ...apart.filter((key) => !places.some(({ path }) => meansPath(key, path))),
  ];
}

function rosterIn({ settings }: KeptClass, items: readonly Item[]): Roster {
  return readRoster(items, { command: commandsOf(termsOf(settings)), choices: settings.choices });
}

function whoIsWho(kept: KeptClass, items: readonly Item[], intake: Intake): Omit<Batch, "items"> {
  const { students, passedOver, ambiguities } = rosterIn(kept, items);
  const idOf = idsIn(kept);
  const ids = new Map(students.map((student) => [student.id, idOf(student)]));
  const renames = new Map(Object.entries(kept.settings.choices?.renames ?? {}));
  return {
    handings: students.flatMap((student) => {
      const id = ids.get(student.id) as string;
      const name = renames.get(id) ?? student.name;
      return student.attempts.map((attempt) => handingOf({ ...attempt, id, name }, intake));
    }),
    passedOver,
    ambiguities: ambiguities.map((one) => ({
      ...one,
      students: one.students.map((id) => ids.get(id) ?? id),
    })),
  };
}

/** What gives someone in a new batch their ID in the class. To share an ID is to be one student. */
function idsIn(kept: KeptClass): (entrant: Entrant) => string {
  const { apart = [], merges = {} } = kept.settings.choices ?? {};
  const placeOf = ({ name, path }: Place): string => `${path}\n${name}`;
  const students = studentsOf(kept);
  const accounts = new Map(students.map(({ id, account }) => [id, account]));
  const owners = new Map(
    students.flatMap(({ id, attempts }) =>
      attempts.flatMap(({ origin }) => (origin ? [[placeOf(origin), id] as const] : [])),
    ),
  );
  function ownId({ id, name, account, attempts: [first] }: Entrant): string {
    const known = accounts.get(id);
    if (account) return known && isAnother(account, known) ? `${id} ${name}` : id;
    const origin = first?.origin;
    if (!origin) return id;
    if (apart.some((key) => meansPath(key, origin.path))) return origin.path;
    // A file keeps its ID when a namesake turns up beside it.
    return owners.get(placeOf(origin)) ?? id;
  }
  return (entrant) => {
    const id = ownId(entrant);
    return id !== entrant.id && Object.hasOwn(merges, id) ? (merges[id] as string) : id;
  };
}

/** Moodle numbers each assignment's students anew. Only Blackboard's names can be missing. */
function isAnother(a: Account, b: Account): boolean {
  return a.id === b.id && (a.site !== b.site || (a.site !== "blackboard" && a.name !== b.name));
}

function handingOf(submission: Submission, intake: Intake): Handing {
  const { id, name, late, time, account, files, hidden, shared, origin, notes } = submission;
  return {
    id,
    name,
    late,
    time,
    account,
    files: files.map((file) => ({ ...file, item: intake.file(file.item) })),
    hidden,
    shared: intake.files(shared),
    origin: origin && { name: origin.name, path: origin.path },
    notes,
  };
}

/** The files that are nobody's, each with the reason. */
export function passedOverIn(kept: KeptClass): Roster["passedOver"] {
  const batches = [...kept.batches.values()];
  const latest = new Map(batches.flatMap((one) => one.passedOver).map((one) => [one.path, one]));
  for (const { files } of batches.flatMap(({ handings }) => handings)) {
    for (const { item } of files) latest.delete(item.path);
  }
  return [...latest.values()];
}

/** A class's name: the teacher's, or else that of what she first gave. */
export function classTitle({ settings, batches }: KeptClass): string {
  const [first] = batches.values();
  return settings.title ?? titleOf(first?.items.length ? first.items : (first?.handings ?? []));
}

/** What was given at one time, by its names. */
export function titleOf(given: readonly { readonly name: string }[]): string {
  const names = given.map(({ name }) => name);
  return names.length > 3 ? `${names[0]} and ${names.length - 1} more` : names.join(", ");
}
