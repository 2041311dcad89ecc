import { concatBytes, ProblemError, type Source } from "@pelman/core";

/** A file that was handed in, wherever it lies: on a disk, in a zip, or in a browser. */
export interface Upload {
  readonly kind: "file";
  /** Its own name, without any folder. */
  readonly name: string;
  /** Where a teacher would look for it. */
  readonly path: string;
  readonly size: number;
  /** Its bytes as they are needed. Throws a `ProblemError` if they cannot be had. */
  chunks(): Iterable<Uint8Array>;
  /** A symbol file that lies beside it, and was not itself given to be graded. */
  readonly neighbour?: (name: string) => Uint8Array | undefined;
  /** The modules and symbol files that it is known to need from there. */
  readonly beside?: readonly Upload[];
}

/** A folder, or a zip that has been opened. */
export interface Folder {
  readonly kind: "folder";
  readonly name: string;
  readonly path: string;
  readonly items: readonly Item[];
  /** What lies in it, and is not among its items. */
  readonly passedOver: readonly PassedOver[];
}

/** A file or folder that is nobody's work. */
export interface PassedOver extends Place {
  readonly reason: string;
  /** Present if a tool left it, so that nobody will miss it. */
  readonly clutter?: true;
}

/** Something that cannot be opened at all. It is reported, and the class goes on. */
export interface Obstacle {
  readonly kind: "obstacle";
  readonly name: string;
  readonly path: string;
  readonly reason: string;
}

/** Anything that a teacher can give to be graded. */
export type Item = Upload | Folder | Obstacle;

/** Where an item is. */
export type Place = Pick<Item, "name" | "path">;

/** An item at the end of a path of folders. With no item, the last folder may be empty. */
export type Placed = readonly [folders: readonly string[], item?: Item];

const CLUTTER =
  /^(?:\.|~\$|(?:__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$)|\.pyc$/i;

/** Whether a file or folder is one that tools leave behind, and no student's work. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

/** Why clutter is passed over. A program with a dot before its name may be someone's slip. */
export function asClutter({ name, path }: Place): PassedOver {
  return /^\.(?!_).*\.pyw?$/i.test(name)
    ? { name, path, reason: "A name that starts with a dot marks a hidden file." }
    : { name, path, reason: "It is hidden, or a tool left it.", clutter: true };
}

/** An upload's bytes, all at once. */
export function readUpload(upload: Upload): Uint8Array {
  const chunks = [...upload.chunks()];
  return chunks.length === 1 ? (chunks[0] as Uint8Array) : concatBytes(chunks);
}

/** An upload as the readers take it: whole if it is small, and otherwise as a stream. */
export function sourceOf(upload: Upload): Source {
  return upload.size <= 2 ** 20 ? readUpload(upload) : upload.chunks();
}

/** An upload's bytes, for where a file that is large or unreadable is simply of no use. */
export function peekUpload(upload: Upload, limit: number): Uint8Array | undefined {
  try {
    return upload.size <= limit ? readUpload(upload) : undefined;
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}

/** What `open` gives, or an obstacle in that place if it throws a `ProblemError`. */
export function orObstacle<Opened>({ name, path }: Place, open: () => Opened): Opened | Obstacle {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return { kind: "obstacle", name, path, reason: error.message };
  }
}

/** Builds the folders that a flat list of paths implies. */
export function arrange(placed: readonly Placed[], parentPath = ""): Item[] {
  const items: Item[] = [];
  const folders = new Map<string, Placed[]>();
  for (const [[name, ...deeper], item] of placed) {
    if (name === undefined) items.push(...(item ? [item] : []));
    else if (!folders.get(name)?.push([deeper, item])) folders.set(name, [[deeper, item]]);
  }
  for (const [name, inside] of folders) {
    const path = parentPath === "" ? name : `${parentPath}/${name}`;
    items.push(arrangeIn({ name, path }, inside));
  }
  return items;
}

/** The folder that holds these paths, without the clutter. */
export function arrangeIn({ name, path }: Place, placed: readonly Placed[]): Folder {
  const all = arrange(placed, path);
  // An entry named ../x is no dot file.
  const isLeft = (item: Item): boolean => isClutter(item.name) && !/[\\/]/.test(item.name);
  const items = all.filter((item) => !isLeft(item));
  return { kind: "folder", name, path, items, passedOver: all.filter(isLeft).map(asClutter) };
}

/** A name without its extension. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)\.\w{1,8}$/, "");
}
