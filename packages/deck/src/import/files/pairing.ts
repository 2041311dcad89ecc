import type { DeckFace } from "../../draft.ts";
import { kindOf } from "../../media.ts";
import type { Found } from "../groups.ts";
import { keyOf, nameOf, partsOf } from "../path.ts";
import type { Chooser } from "../reading.ts";
import type { MediaFile } from "./sort.ts";

/** Files that are one group. Those of one `side` are one card, if the group has several sides. */
interface Family {
  readonly name: string;
  readonly files: readonly (MediaFile & { readonly side?: string })[];
}

/** `cat-1`, `cat 2`, `cat (2)`, `cat2` or `cat-b`. */
const SIDED = /^(.*[^\d\s(-])(?:[ -]?\(?([1-4])\)?|-([a-d]))$/i;
/** The next of a series: with `photo 5` there, `photo 1` and `photo 2` are no pair. */
const NUMBERED = /^(.*[^\d\s(-])[ -]?\(?\d+\)?$/;
/** `CO2` is no second `CO`, though `A2` goes with an `A1`. */
const FORMULA = /[A-Z]\d$/;
/** What a camera calls a file. */
const MEANINGLESS = /\d{3}/;
const MOST_FILES_IN_A_GROUP = 4;

/** Makes groups of pictures and sounds, by the names of their files or of their folders. */
export function pairMedia(unordered: readonly MediaFile[], chooser: Chooser): Found {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const files = unordered.toSorted((a, b) => compare(a.path, b.path));
  const groups = (byFolder(files) ?? byName(files)).map((family) => ({
    ...family,
    faces: facesOf(family),
  }));

  const alone = groups.filter(({ faces }) => faces.length === 1).map(({ name }) => name);
  const guess = () => {
    const unnamed = alone.filter((name) => MEANINGLESS.test(name)).length * 2 >= alone.length;
    return { value: unnamed ? "twin" : "name", unsure: alone.length < groups.length } as const;
  };
  const named = alone.length > 0 && chooser.choose("lone", guess) === "name";
  const candidates = groups.map(({ name, files, faces }) => ({
    file: files[0]?.path,
    faces: named && faces.length === 1 ? [...faces, { text: name }] : faces,
  }));
  return { kind: "media", candidates, problems: [] };
}

/** A folder for each group, as in `cat/1.png`, shows in folders that outnumber their files. */
function byFolder(files: readonly MediaFile[]): Family[] | undefined {
  const folders = gather(files, ({ path }) => partsOf(path).slice(0, -1).join("/"));
  const most = Math.min(folders.length - 1, MOST_FILES_IN_A_GROUP);
  if (!folders.every(({ length }) => length > 1 && length <= most)) return undefined;
  // Files with names of their own, as in `fruit/pear.png`, are only sorted by topic.
  const ownNames = gather(files, ({ path }) => keyOf(nameOf(path))).filter(([{ path }]) => {
    const name = keyOf(nameOf(path));
    return !/\d/.test(name) && !name.includes(keyOf(folderOf(path)));
  });
  if (ownNames.length >= folders.length) return undefined;
  return folders.map((files) => ({ name: folderOf(files[0].path), files }));
}

function folderOf(path: string): string {
  return nameOf(partsOf(path).at(-2) ?? "");
}

function byName(files: readonly MediaFile[]): Family[] {
  const whole = files.map((file) => ({ ...file, name: nameOf(file.path) }));
  const names = new Set(whole.map(({ name }) => name));
  const isFormula = (name: string): boolean =>
    FORMULA.test(name) && !names.has(`${name.slice(0, -1)}1`);
  const series = new Set(
    whole
      .filter(({ name }) => !SIDED.test(name) || isFormula(name))
      .map(({ name }) => NUMBERED.exec(keyOf(name))?.[1]),
  );
  const sided = whole.map((file) => {
    const [, name, number, letter] = SIDED.exec(file.name) ?? [];
    const side = number ?? letter;
    return name && !series.has(keyOf(name)) ? { ...file, name, side } : file;
  });
  const families = gather(sided, ({ name }) => keyOf(name));
  // One family is no game: `photo 1` to `photo 4` are four groups.
  return (families.length > 1 ? families : gather(whole, ({ name }) => keyOf(name))).map(
    (files) => ({
      name: files.length > 1 ? files[0].name : nameOf(files[0].path),
      files,
    }),
  );
}

function facesOf({ name, files }: Family): DeckFace[] {
  const sides = gather(files, ({ side }) => `${side}`);
  const mixed = sides.every(
    (side) => gather(side, ({ media }) => kindOf(media)).length === side.length,
  );
  const cards = sides.length > 1 && mixed ? sides : files.map((file) => [file]);
  return cards.map((card) =>
    Object.fromEntries([["description", name], ...card.map(({ media }) => [kindOf(media), media])]),
  );
}

/** The items that have the same key, together. */
function gather<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const lists = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!lists.get(key)?.push(item)) lists.set(key, [item]);
  }
  return [...lists.values()];
}
