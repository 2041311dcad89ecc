import { existsSync, realpathSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { serialize } from "node:v8";
import { fail, ok, type Result } from "@pelman/core";
import type { GraderOptions } from "../../../contract.ts";
import type { Host } from "../../host.ts";
import { PROGRAM_LIMITS } from "../../session.ts";
import { PYODIDE } from "../../wasm/distribution.ts";
import { wasmHost } from "../../wasm/host.ts";
import type { Realm } from "../../wasm/realm.ts";
import { attempt } from "../attempt.ts";
import { Child, decode, type Launcher } from "../child.ts";
import { contain } from "../containment.ts";
import { removeAbandoned } from "../folders.ts";
import { softwareIn } from "../sandbox.ts";
import { watch } from "../watchdog.ts";
import { Workspace } from "../workspace.ts";
import { ORDERS, type Task } from "./task.ts";

/** Python's own limit on memory comes first. This one is for a program that reaches Node. */
const LIMITS = { ...PROGRAM_LIMITS, memoryBytes: 3 * PROGRAM_LIMITS.memoryBytes };

const NOT_SHIPPED =
  "Grading a program takes Python 3.8 or later, and this one-file Pelman has none of its own. " +
  "Install it from python.org, set PELMAN_PYTHON to its path, or use the whole package.";

/**
 * Runs programs in Pyodide, in child processes of Node. `folder` is that of the command's built
 * files, or the library's. Python is started once, and every program begins from a snapshot of its memory.
 */
export async function openEmbeddedHost(
  options: GraderOptions,
  folder: string | undefined = import.meta.dirname,
  waits: Task["waits"] = "blocking",
): Promise<Result<Host>> {
  if (folder === undefined) return fail("no-python", NOT_SHIPPED);
  const script = join(folder, "../cli/realm.cjs");
  const pyodide = join(folder, "../web", PYODIDE.folder);

  removeAbandoned();
  const cradle = new Workspace([], "");
  const snapshot = join(cradle.home, "snapshot");
  const node = realpathSync(process.execPath);
  const readable = [...softwareIn(dirname(dirname(node))), node, script, pyodide, snapshot];
  const contained = await contain(options, { readable, trial: [node, "--version"] });
  if (!contained.ok) return contained;
  const { launch, sandboxed } = contained.value;
  const argvFor = (task: Pick<Task, "waits" | "hashSeed">): string[] => [
    ...[node, script],
    JSON.stringify({ pyodide, snapshot, ...task }),
  ];

  // No student's code runs in this one.
  const maker = new Child({ argv: argvFor({}), workspace: cradle, env: {}, sandboxed: false });
  while (!maker.ending && (await maker.stirs(5 * PROGRAM_LIMITS.startUp)));
  const said = decode(maker.unread).trim().slice(-300);
  await maker.stop();
  if (!existsSync(snapshot)) return fail("no-python", `Pelman's own Python did not start: ${said}`);

  return ok(
    wasmHost((hear, hashSeed) => openRealm(launch, argvFor({ waits, hashSeed }), hear), {
      sandboxed,
      cores: availableParallelism(),
    }),
  );
}

function openRealm(launch: Launcher, argv: string[], hear: (message: unknown) => void): Realm {
  const workspace = new Workspace([], "");
  const launched = launch(argv, workspace, {});
  workspace.restore([]);
  const child = new Child(launched, ORDERS + 1);
  const unwatch = watch(child, workspace, LIMITS);
  const listening = listen(child, hear);
  return {
    send: (order) => child.send(serialize(order).toString("base64"), ORDERS),
    async end() {
      unwatch();
      child.abort({ error: "Killed", message: "" });
      await listening;
      await child.stop();
      workspace.remove();
    },
  };
}

/** Passes on each line of JSON that the process writes, and then its end. */
async function listen(child: Child, hear: (message: unknown) => void): Promise<void> {
  while (!child.ending) {
    await child.stirs(PROGRAM_LIMITS.startUp);
    const lines = child.unread.split("\n");
    child.unread = lines.pop() ?? "";
    for (const line of lines) hear(attempt(() => JSON.parse(decode(line))));
  }
  const { ending } = child;
  const cause = ending.kind === "crashed" ? ending.crash.message || ending.crash.error : "it ended";
  hear([["broke", cause]]);
}
