import { lastOfEach, type Site, type SiteName } from "./site.ts";

const NAME = /^(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$/s;

/** Moodle exports one attempt, as a folder for each student or as loose files. */
export const MOODLE: Site = {
  name: "Moodle",
  readNames: (names) => names.map(readName),
  attemptIn(items) {
    const latest = lastOfEach(items);
    return { latest, earlier: items.length - latest.length };
  },
};

function readName(name: string): SiteName | undefined {
  const [, student, id, file = ""] = NAME.exec(name) ?? [];
  if (student === undefined || id === undefined) return undefined;
  return { id, student, late: false, file, upload: 0 };
}
