import { strToU8, zipSync } from "fflate";
import { SITE_NAMES } from "../../roster/sites/site.ts";
import { type Account, groupBy, type SiteKey, type Student } from "../../roster/submission.ts";
import { hasOwnId } from "../labels.ts";

/** One student's feedback, and where it is to go. */
export interface Feedback extends Pick<Student, "id" | "name"> {
  readonly account?: Account;
  readonly text: string;
}

/** A class's feedback, named for a course site's bulk upload. */
export interface FeedbackZip {
  readonly bytes: Uint8Array;
  /** Absent if nobody's work came from one. The files then have the students' own names. */
  readonly site?: SiteKey;
  /** Those whom that site would not find, and to whom the teacher has to write herself. */
  readonly leftOut: readonly (Pick<Student, "id" | "name"> & { readonly reason: string })[];
}

type Naming = { readonly path: string } | { readonly reason: string };

/** A fixed date, so that the same feedback gives the same bytes. */
const DATE = new Date(2020, 0, 1);

/** Packs each student's feedback under the name by which their site finds them. */
export function feedbackZip(students: readonly Feedback[]): FeedbackZip {
  const sites = groupBy(
    students.flatMap(({ account }) => account?.site ?? []),
    (site) => site,
  );
  const site = [...sites.values()].sort((a, b) => b.length - a.length)[0]?.[0];
  const files = new Map<string, [string, Uint8Array]>();
  const leftOut: FeedbackZip["leftOut"][number][] = [];
  for (const student of students) {
    const { id, name, text } = student;
    const naming = namingOf(student, site);
    if ("reason" in naming) {
      leftOut.push({ id, name, reason: naming.reason });
      continue;
    }
    let { path } = naming;
    for (let copy = 2; files.has(path.toLowerCase()); copy++) {
      path = naming.path.replace(/\.txt$/, ` (${copy}).txt`);
    }
    // Without the BOM, a browser that shows the file may take it for Windows-1252.
    files.set(path.toLowerCase(), [
      path,
      strToU8(/[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text),
    ]);
  }
  return { bytes: zipSync(Object.fromEntries(files.values()), { mtime: DATE }), site, leftOut };
}

function namingOf({ id, name, account }: Feedback, site: SiteKey | undefined): Naming {
  // Blackboard takes no feedback files in bulk.
  if (site === undefined || site === "blackboard") {
    return { path: `${safe(hasOwnId({ id, name }) ? `${name} ${id}` : id)}.txt` };
  }
  if (account?.site !== site) return { reason: `The work did not come from ${SITE_NAMES[site]}.` };
  switch (site) {
    case "canvas": {
      if (!account.fileId) return { reason: "Canvas takes no feedback file for a text or a link." };
      // Canvas takes the first two numbers for the IDs, so team_1 must not keep its own apart.
      const who = account.name.startsWith("anon_")
        ? "anon"
        : safe(account.name).replaceAll("_", "");
      const word = /\D/.test(who) ? who : "student";
      return { path: `${word}_${account.id}_${account.fileId}_feedback.txt` };
    }
    case "moodle": {
      if (!/^\d+$/.test(account.id)) return { reason: "Moodle's default team has no number." };
      const who = safe(account.name.replaceAll("_", " "));
      return { path: `${who}_${account.id}_assignsubmission_file/feedback.txt` };
    }
    case "brightspace":
      return { path: `${safe(account.prefix ?? account.id, 200)}/feedback.txt` };
  }
}

/** A name that any system can store, and that no site skips as hidden. */
function safe(name: string, longest = 60): string {
  const plain = name.replace(/[\p{Cc}\\/:*?"<>|]/gu, "-").replace(/^[.~\s]+/, "");
  return [...plain].slice(0, longest).join("").trim() || "student";
}
