import { groupBy } from "../roster/submission.ts";
import type { Change, KeptClass } from "./kept-class.ts";
import type { Subject, Word } from "./records.ts";
import { type Attempt, type KeptStudent, studentsOf } from "./students.ts";

/** After a regrouping, results and what the teacher said go with the work to its new ID. */
export function handOver(kept: KeptClass, after: readonly KeptStudent[]): Change[] {
  const holdings = after.flatMap(({ id, attempts }) =>
    attempts.flatMap(filesAt).map((file) => ({ id, file })),
  );
  const holders = groupBy(holdings, ({ file }) => file);
  /** Who has all of these files now, if just one student has. A module may be several students'. */
  function heirTo(attempt: Attempt): string | undefined {
    const [first = [], ...others] = filesAt(attempt).map(
      (file) => holders.get(file)?.map(({ id }) => id) ?? [],
    );
    const heirs = [...new Set(first)].filter((id) => others.every((ids) => ids.includes(id)));
    return heirs.length === 1 ? heirs[0] : undefined;
  }

  return studentsOf(kept).flatMap(({ id, attempts }) =>
    attempts.flatMap((attempt): Change[] => {
      const student = heirTo(attempt);
      if (student === undefined || student === id) return [];
      const results = kept.results.get(id)?.filter((one) => one.attempt === attempt.key) ?? [];
      const words = (Object.entries(kept.words.get(id) ?? {}) as [Subject, Word][]).filter(
        ([on, { saw }]) => saw === attempt.key && !kept.words.get(student)?.[on],
      );
      return [
        ...results.map((result): Change => ({ kind: "result", student, result })),
        ...words.flatMap(([on, word]): Change[] => [
          { kind: "word", student, on, word },
          { kind: "word", student: id, on },
        ]),
      ];
    }),
  );
}

function filesAt({ files }: Attempt): string[] {
  return files.map(({ item }) => `${item.path} ${item.kind === "file" ? item.sha256 : ""}`);
}

/** The IDs that the teacher said something of, and that no row has now. Her word waits for their return. */
export function strandedIn(kept: KeptClass): string[] {
  const ids = new Set(studentsOf(kept).map(({ id }) => id));
  return [...kept.words].flatMap(([id, words]) =>
    ids.has(id) || Object.keys(words).length === 0 ? [] : id,
  );
}
