import type { FiledFinding, Judgement, Rubric } from "@pelman/gradebook";
import type { GameName } from "@pelman/verifier";

/** A file that the teacher chose, with the folders that it lay in. */
export interface Chosen {
  readonly path: string;
  readonly file: File;
}

/** What the page asks of the worker. */
export type Request =
  | { readonly kind: "grade"; readonly files: readonly Chosen[]; readonly game: GameName }
  | { readonly kind: "open"; readonly student: number; readonly finding: FiledFinding }
  | { readonly kind: "download"; readonly format: "csv" | "html"; readonly rubric: Rubric };

/** What the worker tells the page. */
export type Reply =
  /** The next judgements, in the roster's order. */
  | { readonly kind: "judged"; readonly judgements: readonly Judgement[]; readonly total: number }
  | { readonly kind: "recording"; readonly finding: FiledFinding; readonly recording: Evidence }
  | { readonly kind: "file"; readonly name: string; readonly text: string; readonly type: string };

/** A recording, with all that it was read with. */
export interface Evidence {
  readonly bytes: Uint8Array;
  readonly game: GameName;
  readonly input?: string;
  readonly symbolFiles: ReadonlyMap<string, Uint8Array | undefined>;
}
