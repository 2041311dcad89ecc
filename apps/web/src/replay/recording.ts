import { LIMITS } from "@pelman/core";
import type { Finding, VerifyOptions } from "@pelman/verifier";
import { createSignal } from "solid-js";
import { notify } from "../notices.ts";
import { navigate } from "../route.ts";
import { readFile } from "../ui/files.ts";

/** A transcript or a log for the replay screen. */
export interface Recording {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly options?: VerifyOptions;
  /** The game and the frame to open on. */
  readonly at?: Finding["at"];
  /** The screen to offer a way back to. */
  readonly from?: { readonly href: string; readonly label: string };
}

const [current, setCurrent] = createSignal<Recording>();

/** The recording at `#/replay/file`. It is in no storage, so a reload forgets it. */
export const openedRecording = current;

/** Goes to the replay screen with a recording. */
export function showRecording(recording: Recording): void {
  setCurrent(recording);
  navigate("#/replay/file");
}

/** Goes to the replay screen with a file that the player chose or dropped. */
export async function openFile(file: File): Promise<void> {
  const bytes = await readFile(file, LIMITS.transcriptBytes);
  if (bytes.ok) showRecording({ name: file.name, bytes: bytes.value });
  else notify(bytes.problem.message);
}
