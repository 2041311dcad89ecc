import { stemOf } from "../files/upload.ts";
import type { Choices } from "./choices.ts";
import { withDistinctNames } from "./download.ts";
import { type Entrant, entrantOf, groupBy, type Submission } from "./submission.ts";

/** Joins each site's attempts by student, and gives every student an ID that no other has. */
export function entrantsOf(submissions: readonly Submission[]): Entrant[] {
  const students = groupBy(submissions, (submission) => {
    const { account } = submission;
    if (!account) return submission;
    // Only Blackboard's names can be missing. Elsewhere, one number with two names is two people.
    return `${account.site}/${account.id}/${account.site === "blackboard" ? "" : account.name}`;
  });
  return withDistinctIds([...students.values()].map((all) => entrantOf(inTurn(all))));
}

/** Oldest first. An attempt that came in two downloads counts once, but keeps what either has. */
function inTurn(attempts: readonly Submission[]): Submission[] {
  const markOf = ({ time, account, files }: Submission): string =>
    JSON.stringify([time, account?.prefix, account?.fileId, files.map(({ name }) => name)]);
  // Moodle's names do not tell a new upload from the old one.
  const isDated = ({ time, account }: Submission): boolean => !!(time ?? account?.fileId);
  const distinct = [...groupBy(attempts, (one) => (isDated(one) ? markOf(one) : one)).values()].map(
    (same) => same.at(-1) as Submission,
  );
  const worked = distinct.filter(({ files }) => files.length > 0);
  const counted = worked.length > 0 ? worked : distinct.slice(-1);
  if (!counted.every(isDated)) return counted;
  const whenOf = ({ time, account }: Submission): string =>
    time ?? (account?.fileId ?? "").padStart(24, "0");
  return counted.sort((a, b) => Number(whenOf(a) > whenOf(b)) - Number(whenOf(a) < whenOf(b)));
}

/** Files and folders of one name are told apart by their paths. A site's IDs stay if they can. */
function withDistinctIds(students: readonly Entrant[]): Entrant[] {
  const ids = groupBy(students, ({ id }) => id);
  const names = groupBy(students, ({ name }) => name);
  const taken = new Set<string>();
  return students.map((student) => {
    const namesakes = ids.get(student.id) ?? [];
    let { id, name } = student;
    if (student.account) {
      if (namesakes.find(({ account }) => account) !== student) id = `${id} ${name}`;
    } else if (namesakes.length > 1) {
      const [{ origin, files }] = student.attempts as [Submission];
      if (names.get(name)?.length !== 1) name = (origin ?? files[0]?.item)?.path ?? name;
      id = name;
    }
    const wanted = id;
    for (let copy = 2; taken.has(id); copy++) id = `${wanted} (${copy})`;
    taken.add(id);
    return relabelled(student.attempts, { id, name });
  });
}

/** The students as a teacher has split, merged and renamed them. */
export function regrouped(students: readonly Entrant[], choices: Choices): Entrant[] {
  const splits = new Set(choices.splits);
  const apart = students.flatMap((student) => (splits.has(student.id) ? split(student) : student));
  const renames = new Map(Object.entries(choices.renames ?? {}));
  const merges = new Map(Object.entries(choices.merges ?? {}));
  const finalId = ({ id }: Entrant): string => {
    const passed = [id];
    for (let next = merges.get(id); next !== undefined; next = merges.get(next)) {
      // Rows that were merged into each other are one, under the ID that sorts first.
      if (passed.includes(next)) return passed.slice(passed.indexOf(next)).sort()[0] as string;
      passed.push(next);
    }
    return passed.at(-1) as string;
  };
  return [...groupBy(splits.size > 0 ? withDistinctIds(apart) : apart, finalId)].map(
    ([id, rows]) => {
      const own = rows.find((row) => row.id === id) ?? (rows[0] as Entrant);
      const attempts = [own, ...rows.filter((row) => row !== own)].flatMap((row) => row.attempts);
      const account = own.account ?? rows.find((row) => row.account)?.account;
      const name = renames.get(id) ?? own.name;
      return relabelled(
        pooled(attempts).map((attempt) => ({ account, ...attempt })),
        { id, name },
      );
    },
  );
}

/** A row for each file or folder at the first level where there are several. */
function split(student: Entrant): Entrant[] {
  return student.attempts.flatMap((attempt): Entrant[] => {
    const paths = attempt.files.map(({ name }) => name.split("/"));
    const [first = []] = paths;
    const depth = first.findIndex((part, index) => paths.some((path) => path[index] !== part));
    if (depth < 0) return [entrantOf([attempt])];
    const parts = groupBy(attempt.files, ({ name }) => name.split("/")[depth] ?? name);
    return [...parts].map(([name, own]) => {
      const files = own.map(({ name: path, item }) => ({
        name:
          path
            .split("/")
            .slice(depth + 1)
            .join("/") || name,
        item,
      }));
      const { late, shared } = attempt;
      return entrantOf([{ id: stemOf(name), name, late, files, hidden: [], shared, notes: [] }]);
    });
  });
}

/** What lay side by side in one folder is one attempt. What came from elsewhere is another. */
function pooled(attempts: readonly Submission[]): Submission[] {
  const folders = groupBy(attempts, (attempt) => {
    const { origin } = attempt;
    return origin ? origin.path.replace(/[^\\/]*[\\/]*$/, "") : attempt;
  });
  return [...folders.values()].map((parts) => {
    if (parts.length === 1) return parts[0] as Submission;
    const files = parts.flatMap(({ origin, files: own }) =>
      own.map((file) =>
        origin?.kind === "folder" ? { ...file, name: `${origin.name}/${file.name}` } : file,
      ),
    );
    return {
      ...(parts[0] as Submission),
      origin: undefined,
      late: parts.some(({ late }) => late),
      files: withDistinctNames([...new Map(files.map((file) => [file.item, file])).values()]),
      hidden: parts.flatMap(({ hidden }) => hidden),
    };
  });
}

function relabelled(attempts: readonly Submission[], label: { id: string; name: string }): Entrant {
  return entrantOf(attempts.map((attempt) => ({ ...attempt, ...label })));
}
