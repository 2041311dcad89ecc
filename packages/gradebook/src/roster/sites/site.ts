import type { Item, PassedOver } from "../../files/upload.ts";
import { type Account, filesIn, type HandedIn, type SiteKey } from "../submission.ts";

/** What a course site's name for a file or folder says about it. */
export interface SiteName extends Omit<Account, "site"> {
  /** The student's name for the file. Empty for a folder of files, and for a receipt. */
  readonly file: string;
  readonly late?: boolean;
  /** As `2026-10-01T10:05`. */
  readonly time?: string;
  /** What the pieces of one attempt share, on a site that exports several. */
  readonly attempt?: string;
}

/** A file or folder from a course site, with what its name says. */
export interface Piece extends SiteName {
  readonly item: Item;
}

/** What the pieces of one attempt come to. */
export interface Contents {
  readonly files: readonly HandedIn[];
  readonly passedOver?: readonly PassedOver[];
  /** Who handed it in, where the download says more than its names do. */
  readonly signed?: Pick<Account, "id" | "name">;
}

/** How one course site lays out a class's download. */
export interface Site {
  readonly key: SiteKey;
  /** Reads the names in one folder that this site may have given. Each is read beside the others. */
  readNames(names: readonly string[]): (SiteName | undefined)[];
  /** Whether those are this site's indeed, among so many things. Absent if one name is proof. */
  fits?(pieces: readonly Piece[], among: number): boolean;
  /** Absent if every piece is the student's own, under its own name. */
  contentsOf?(pieces: readonly Piece[], command?: string): Contents;
}

/** Each site's name, as it is written. */
export const SITE_NAMES: Readonly<Record<SiteKey, string>> = {
  canvas: "Canvas",
  moodle: "Moodle",
  blackboard: "Blackboard",
  brightspace: "Brightspace",
};

/** The files of a piece, under the names that the student gave them. */
export function handedIn({ item, file }: Piece): HandedIn[] {
  return item.kind === "folder" ? filesIn(item) : filesIn(item, file || item.name);
}
