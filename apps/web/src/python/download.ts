import { PYODIDE } from "@pelman/grader/pyodide";
import type { Files } from "./messages.ts";
import { openStore } from "./store.ts";

/** The length of each of Pyodide's files, from the build. */
declare const PYODIDE_SIZES: Readonly<Record<Part, number>>;

type Part = keyof typeof PYODIDE.files;

/** Hears how many bytes have come, and how many there are. */
export type OnProgress = (loaded: number, total: number) => void;

/** Pyodide's files, from this site the first time and from the browser's own store afterwards. */
export async function downloadPyodide(onProgress: OnProgress): Promise<Pick<Files, Part>> {
  const store = await openStore("files", PYODIDE.version);
  const total = Object.values(PYODIDE_SIZES).reduce((sum, size) => sum + size);
  let loaded = 0;
  const count = (bytes: number): void => {
    loaded += bytes;
    onProgress(Math.min(loaded, total), total);
  };

  async function obtain([part, name]: [string, string]): Promise<[string, ArrayBuffer]> {
    const address = `./${PYODIDE.folder}/${name}?${PYODIDE.version}`;
    const size = PYODIDE_SIZES[part as Part];
    const kept = await store.get(address);
    if (kept?.byteLength === size) {
      count(size);
      return [part, kept];
    }
    const bytes = await download(address, count);
    // A network's sign-in page answers every address.
    if (bytes.byteLength !== size) throw new Error(`${name} came incomplete or changed`);
    await store.put(address, bytes);
    return [part, bytes];
  }
  const parts = await Promise.all(Object.entries(PYODIDE.files).map(obtain));
  return Object.fromEntries(parts) as Pick<Files, Part>;
}

/** The bytes at an address of this site. */
export async function download(
  address: string,
  count: (bytes: number) => void = () => {},
): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`the site answered ${response.status}`);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  return new Blob(chunks).arrayBuffer();
}
