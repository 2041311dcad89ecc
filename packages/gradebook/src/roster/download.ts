import { count } from "@pelman/core";
import type { Item, Upload } from "../files/upload.ts";
import { BLACKBOARD } from "./sites/blackboard.ts";
import { CANVAS } from "./sites/canvas.ts";
import { MOODLE } from "./sites/moodle.ts";
import type { Site, SiteItem } from "./sites/site.ts";
import { filesIn, type HandedIn, hiddenIn, type Submission } from "./submission.ts";

/** A piece of a course site's download. */
export interface Piece extends SiteItem {
  readonly site: Site;
}

/** Canvas comes last: its names are the least distinctive. */
const SITES: readonly Site[] = [MOODLE, BLACKBOARD, CANVAS];

/** The items of one folder that a course site named, with what each name says. */
export function piecesAmong(items: readonly Item[]): Map<Item, Piece> {
  const pieces = new Map<Item, Piece>();
  for (const site of SITES) {
    const unclaimed = items.filter((item) => !pieces.has(item));
    const names = site.readNames(unclaimed.map(({ name }) => name));
    for (const [index, item] of unclaimed.entries()) {
      const name = names[index];
      if (name) pieces.set(item, { ...name, item, site });
    }
  }
  return pieces;
}

/** One student's latest attempt, from all that a course site holds of theirs. */
export function latestAttempt(pieces: readonly Piece[], shared: readonly Upload[]): Submission {
  const [{ site, id, student }] = pieces as [Piece];
  const { latest, earlier, signed } = site.attemptIn(
    pieces.toSorted((a, b) => a.upload - b.upload),
  );
  const setAside = `${count(earlier, "earlier file")} set aside`;
  return {
    ...(signed ?? { id, name: student }),
    late: latest.some(({ late }) => late),
    files: latest.flatMap(handedIn),
    hidden: latest.flatMap(({ item }) => hiddenIn(item)),
    shared,
    notes: earlier > 0 ? [`The latest attempt was graded, with ${setAside}.`] : [],
  };
}

function handedIn({ item, file }: SiteItem): HandedIn[] {
  return item.kind === "folder" ? filesIn(item) : filesIn(item, file || item.name);
}
