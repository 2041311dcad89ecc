import type { ProgramFile } from "../../contract.ts";
import type { SessionOptions } from "../session.ts";

/** What a realm is told. The first order installs a program; each game then begins with `play`. */
export type Order =
  | {
      readonly kind: "install";
      readonly files: readonly ProgramFile[];
      /** The path of the file to start. */
      readonly entry: string;
    }
  | ({ readonly kind: "play" } & Omit<SessionOptions, "timeout" | "hashSeed">)
  | { readonly kind: "type"; readonly line: string }
  | { readonly kind: "stop" };

/**
 * Somewhere that Pyodide runs one student's program and nothing else: a worker or a process. The
 * program can take it over, so nothing that comes from it is trusted.
 */
export interface Realm {
  send(order: Order): void;
  /** Ends it, whatever it is doing. */
  end(): Promise<void>;
}

/**
 * Starts a realm. Its messages go to `hear`, and each should be a list of one or two events. Only
 * one with a `hashSeed` starts from nothing.
 */
export type RealmOpener = (hear: (message: unknown) => void, hashSeed?: number) => Realm;
