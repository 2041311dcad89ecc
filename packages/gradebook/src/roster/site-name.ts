/** What a course site's name for a file or folder says about it. */
export interface SiteName {
  readonly site: "Canvas" | "Moodle" | "Blackboard";
  /** The site's own key for the student. */
  readonly id: string;
  readonly student: string;
  readonly late: boolean;
  /** The student's name for the file. Empty for a folder of files, and for a receipt. */
  readonly file: string;
  /** Later uploads have higher numbers. */
  readonly upload: number;
}

const MOODLE = /^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/s;
const BLACKBOARD = /^([^_]*_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const CANVAS_ANONYMOUS = /^(LATE_)?anon_([\da-z]+)_(?:(\d+)_)?(.+)$/is;
const CANVAS = /^(.*?)(_LATE)?_([1-9]\d*)_([1-9]\d*)_(.+)$/is;

/** Reads the names in one folder, where a course site gave them. Each is read beside the others. */
export function readSiteNames(names: readonly string[]): (SiteName | undefined)[] {
  const assignment = sharedPrefix(names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []));
  const read = names.map((name) => moodle(name) ?? blackboard(name, assignment) ?? canvas(name));

  // ada_3_3_run.txt and bob_3_3_run.txt only look like Canvas: there, no ID has two owners.
  const owners = new Map<string, Set<string>>();
  for (const name of read) {
    if (name?.site !== "Canvas") continue;
    owners.set(name.id, (owners.get(name.id) ?? new Set<string>()).add(name.student));
  }
  return read.map((name) =>
    name?.site === "Canvas" && owners.get(name.id)?.size !== 1 ? undefined : name,
  );
}

/** The name that a file had before Canvas numbered it as a second upload: `run-1.txt`. */
export function withoutUploadNumber(file: string): string {
  return file.replace(/(?<=.)(?:-\d{1,2}){1,2}(?=\.\w+$|$)/, "");
}

function moodle(name: string): SiteName | undefined {
  const [, student, id, file = ""] = MOODLE.exec(name) ?? [];
  if (student === undefined || id === undefined) return undefined;
  return { site: "Moodle", id, student, late: false, file, upload: 0 };
}

function blackboard(name: string, assignment: string): SiteName | undefined {
  const [, owner, time, file = ""] = BLACKBOARD.exec(name) ?? [];
  if (owner === undefined || time === undefined) return undefined;
  const id = owner.slice(assignment.length || owner.indexOf("_") + 1);
  const upload = Number(time.replaceAll("-", ""));
  return { site: "Blackboard", id, student: id, late: false, file, upload };
}

function canvas(name: string): SiteName | undefined {
  const anonymous = CANVAS_ANONYMOUS.exec(name);
  if (anonymous) {
    const [, late, id = "", upload = 0, file = ""] = anonymous;
    return { site: "Canvas", id, student: `anon_${id}`, late: !!late, file, upload: +upload };
  }
  const [, student, late, id, upload = "", file = ""] = CANVAS.exec(name) ?? [];
  // run_3_3_1234.txt is named for its board, and log_2027_10_12_a.txt for its date.
  const ordinary = upload.length <= 2 && (/^\d+\.\w+$/.test(file) || /^20\d\d$/.test(id ?? ""));
  if (student === undefined || id === undefined || ordinary) return undefined;
  return { site: "Canvas", id, student: student || id, late: !!late, file, upload: +upload };
}

/** Both an assignment and a username may hold `_`: the assignment is the part that all share. */
function sharedPrefix(owners: readonly string[]): string {
  const sorted = owners.toSorted();
  const [first = "", last = ""] = [sorted[0], sorted.at(-1)];
  let length = 0;
  while (length < first.length - 1 && first[length] === last[length]) length++;
  return first.slice(0, first.slice(0, length).lastIndexOf("_") + 1);
}
