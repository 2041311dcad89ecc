import type { JSX } from "solid-js";
import { takeFiles } from "./files.ts";
import { Icon } from "./icon.tsx";

/** A button that asks for one file. */
export function FileButton(props: { label: string; onFile: (file: File) => void }): JSX.Element {
  const choose = (input: HTMLInputElement): void => {
    const [file] = takeFiles(input);
    if (file) props.onFile(file);
  };
  return (
    <label class="button file-button">
      <Icon name="upload" /> {props.label}
      <input
        type="file"
        class="visually-hidden"
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}
