import { createSignal, type JSX, Show } from "solid-js";
import { FilesButton } from "../../files/file-button.tsx";
import { Alert } from "../../ui/alert.tsx";
import type { OpenClass } from "../open-class.ts";
import type { Taker } from "../receiving.ts";

interface TakeButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly open: OpenClass;
  readonly take: Taker;
  /** Buttons to stand beside it. */
  readonly children?: JSX.Element;
}

/** A button that asks for a file of the teacher's own, and says what is wrong with it. */
export function TakeButton(props: TakeButtonProps): JSX.Element {
  const [problem, setProblem] = createSignal<string>();
  async function takeAll(files: File[]): Promise<void> {
    setProblem(undefined);
    for (const file of files) {
      const taken = await props.take(props.open, file);
      if (!taken.ok) setProblem(taken.problem.message);
    }
  }
  return (
    <>
      <div class="row">
        <FilesButton label={props.label} multiple={props.multiple} onFiles={takeAll} />
        {props.children}
      </div>
      <Show when={problem()}>
        <Alert onDismiss={() => setProblem(undefined)}>{problem()}</Alert>
      </Show>
    </>
  );
}
