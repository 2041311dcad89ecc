import { isClutter } from "@pelman/gradebook";

/** A file that was chosen or dropped, with the folders that it lay in. */
export interface Chosen {
  readonly path: string;
  readonly file: File;
}

/** A file, or a dropped folder that gave none: it is empty, or a tool's own and was not entered. */
export type Dropped = Chosen | { readonly path: string; readonly file?: undefined };

/** The files from an input, which may have asked for a folder. */
export function chosenAmong(files: readonly File[]): Chosen[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** The files that were dropped, and those in any folder that was. */
export async function chosenUnder(
  files: readonly File[],
  entries: readonly FileSystemEntry[],
): Promise<Dropped[]> {
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosenAmong(files);
  // A folder that cannot be walked is left as a file that cannot be read, which says so.
  return filesAt(entries).catch(() => chosenAmong(files));
}

async function filesAt(entries: readonly FileSystemEntry[]): Promise<Dropped[]> {
  const nested = entries.map(async (entry): Promise<Dropped[]> => {
    const path = entry.fullPath.slice(1);
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      return [{ path, file }];
    }
    const inside = isClutter(entry.name) ? [] : await listFolder(entry as FileSystemDirectoryEntry);
    return inside.length > 0 ? filesAt(inside) : [{ path }];
  });
  return (await Promise.all(nested)).flat();
}

/** A browser gives a folder's entries some at a time. */
async function listFolder(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return all;
    all.push(...some);
  }
}
