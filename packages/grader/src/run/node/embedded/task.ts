/** The descriptor on which a realm's process takes its orders. */
export const ORDERS = 3;

/** What a realm's process is started for. */
export interface Task {
  /** The folder of Pyodide's files. */
  readonly pyodide: string;
  /** The file of Python's memory. */
  readonly snapshot: string;
  /** How it is to wait for lines. Without this, it only writes the snapshot. */
  readonly waits?: "blocking" | "never";
  readonly hashSeed?: number;
}
