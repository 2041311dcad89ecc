import type { JSX } from "solid-js";
import { takeFiles } from "./files.ts";
import { Icon } from "./icon.tsx";

interface FilesButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly folder?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** A button that asks for files, or for all that is in a folder. */
export function FilesButton(props: FilesButtonProps): JSX.Element {
  return (
    <label class="button file-button">
      <Icon name="upload" /> {props.label}
      <input
        type="file"
        class="visually-hidden"
        multiple={props.multiple}
        ref={(input) => input.toggleAttribute("webkitdirectory", props.folder ?? false)}
        onChange={(event) => props.onFiles(takeFiles(event.currentTarget))}
      />
    </label>
  );
}

/** A button that asks for one file. */
export function FileButton(props: { label: string; onFile: (file: File) => void }): JSX.Element {
  return <FilesButton label={props.label} onFiles={([file]) => file && props.onFile(file)} />;
}
