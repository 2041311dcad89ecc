import type { Start } from "@pelman/grader/wasm";

/** Pyodide's files, and the script that a realm runs. */
export type Files = Readonly<
  Record<"loader" | "glue" | "binary" | "library" | "packages" | "realm", ArrayBuffer>
>;

/** From the page to the frame, once. The port for `Request`s comes with it. */
export interface Supplies {
  readonly files: Files;
  /** Python's memory, if an earlier visit kept it. */
  readonly snapshot: Uint8Array | undefined;
}

/** The frame's answer: it is ready, with the snapshot if it had to take one, or it cannot be. */
export type Readiness = { readonly snapshot?: Uint8Array } | { readonly failure: string };

/** From the grader to the frame. An `open` comes with the port on which the realm is to talk. */
export type Request =
  | { readonly kind: "open"; readonly id: number; readonly hashSeed: number | undefined }
  | { readonly kind: "end"; readonly id: number };

/** From the frame to the grader, when a realm could not be started. */
export interface Failure {
  readonly id: number;
  readonly failure: string;
}

/** From the frame to a realm, before its port. Without `start`, it only answers with a snapshot. */
export interface Task {
  readonly files: Omit<Files, "binary" | "realm">;
  readonly binary: WebAssembly.Module;
  readonly start?: Start;
}
