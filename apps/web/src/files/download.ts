import { formatTranscript, type Transcript } from "@pelman/core";

/** Long enough for any browser to have read the file. */
const KEEP_MS = 60_000;

/** Hands the player a file. */
export function download(name: string, content: string | Uint8Array, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** Hands the player a game, as a file that `pelman verify` takes. */
export function downloadTranscript(transcript: Transcript): void {
  const { rows, cols, seed } = transcript.setup;
  const name = `pelman-${rows}x${cols}-${seed.slice(0, 40).replace(/[^\p{L}\p{N}-]+/gu, "_")}`;
  download(`${name}.jsonl`, formatTranscript(transcript), "application/jsonl");
}
