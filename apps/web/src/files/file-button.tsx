import type { JSX } from "solid-js";
import { Icon, type IconName } from "../ui/icon.tsx";
import { takeFiles } from "./reading.ts";

interface FilesButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly folder?: boolean;
  /** The types to offer, as an input takes them. */
  readonly accept?: string;
  readonly icon?: IconName;
  /** More classes for the button. */
  readonly class?: string;
  /** Given at least one file. */
  readonly onFiles: (files: File[]) => void;
}

/** A button that asks for files, or for all that is in a folder. */
export function FilesButton(props: FilesButtonProps): JSX.Element {
  return (
    <label class={`button file-button ${props.class ?? ""}`} title={props.label}>
      <Icon name={props.icon ?? (props.folder ? "folder" : "upload")} />
      <span class="label">{props.label}</span>
      <input
        type="file"
        class="visually-hidden"
        multiple={props.multiple}
        accept={props.accept}
        aria-label={props.label}
        ref={(input) => input.toggleAttribute("webkitdirectory", props.folder ?? false)}
        onChange={(event) => {
          const files = takeFiles(event.currentTarget);
          if (files.length > 0) props.onFiles(files);
        }}
      />
    </label>
  );
}

/** A button that asks for one file. */
export function FileButton(props: { label: string; onFile: (file: File) => void }): JSX.Element {
  return <FilesButton label={props.label} onFiles={([file]) => props.onFile(file as File)} />;
}
