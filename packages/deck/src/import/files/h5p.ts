import { ok, quote, refuse } from "@pelman/core";
import * as v from "valibot";
import { mediaOf } from "../../media.ts";
import type { DeckProblem, DeckResult } from "../../problem.ts";
import { parseJson } from "../../stored.ts";
import { DAMAGED_ZIP } from "../../zip.ts";
import type { Candidate, Found } from "../groups.ts";
import { isBlank, type Resolved, resolve } from "../table/cell.ts";
import { readHtml } from "../table/html.ts";
import type { Archive } from "./sort.ts";

const text = v.nullish(v.string(), "");
/** H5P's editor leaves an empty object where a file was taken away. */
const file = v.nullish(v.object({ path: text }), {});
const files = v.nullish(v.array(file), []);

const MANIFEST = v.object({ title: text, mainLibrary: v.string() });
const CARD = v.object({
  image: file,
  imageAlt: text,
  audio: files,
  match: file,
  matchAlt: text,
  matchAudio: files,
  description: text,
});
const CONTENT = v.object({ cards: v.array(CARD) });

/** Reads the cards of an H5P Memory Game. Its scripts are never opened. */
export function readH5p(archive: Archive): DeckResult<Found> {
  const manifest = v.safeParse(MANIFEST, parseJson(archive("h5p.json")));
  if (!manifest.success) return DAMAGED_ZIP;
  const { title, mainLibrary: library } = manifest.output;
  if (library !== "H5P.MemoryGame") {
    return refuse("h5p-other", { library }, `This H5P is ${quote(library)}, not a Memory Game.`);
  }
  const content = v.safeParse(CONTENT, parseJson(archive("content/content.json")), {
    abortEarly: true,
  });
  if (!content.success) return DAMAGED_ZIP;

  const faceOf = (files: readonly { path: string }[], html: string, pair: number): Resolved => {
    // H5P names its files at random, so the number of the pair describes a card better.
    const alt = readHtml(html).text.trim() || `${pair + 1}`;
    const named = files
      .filter(({ path }) => path)
      .map(({ path }) => ({ src: path.replace("#tmp", ""), alt }));
    return resolve("", named, (path) => mediaOf(archive(`content/${path}`) ?? new Uint8Array()));
  };
  const candidates: Candidate[] = [];
  const problems: DeckProblem[] = [];
  for (const [pair, card] of content.output.cards.entries()) {
    const first = faceOf([card.image, ...card.audio], card.imageAlt || card.description, pair);
    const second = faceOf(
      [card.match, ...card.matchAudio],
      card.matchAlt || card.description,
      pair,
    );
    const twins = isBlank(second.face) && second.missing.length === 0;
    const faces = twins ? [first.face] : [first.face, second.face];
    const missing = [...first.missing, ...second.missing];
    for (const problem of missing) problems.push(problem);
    if (missing.length === 0 || !faces.some(isBlank)) candidates.push({ faces });
  }
  return ok({ kind: "h5p", name: readHtml(title).text || undefined, candidates, problems });
}
