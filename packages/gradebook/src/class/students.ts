import type { Obstacle } from "../files/upload.ts";
import type { Submission } from "../roster/submission.ts";
import { keyOf } from "./digest.ts";
import type { KeptClass } from "./kept-class.ts";
import { type AtHand, uploadOf } from "./kept-items.ts";
import type { Handing, KeptFile } from "./records.ts";

/** What a student handed in at one time. The same files, handed in again, are the same attempt. */
export interface Attempt extends Handing {
  /** It stands for the files' names and bytes, wherever they lay. */
  readonly key: string;
}

/** A student of a kept class. */
export interface KeptStudent extends Pick<Submission, "id" | "name" | "account"> {
  /** Oldest first, and never empty. */
  readonly attempts: readonly Attempt[];
}

/** Batches never change, and every view of a class starts from its students. */
const STUDENTS = new WeakMap<KeptClass["batches"], readonly KeptStudent[]>();

/** Everyone in a class, in the order that they were first given. */
export function studentsOf({ batches }: KeptClass): readonly KeptStudent[] {
  const known = STUDENTS.get(batches);
  if (known) return known;
  const byId = new Map<string, Attempt[]>();
  for (const handing of [...batches.values()].flatMap(({ handings }) => handings)) {
    const attempt = { ...handing, key: attemptKey(handing) };
    byId.set(handing.id, withAttempt(byId.get(handing.id) ?? [], attempt));
  }
  const students = [...byId].map(([id, attempts]): KeptStudent => {
    // A course site knows a student better than a file's name does.
    const { name, account } =
      attempts.findLast((one) => one.account) ?? (attempts.at(-1) as Attempt);
    return { id, name, account, attempts };
  });
  STUDENTS.set(batches, students);
  return students;
}

function attemptKey({ files, hidden }: Handing): string {
  const contentOf = (item: KeptFile | Obstacle): unknown =>
    item.kind === "file"
      ? [item.sha256, ...(item.beside ?? []).map(({ name, sha256 }) => [name, sha256])]
      : null;
  return keyOf([files.map(({ name, item }) => [name, contentOf(item)]), hidden]);
}

function withAttempt(attempts: readonly Attempt[], attempt: Attempt): Attempt[] {
  const index = attempts.findIndex(({ key }) => key === attempt.key);
  const [known, latest] = [attempts[index], attempts.at(-1)];
  if (!known) return inTime(attempts, attempt);
  const again = {
    ...(cameAfter(known, attempt) ? known : attempt),
    // Work that was in on time is not made late by coming again.
    late: known.late && attempt.late,
    shared: attempt.shared.length > 0 ? attempt.shared : known.shared,
  };
  // Giving an old download again undoes no late file, but changing a file back does.
  const reverted = latest?.files[0]?.item.path === attempt.files[0]?.item.path;
  return reverted || cameAfter(attempt, known)
    ? inTime(attempts.toSpliced(index, 1), again)
    : attempts.with(index, again);
}

/** Last, unless the course site says that it came before others. */
function inTime(attempts: readonly Attempt[], attempt: Attempt): Attempt[] {
  const later = attempts.findIndex((other) => cameAfter(other, attempt));
  return attempts.toSpliced(later < 0 ? attempts.length : later, 0, attempt);
}

function cameAfter(a: Attempt, b: Attempt): boolean {
  if (a.time !== undefined && b.time !== undefined) return a.time > b.time;
  return Number(a.account?.fileId) > Number(b.account?.fileId);
}

/** The attempts that may set a student's mark. */
export function contendersOf(kept: KeptClass, { id, attempts }: KeptStudent): readonly Attempt[] {
  const chosen = attempts.filter(({ key }) => key === kept.words.get(id)?.attempt?.value);
  if (chosen.length > 0) return chosen;
  return kept.settings.counts === "best" ? attempts : attempts.slice(-1);
}

/** The student's own files that could be read, by the student's own names. */
export function filesOf({ files }: Attempt): KeptFile[] {
  return files.flatMap(({ name, item }) =>
    item.kind === "file" ? [{ ...item, name }, ...(item.beside ?? [])] : [],
  );
}

/** Whether every byte of an attempt can be had. Judging a part of it could give a false mark. */
export function isReadable(attempt: Attempt, { files }: KeptClass, atHand?: AtHand): boolean {
  return [...filesOf(attempt), ...attempt.shared].every(
    ({ sha256 }) => files.has(sha256) || atHand?.has(sha256),
  );
}

/** An attempt as files to read: to judge, to replay, or to show. */
export function submissionOf(kept: KeptClass, attempt: Attempt, atHand?: AtHand): Submission {
  const { key, origin, ...rest } = attempt;
  const files = attempt.files.map(({ item, ...names }) => ({
    ...names,
    item: item.kind === "file" ? uploadOf(item, kept, atHand) : item,
  }));
  return {
    ...rest,
    files,
    shared: attempt.shared.map((file) => uploadOf(file, kept, atHand)),
    origin: files.find(({ item }) => item.path === origin?.path)?.item,
  };
}
