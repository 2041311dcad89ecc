import { beforeEach, describe, expect, test } from "vitest";
import { install, lastReply, needs, processesWith, source, WAYS } from "../../testing/programs.ts";

const TAG = `${60 + Math.random()}`;

/** Each appetite is bounded, so that a broken limit harms nothing. It then waits to be ended. */
const GLUTTON = source(`
import os, shutil
wish = input("? ")
if wish == "processes":
    sleep = shutil.which("sleep")
    try:
        for _ in range(400): os.posix_spawn(sleep, ["sleep", "${TAG}"], {})
    except OSError: pass
if wish == "disk":
    for number in range(20): open(os.path.expanduser(f"~/{number}"), "wb").write(bytes(2**23))
if wish != "nothing":
    while True: pass`);

describe.runIf(process.platform === "linux").for(WAYS)("a game $way", (options) => {
  beforeEach((context) => {
    needs(context, "Python");
    if (options.sandbox === "require") needs(context, "bubblewrap");
  });

  test("that takes too many processes or too much disk ends, and the next runs", async () => {
    const { run } = await install(options, GLUTTON);
    const end = async (wish: string) => (await run([wish])).at(-1)?.state;
    expect(await end("processes")).toMatchObject({ crash: { error: "TooManyProcesses" } });
    expect(await end("disk")).toMatchObject({ crash: { error: "DiskFull" } });
    expect(await end("nothing")).toEqual({ kind: "exited", status: 0 });
    expect(processesWith(TAG)).toEqual([]);
  });
});

describe.runIf(process.platform === "linux")("a command", () => {
  test("answers for its orphans, with no sandbox to hold them", async () => {
    const run = `for i in $(seq 400); do (sleep ${TAG} &); done; while :; do :; done`;
    expect((await lastReply({ run, sandbox: "off" }, { files: [] })).state).toMatchObject({
      crash: { error: "TooManyProcesses" },
    });
    await expect.poll(() => processesWith(TAG)).toEqual([]);
  });

  test("may set memory aside, as a JVM does, but not use it", async (context) => {
    needs(context, "Python");
    const program = source(`
import mmap
heap = mmap.mmap(-1, 700 * 2**20, mmap.MAP_PRIVATE)
input("Use it? ")
for page in range(0, len(heap), 4096): heap[page] = 1
while True: pass`);
    const replies = await (await install({ run: "python3 {}" }, program)).run(["yes"]);
    expect(replies.map(({ state }) => state)).toMatchObject([
      { kind: "waiting" },
      { crash: { error: "MemoryError" } },
    ]);
  });
});
