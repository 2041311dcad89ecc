import { decodeText } from "@pelman/core";
import { type Item, peekUpload } from "../../files/upload.ts";
import type { Attempt, Site, SiteName } from "./site.ts";

const NAME = /^([^_]*_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const RECEIPT_BYTES = 2 ** 16;

/** Blackboard exports every attempt, each named for its time and with a receipt. */
export const BLACKBOARD: Site = {
  name: "Blackboard",
  readNames(names) {
    const assignment = sharedPrefix(names.flatMap((name) => NAME.exec(name)?.[1] ?? []));
    return names.map((name) => readName(name, assignment));
  },
  attemptIn(items) {
    const receipts = items.filter(({ file }) => file === "");
    const work = items.filter(({ file }) => file !== "");
    const latest = work.filter(({ upload }) => upload === work.at(-1)?.upload);
    const signed = receipts.map(({ item }) => readReceipt(item)).find(Boolean);
    return { latest, earlier: work.length - latest.length, signed };
  },
};

function readName(name: string, assignment: string): SiteName | undefined {
  const [, owner, time, file = ""] = NAME.exec(name) ?? [];
  if (owner === undefined || time === undefined) return undefined;
  const id = owner.slice(assignment.length || owner.indexOf("_") + 1);
  return { id, student: id, late: false, file, upload: Number(time.replaceAll("-", "")) };
}

/** Both an assignment and a username may hold `_`: the assignment is the part that all share. */
function sharedPrefix(owners: readonly string[]): string {
  const sorted = owners.toSorted();
  const [first = "", last = ""] = [sorted[0], sorted.at(-1)];
  let length = 0;
  while (length < first.length - 1 && first[length] === last[length]) length++;
  return first.slice(0, first.slice(0, length).lastIndexOf("_") + 1);
}

/** A receipt opens with `Name: Full Name (username)`. */
function readReceipt(item: Item): Attempt["signed"] {
  const bytes = item.kind === "file" ? peekUpload(item, RECEIPT_BYTES) : undefined;
  const start = bytes ? decodeText(bytes).slice(0, 300) : "";
  const [, name, id] = /^Name: (.+) \((\S+)\)\s*$/m.exec(start) ?? [];
  return name && id && item.name.includes(`_${id}_attempt_`) ? { id, name } : undefined;
}
