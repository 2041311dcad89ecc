import type { Item, PassedOver, Upload } from "../files/upload.ts";
import { isPaperwork, isSymbolUpload } from "./bundles.ts";
import type { Choices } from "./choices.ts";
import { isGeneric } from "./names.ts";
import { BLACKBOARD } from "./sites/blackboard.ts";
import { BRIGHTSPACE } from "./sites/brightspace.ts";
import { CANVAS } from "./sites/canvas.ts";
import { MOODLE } from "./sites/moodle.ts";
import { handedIn, type Piece, type Site } from "./sites/site.ts";
import { groupBy, type HandedIn, hiddenIn, isLogFile, type Submission } from "./submission.ts";

/** The things in one folder that a course site named. */
export interface Download {
  readonly site: Site;
  readonly pieces: readonly Piece[];
}

/** One attempt from a download, with what in it is not the student's work. */
export interface Attempt {
  readonly submission: Submission;
  readonly pieces: readonly Piece[];
  readonly passedOver: readonly PassedOver[];
}

/** Canvas comes last: its names are the least distinctive. */
const SITES: readonly Site[] = [MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS];

/** No site writes a longer one, since no disk could store it. */
const LONGEST_NAME = 255;

/** The downloads among some work, and any names that only look like one. */
export function downloadsAmong(
  items: readonly Item[],
  layout: Choices["layout"],
): { downloads: Download[]; lookalike?: Download } {
  const downloads: Download[] = [];
  let lookalike: Download | undefined;
  let rest = items;
  for (const site of SITES.filter(({ key }) => layout === undefined || layout === key)) {
    const names = site.readNames(rest.map(({ name }) => (name.length > LONGEST_NAME ? "" : name)));
    const pieces = rest.flatMap((item, index) => (names[index] ? { ...names[index], item } : []));
    if (pieces.length === 0) continue;
    const others = rest.filter((_, index) => !names[index]);
    if (
      layout === undefined &&
      site.fits?.(pieces, pieces.length + others.filter(isOutsider).length) === false
    ) {
      lookalike = { site, pieces };
    } else {
      downloads.push({ site, pieces });
      rest = others;
    }
  }
  return { downloads, lookalike };
}

/** Whether something that a site did not name counts against that site: a README does not. */
function isOutsider(item: Item): boolean {
  if (isPaperwork(item) || isSymbolUpload(item)) return false;
  return !isGeneric(item.name) || isLogFile(item.name);
}

/** Every attempt in a download. */
export function attemptsIn(
  { site, pieces: all }: Download,
  shared: readonly Upload[],
  command: string | undefined,
): Attempt[] {
  return [...groupBy(all, ({ id, name }) => `${id}/${name}`).values()].flatMap((own) => {
    const attempts = [...groupBy(own, ({ attempt }) => attempt).values()].map((pieces) => ({
      pieces,
      ...(site.contentsOf?.(pieces, command) ?? { files: pieces.flatMap(handedIn) }),
    }));
    const signed = attempts.find((attempt) => attempt.signed)?.signed;
    return attempts.map(({ pieces, files, passedOver = [] }): Attempt => {
      const newest = pieces.reduce((a, b) => (Number(b.fileId) > Number(a.fileId ?? 0) ? b : a));
      const { number, fileId, prefix, time } = newest;
      const { id, name } = signed ?? newest;
      const submission = {
        id,
        name,
        late: pieces.some(({ late }) => late),
        account: { site: site.key, id, name, number, fileId, prefix },
        time,
        files: withDistinctNames(files),
        hidden: pieces.flatMap(({ item }) => hiddenIn(item)),
        shared,
        notes: [],
      };
      return { submission, pieces, passedOver };
    });
  });
}

/** Two zips of one student's may each hold a `run.txt`, and neither may hide the other. */
export function withDistinctNames(files: readonly HandedIn[]): HandedIn[] {
  const seen = new Map<string, number>();
  return files.map((file) => {
    const copy = (seen.get(file.name) ?? 0) + 1;
    seen.set(file.name, copy);
    return copy === 1 ? file : { ...file, name: `${copy}/${file.name}` };
  });
}
