import { sep } from "node:path";
import type { Halt } from "@pelman/verifier";
import type { ProgramFile } from "../../../contract.ts";
import { BUILD_LIMITS, type Unbuilt, whyUnbuilt } from "../../build.ts";
import { Child, decode, type Launch } from "../child.ts";
import { watch } from "../watchdog.ts";

/**
 * Runs a build, and keeps what it makes for every game. `sources` are the submission's files, by
 * their paths from where the command runs.
 */
export async function build(
  launch: Launch,
  sources: readonly ProgramFile[],
): Promise<Unbuilt | undefined> {
  const { workspace } = launch;
  workspace.restore([]);
  const child = new Child(launch);
  child.endInput();
  const unwatch = watch(child, workspace, BUILD_LIMITS);
  const end = await endOf(child, performance.now() + BUILD_LIMITS.milliseconds);
  const output = decode(child.unread);
  unwatch();
  await child.stop();
  if (end.kind !== "exited" || end.status !== 0) {
    const plain = output.replaceAll(workspace.folder + sep, "").replaceAll(workspace.root, "");
    return whyUnbuilt(plain, end, sources);
  }
  if (workspace.adopt(BUILD_LIMITS.diskBytes)) return undefined;
  return { kind: "obstacle", reason: "The build makes more files than can be kept." };
}

async function endOf(child: Child, deadline: number): Promise<Halt> {
  for (;;) {
    if (child.ending) return child.ending;
    if (child.unread.length > BUILD_LIMITS.outputBytes) return { kind: "flooded" };
    if (performance.now() > deadline) return { kind: "hung" };
    await child.stirs(deadline - performance.now());
  }
}
