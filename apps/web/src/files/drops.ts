import { createSignal, onCleanup, onMount } from "solid-js";
import { navigate, route } from "../route.ts";

/** A dropped folder is among the files, but only its entry leads to what is in it. */
type Receiver = (files: File[], entries: FileSystemEntry[]) => void;

const receivers: Receiver[] = [];
let onItsWay: { readonly hash: string; readonly drop: Parameters<Receiver> } | undefined;
const [over, setOver] = createSignal(false);

/** Whether files are being dragged over the page. */
export const dragging = over;

/** Takes files dropped anywhere on the page, while the calling component is the newest to ask. */
export function acceptDrops(receiver: Receiver): void {
  receivers.push(receiver);
  onCleanup(() => receivers.splice(receivers.indexOf(receiver), 1));
  onMount(() => {
    if (onItsWay?.hash === location.hash) receiver(...onItsWay.drop);
    onItsWay = undefined;
  });
}

/** Goes to a screen that takes drops, as if these files had been dropped there. */
export function dropOn(hash: string, ...drop: Parameters<Receiver>): void {
  onItsWay = { hash, drop };
  navigate(hash);
}

// Left to itself, a browser leaves the page to show a dropped file.
addEventListener("dragover", (event) => {
  if (setOver(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || setOver(false));
addEventListener("drop", (event) => {
  setOver(false);
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  const items = [...(event.dataTransfer?.items ?? [])];
  // The first receiver is the app's own, which knows the way to Decks.
  const receiver = receivers.at(hasStrayed(files) ? 0 : -1);
  receiver?.(
    files,
    items.flatMap((item) => item.webkitGetAsEntry() ?? []),
  );
});

/** Check and Grade take any file for a student's, but a deck is nobody's program. */
function hasStrayed(files: readonly File[]): boolean {
  const areDecks = files.every(({ name }) => /\.(deck|h5p)$/i.test(name));
  return areDecks && ["check", "grade"].includes(route().screen);
}
