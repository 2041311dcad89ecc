import { decodeText } from "@pelman/core";
import { peekUpload } from "../../files/upload.ts";
import { type Contents, handedIn, type Piece, type Site, type SiteName } from "./site.ts";

const NAME = /^([^_]*_.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/s;
const RECEIPT_BYTES = 2 ** 20;
const TYPED = /^Submission Field:\s*\n(?!\s*There is no student submission|\s*Comments:)\s*\S/m;

/** Blackboard exports every attempt, each named for its time and with a receipt. */
export const BLACKBOARD: Site = {
  key: "blackboard",
  readNames(names) {
    const assignment = sharedPrefix(names.flatMap((name) => NAME.exec(name)?.[1] ?? []));
    return names.map((name) => readName(name, assignment));
  },
  contentsOf(pieces) {
    const receipt = pieces.find(({ file }) => file === "");
    const files = pieces.filter((piece) => piece !== receipt).flatMap(handedIn);
    if (!receipt) return { files };
    const { item } = receipt;
    const bytes = item.kind === "file" ? peekUpload(item, RECEIPT_BYTES) : undefined;
    const text = bytes ? decodeText(bytes) : "";
    const signed = signatureOn(receipt, text);
    // What a student types in place of a file is in the receipt.
    if (files.length === 0 && TYPED.test(text)) {
      return { files: handedIn({ ...receipt, file: "text.txt" }), signed };
    }
    const { name, path } = item;
    const reason = "It is Blackboard's receipt.";
    return { files, signed, passedOver: [{ name, path, reason, clutter: true }] };
  },
};

function readName(name: string, assignment: string): SiteName | undefined {
  const [, owner, day, clock = "", file = ""] = NAME.exec(name) ?? [];
  if (owner === undefined) return undefined;
  const id = owner.slice(assignment.length || owner.indexOf("_") + 1);
  const time = `${day}T${clock.replaceAll("-", ":")}`;
  return { id, name: id, file, time, attempt: time };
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
function signatureOn({ item }: Piece, text: string): Contents["signed"] {
  const [, name, id] = /^Name: (.+) \((\S+)\)\s*$/m.exec(text.slice(0, 300)) ?? [];
  return name && id && item.name.includes(`_${id}_attempt_`) ? { id, name } : undefined;
}
