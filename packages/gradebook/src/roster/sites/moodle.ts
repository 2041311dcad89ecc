import type { Site, SiteName } from "./site.ts";

/** The default team has no number. */
const NAME = /^(.+?)(?:_(\d+))?_assignsubmission_(?:file|onlinetext)(?:_(.*)|(\.html))?$/s;

/** Moodle exports one attempt, as a folder for each student or as loose files. */
export const MOODLE: Site = { key: "moodle", readNames: (names) => names.map(readName) };

function readName(text: string): SiteName | undefined {
  const [, name, id, file = "", page] = NAME.exec(text) ?? [];
  if (name === undefined) return undefined;
  return { id: id ?? name, name, file: page ? "onlinetext.html" : file };
}
