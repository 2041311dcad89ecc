import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The repository's root, from the bundle's place in it. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The built command. */
export const PELMAN = join(ROOT, "dist/cli/pelman.cjs");

/** Milliseconds that some work takes. */
export function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The medians of two measurements, taken in turns so that a busy machine slows both alike. */
export function sideBySide(runs: number, a: () => number, b: () => number): [number, number] {
  const pairs = Array.from({ length: runs }, () => [a(), b()] as const);
  return [median(pairs.map((pair) => pair[0])), median(pairs.map((pair) => pair[1]))];
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}

/** Runs a program and gives its stdout. A run that fails must not pass for a quick one. */
export function run(
  command: string,
  args: readonly string[],
  {
    status = 0,
    saying = "",
    ...options
  }: SpawnSyncOptions & { status?: number | readonly number[]; saying?: string } = {},
): string {
  // Extra certificates add tens of milliseconds to every start of Node, and would flatter a ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...options.env };
  const result = spawnSync(command, args, { maxBuffer: 2 ** 28, ...options, env });
  const said = saying === "" || `${result.stdout}${result.stderr}`.includes(saying);
  if ([status].flat().includes(result.status ?? -1) && said) return String(result.stdout);
  const cause = result.error?.message ?? result.stderr;
  throw new Error(`${command} ${args.join(" ")} ended with status ${result.status}: ${cause}`);
}

/** Milliseconds that Node takes to run with these arguments. */
export function timeNode(args: readonly string[], options?: Parameters<typeof run>[2]): number {
  return time(() => run(process.execPath, args, options));
}

/** Runs Python source, with whichever name Python has here, and gives its stdout. */
export function python(source: string): string {
  return run(process.platform === "win32" ? "py" : "python3", ["-c", source]);
}
