import "./file-drop.css";
import type { JSX } from "solid-js";
import { Icon } from "../ui/icon.tsx";
import { acceptDrops, dragging } from "./drops.ts";
import { takeFiles } from "./reading.ts";

interface FileDropProps {
  readonly title: string;
  readonly hint: string;
  readonly multiple?: boolean;
  /** One line high, for when there are results to show below it. */
  readonly compact?: boolean;
  /** Whether what is dropped goes to the screen that it is for, which may be another. */
  readonly routed?: boolean;
  readonly onFiles: (files: File[], entries?: FileSystemEntry[]) => void;
}

/** A place to choose files, which also takes those dropped anywhere on the page. */
export function FileDrop(props: FileDropProps): JSX.Element {
  if (!props.routed) acceptDrops((files, entries) => props.onFiles(files, entries));
  const choose = (input: HTMLInputElement): void => {
    const files = takeFiles(input);
    if (files.length > 0) props.onFiles(files);
  };
  return (
    <label class="file-drop" classList={{ compact: props.compact, dragging: dragging() }}>
      <span class="file-drop-icon">
        <Icon name="upload" />
      </span>
      <span>
        <strong>{props.title}</strong> <span class="muted">{props.hint}</span>
      </span>
      <input
        type="file"
        class="visually-hidden"
        multiple={props.multiple}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}
