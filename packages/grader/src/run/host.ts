import type { ProgramFile } from "../contract.ts";
import type { Runner } from "./session.ts";

/** What runs programs for a grader: this machine's processes, or anything that stands for them. */
export interface Host {
  /** What runs the programs: `Python 3.12.1`, or the command. */
  readonly runtime: string;
  readonly sandboxed: boolean;
  /** How many programs it can run at once without slowing them. */
  readonly cores: number;
  /** Copies a submission, or throws if that cannot be done. Closing the runner removes the copy. */
  install(files: readonly ProgramFile[], entry: string | undefined): Runner;
}
