import { openFiles } from "../replay/recording.ts";
import { inMenu, navigate, route } from "../route.ts";
import { dropOn } from "./drops.ts";
import { type FileKind, HEAD_BYTES, kindOfFile } from "./kinds.ts";

/** Sends all the files of a drop to the screen that they are for; if that is unclear, the likeliest. */
export async function sendOn(files: File[], entries: FileSystemEntry[]): Promise<void> {
  const kinds = await Promise.all(files.map(kindOf));
  const here = inMenu() ? "menu" : route().screen;
  if (kinds.includes("program")) return dropOn("#/check", files, entries);
  // A log brings its symbol file and its input with it, and a list its pictures.
  if (kinds.includes("recording")) return openFiles(files);
  if (
    kinds.includes("deck") ||
    entries.some(({ isDirectory }) => isDirectory) ||
    here === "decks"
  ) {
    return (await import("../decks/receiving.ts")).receiveDeck(files, entries);
  }
  const areSymbols = here !== "replay" && kinds.every((kind) => kind === "symbols");
  if (here !== "menu" && !areSymbols) return openFiles(files);
  await (await import("../menu/desk.ts")).takeSymbolFiles(files);
  navigate("#/menu");
}

/** The screen that gets a file which cannot be read says so. */
async function kindOf(file: File): Promise<FileKind> {
  const head = await file
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return kindOfFile(file.name, new Uint8Array(head));
}
