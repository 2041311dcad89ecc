/** A file that the teacher chose, with the folders that it lay in. An empty folder has no file. */
export interface Chosen {
  readonly path: string;
  readonly file?: File;
}

/** The files from an input, which may have been a folder's. */
export function chosenFrom(files: readonly File[]): Chosen[] {
  return files.map((file) => ({ file, path: file.webkitRelativePath || file.name }));
}

/** All that lies in the files and folders that were dropped. */
export async function chosenIn(entries: readonly FileSystemEntry[]): Promise<Chosen[]> {
  return (await Promise.all(entries.map(walk))).flat();
}

async function walk(entry: FileSystemEntry): Promise<Chosen[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path, file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const inside: FileSystemEntry[] = [];
  // A reader gives about a hundred entries at a time, and then none.
  for (let known = -1; known < inside.length; ) {
    known = inside.length;
    inside.push(...(await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))));
  }
  return inside.length > 0 ? chosenIn(inside) : [{ path }];
}
