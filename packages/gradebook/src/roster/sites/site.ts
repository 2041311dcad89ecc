import type { Item } from "../../files/upload.ts";
import type { Student } from "../submission.ts";

/** What a course site's name for a file or folder says about it. */
export interface SiteName {
  /** The site's own key for the student. */
  readonly id: string;
  readonly student: string;
  readonly late: boolean;
  /** The student's name for the file. Empty for a folder of files, and for a receipt. */
  readonly file: string;
  /** Later uploads have higher numbers. */
  readonly upload: number;
}

/** A file or folder from a course site, with what its name says. */
export interface SiteItem extends SiteName {
  readonly item: Item;
}

/** The attempt that is graded. */
export interface Attempt {
  readonly latest: readonly SiteItem[];
  /** How many files of earlier attempts were set aside. */
  readonly earlier: number;
  /** Who handed it in, where the download says more than its names do. */
  readonly signed?: Pick<Student, "id" | "name">;
}

/** How one course site lays out a class's download. */
export interface Site {
  readonly name: string;
  /** Reads the names in one folder that this site gave. Each is read beside the others. */
  readNames(names: readonly string[]): (SiteName | undefined)[];
  /** Chooses from all that it holds of one student's, which comes oldest first. */
  attemptIn(items: readonly SiteItem[]): Attempt;
}

/** The last upload of each file. */
export function lastOfEach(items: readonly SiteItem[]): SiteItem[] {
  return [...new Map(items.map((item) => [item.file || item.item.name, item])).values()];
}
