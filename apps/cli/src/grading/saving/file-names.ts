import { hasOwnId, type Mark } from "@pelman/gradebook";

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
