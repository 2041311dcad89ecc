import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ProblemError } from "@pelman/core";
import { type Hashes, hasOwnId, isPlayed, type Mark } from "@pelman/gradebook";
import { causeOf, refusal } from "../failure.ts";
import type { Graded } from "./marker.ts";

/** Writes or extends a file, making its folder if need be. Throws a refusal that names it. */
export function save(path: string, content: string | Uint8Array, flag: "w" | "a" = "w"): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { flag });
  } catch (error) {
    const blocked = (error as NodeJS.ErrnoException).code === "EEXIST";
    const cause = blocked ? `${dirname(path)} is a file, and not a folder` : causeOf(error);
    throw refusal(`Cannot write ${path}: ${cause}.`, "unwritable");
  }
}

/** A file name for each student that is safe on any system, and that no other student has. */
export function fileNamesFor(students: readonly Pick<Mark, "id" | "name">[]): string[] {
  const taken = new Map<string, number>();
  return students.map(({ id, name }) => {
    const words = (hasOwnId({ id, name }) ? `${name} ${id}` : id)
      .normalize("NFC")
      .match(/[\p{L}\p{M}\p{N}_]+/gu);
    const plain = [...(words?.join("-") ?? "student")].slice(-60).join("");
    const safe = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(plain) ? `_${plain}` : plain;
    const copy = (taken.get(safe.toLowerCase()) ?? 0) + 1;
    taken.set(safe.toLowerCase(), copy);
    return copy === 1 ? safe : `${safe}+${copy}`;
  });
}

/** Saves a program's examples as logs, and gives its mark with each finding's `file` set. */
export function saveExamples(folder: string, { mark, examples = [] }: Graded): Mark {
  if (mark.basis !== "program") return mark;
  // An example left from an earlier run would show a fault that has since been fixed.
  for (const rule of Object.keys(mark.rules)) rmSync(join(folder, rule), REMOVE);
  const files = new Map(
    examples.map(({ rule, log, symbolFile }) => {
      // Examples may have different symbols under one file name, so each has a folder.
      const file = join(folder, rule, "game.txt");
      save(file, log);
      if (symbolFile) save(join(folder, rule, symbolFile.name), symbolFile.text);
      return [rule, file];
    }),
  );
  const findings = mark.findings.map((finding) =>
    isPlayed(finding) ? { ...finding, file: files.get(finding.rule) } : finding,
  );
  return { ...mark, findings };
}

const REMOVE = { recursive: true, force: true } as const;

/** The SHA-256 of each file that was graded. */
export function hashesOf({ submission, program }: Graded): Hashes {
  if (program) return program.files.map(({ path, bytes }) => [path, sha256([bytes])]);
  return submission.files.flatMap(({ name, item }): Hashes => {
    try {
      return item.kind === "file" ? [[name, sha256(item.chunks())]] : [];
    } catch (error) {
      if (error instanceof ProblemError) return [];
      throw error;
    }
  });
}

function sha256(chunks: Iterable<Uint8Array>): string {
  const hash = createHash("sha256");
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}
