import { ok } from "@pelman/core";
import type { Media } from "../../draft.ts";
import { DECK_LIMITS } from "../../limits.ts";
import { mediaOf } from "../../media.ts";
import type { DeckProblem, DeckResult } from "../../problem.ts";
import { DAMAGED_ZIP, isZip, openZip, type Packed, TOO_MANY_FILES, type Zip } from "../../zip.ts";

import { type Format, tooLarge, unreadable } from "../refusal.ts";
import { isMediaName } from "../table/cell.ts";
import { textOf } from "./text.ts";

/** A file to import. */
export interface DeckSource {
  /** It may be a path. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The bytes of a file in a zip, if it is there and whole. */
export type Archive = (path: string) => Uint8Array | undefined;

/** What a file turned out to be. */
type Content =
  | { readonly kind: "media"; readonly media: Media }
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "deck"; readonly bytes: Uint8Array }
  | { readonly kind: "h5p" | "sheet"; readonly archive: Archive };

/** A file of a kind that is read. */
export type Known = Content & { readonly path: string };

/** A picture or a sound that was given. */
export type MediaFile = Extract<Known, { kind: "media" }>;

/** A path with a part that is hidden, or that a system or Office left. */
const CLUTTER = /(?:^|[\\/])(?:\.[^.\\/]|~\$|__MACOSX|Thumbs\.db|desktop\.ini)/i;

/** Many formats are zips. Each is told by a file that it always holds. */
const PACKAGES: readonly (readonly [RegExp, "deck" | "h5p" | "sheet" | Format])[] = [
  [/^deck\.json$/, "deck"],
  [/^h5p\.json$/, "h5p"],
  [/^xl\/workbook\.xml$/, "sheet"],
  [/^collection\.anki/, "anki"],
  [/^(?:word|ppt)\/.*xml$/, "document"],
  [/^content\.xml$|^xl\/workbook|\.iwa$/, "spreadsheet"],
];

/** The files of an import, and a problem for each that cannot be used. */
export interface Sorted {
  readonly files: readonly Known[];
  readonly problems: readonly DeckProblem[];
}

/** Tells what each file is. A plain zip stands for its files, which are counted before unpacking. */
export function sortFiles(sources: readonly DeckSource[]): DeckResult<Sorted> {
  const entries = sources
    // A file that was chosen alone may well lie in a hidden folder.
    .filter(({ name }) => sources.length === 1 || !CLUTTER.test(name))
    .flatMap(entriesOf);
  const { importFiles, importBytes } = DECK_LIMITS;
  if (entries.length > importFiles) return TOO_MANY_FILES;
  if (sizeOf(entries.map(([, file]) => file)) > importBytes) return tooLarge(importBytes);

  const files: Known[] = [];
  const problems: DeckProblem[] = [];
  for (const [path, file] of entries) {
    const content = contentOf(path, file.read());
    if (content.ok) files.push({ ...content.value, path });
    else problems.push({ ...content.problem, file: path });
  }
  return ok({ files, problems });
}

function entriesOf({ name, bytes }: DeckSource): [string, Packed][] {
  const zip = isZip(bytes) ? openZip(bytes) : undefined;
  if (zip?.ok && !packageOf(zip.value))
    return [...zip.value].filter(([path]) => !CLUTTER.test(path));
  return [[name, { size: bytes.length, read: () => bytes }]];
}

function packageOf(zip: Zip): (typeof PACKAGES)[number][1] | undefined {
  const paths = [...zip.keys()];
  return PACKAGES.find(([mark]) => paths.some((path) => mark.test(path)))?.[1];
}

function contentOf(path: string, bytes: Uint8Array | undefined): DeckResult<Content> {
  if (!bytes) return DAMAGED_ZIP;
  if (isZip(bytes)) return openPackage(bytes);
  const media = mediaOf(bytes);
  const limit = media ? DECK_LIMITS.importFileBytes : DECK_LIMITS.importListBytes;
  if (bytes.length > limit) return tooLarge(limit);
  if (media) return ok({ kind: "media", media });
  const text = isMediaName(path) ? unreadable("other") : textOf(path, bytes);
  return text.ok ? ok({ kind: "text", text: text.value }) : text;
}

function openPackage(bytes: Uint8Array): DeckResult<Content> {
  const zip = openZip(bytes);
  if (!zip.ok) return zip;
  const kind = packageOf(zip.value) ?? "other";
  if (kind === "deck") return ok({ kind, bytes });
  if (kind !== "h5p" && kind !== "sheet") return unreadable(kind);

  const limit = DECK_LIMITS[kind === "h5p" ? "importBytes" : "importFileBytes"];
  if (sizeOf([...zip.value.values()]) > limit) return tooLarge(limit);
  // A file is unpacked once, however many cards name it.
  const opened = new Map<string, Uint8Array | undefined>();
  const archive: Archive = (path) => {
    if (!opened.has(path)) opened.set(path, zip.value.get(path)?.read());
    return opened.get(path);
  };
  return ok({ kind, archive });
}

function sizeOf(files: readonly Packed[]): number {
  return files.reduce((total, { size }) => total + size, 0);
}
