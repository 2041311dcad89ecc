import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import {
  install,
  lastReply,
  needs,
  processesWith,
  scratch,
  solution,
  source,
} from "../../testing/programs.ts";
import { openHost } from "./host.ts";

beforeEach((context) => needs(context, "Python"));
afterEach(() => void vi.unstubAllEnvs());

describe.for([
  { way: "forked in the sandbox", sandbox: "require", fork: true },
  { way: "forked with no sandbox", sandbox: "off", fork: true },
  { way: "started for each game", sandbox: "off", fork: false },
] as const)("a Python program $way", (options) => {
  beforeEach((context) => void (options.sandbox === "require" && needs(context, "bubblewrap")));

  test("has its output split at each read, however it reads, and starts afresh", async () => {
    const { run } = await install(
      options,
      source(`
import os, sys, time
os.runs = getattr(os, "runs", 0) + 1
print(__name__, os.runs, input("é? "))
time.sleep(1000)
os.system("pause")
print(sys.stdin.readline().upper(), end="", file=sys.stderr)
print(next(open(0)), end="")`),
    );
    for (let game = 0; game < 2; game++) {
      const replies = await run(["🐸", "b", "c"]);
      expect(replies.map(({ output, state }) => [output, state.kind])).toEqual([
        ["é? ", "waiting"],
        ["__main__ 1 🐸\n", "waiting"],
        ["B\n", "waiting"],
        ["c\n", "exited"],
      ]);
    }
  });

  test("that crashes is quoted at its own line, not a library's", async () => {
    const reply = await lastReply(options, source("import random\nrandom.choice([])"));
    expect(reply?.state).toMatchObject({
      crash: {
        error: "IndexError",
        place: { file: "game.py", line: 2, source: "random.choice([])" },
      },
    });
  });

  test("that hangs or floods is stopped, and the next game runs", async () => {
    const { run } = await install(
      options,
      source(
        `order = input()\nwhile order != "end":\n    if order == "flood": print("\\0x" * 999)`,
      ),
    );
    expect((await run(["spin"], 300)).at(-1)?.state.kind).toBe("hung");
    expect((await run(["flood"])).at(-1)?.state.kind).toBe("flooded");
    expect((await run(["end"])).at(-1)).toEqual({
      output: "",
      state: { kind: "exited", status: 0 },
    });
  });

  test("may write up to the limit on output, and no more", async () => {
    const { run } = await install(options, source(`print(end="x" * int(input()))`));
    expect((await run([String(2 ** 20)])).at(-1)?.state.kind).toBe("exited");
    expect((await run([String(2 ** 20 + 1)])).at(-1)?.state.kind).toBe("flooded");
  });

  test.runIf(process.platform === "linux")("runs out of memory at the limit", async () => {
    const reply = await lastReply(options, solution("hostile/eats_memory.py"), ["1"]);
    expect(reply?.state).toMatchObject({ crash: { error: "MemoryError", place: { line: 5 } } });
  });

  test.runIf(process.platform === "linux")("leaves no process behind its game", async () => {
    const tag = randomUUID();
    const { run } = await install(
      options,
      source(`
import subprocess
for apart in (False, True):
    subprocess.run(["sh", "-c", "(sleep 60; : ${tag}) &"], start_new_session=apart)
print("started")
input()`),
    );
    expect((await run())[0]?.output).toBe("started\n");
    await expect.poll(() => processesWith(tag)).toEqual([]);
  });

  test("cannot pass its text for an event, and inherits no variable", async () => {
    vi.stubEnv("COURSE_TOKEN", "hunter2");
    const reply = await lastReply(options, solution("hostile/forges.py"));
    expect(reply?.state.kind).toBe("exited");
    expect(reply?.output).toMatch(/^\0.*"waiting".*PYTHONHASHSEED.*you win!\n$/s);
    expect(reply?.output).not.toContain("hunter2");
  });

  test("works in a copy that is then removed", async () => {
    const { run, close } = await install(options, source("import os\nprint(end=os.getcwd())"));
    const folder = (await run())[0]?.output as string;
    expect(existsSync(join(folder, "game.py"))).toBe(true);
    await close();
    expect(existsSync(folder)).toBe(false);
  });
});

test.runIf(process.platform !== "win32")("a launcher that is killed starts again", async () => {
  const program = source(`import os\nif input() == "kill": os.kill(os.getppid(), 9); input()`);
  const { run } = await install({ sandbox: "off" }, program);
  await run(["kill"]);
  expect((await run(["live"])).at(-1)?.state.kind).toBe("exited");
});

describe("the sandbox", () => {
  test.for([
    ["require", "denied denied denied"],
    ["off", "done done done"],
  ] as const)("%s: reading, writing and connecting are %s", async ([sandbox, outcome], context) => {
    needs(context, "bubblewrap");
    const key = join(scratch(), "key.txt");
    writeFileSync(key, "the answers");
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const program = source(`
import socket
def attempt(action):
    try: action()
    except OSError: return "denied"
    return "done"
print(attempt(lambda: open("${key}")), attempt(lambda: open("${key}.new", "w")),
      attempt(lambda: socket.create_connection(("127.0.0.1", ${(server.address() as AddressInfo).port}))))`);
    expect((await lastReply({ sandbox }, program))?.output).toBe(`${outcome}\n`);
  });

  test("where it is missing, auto says so and require refuses", async () => {
    vi.stubEnv("PATH", scratch());
    const onNote = vi.fn();
    expect(unwrap(await openHost({ run: "game", onNote })).sandboxed).toBe(false);
    expect(onNote).toHaveBeenCalledExactlyOnceWith(
      expect.stringMatching(/^No sandbox, since bubblewrap/),
    );
    expect(await openHost({ run: "game", sandbox: "require" })).toMatchObject({
      problem: { code: "no-sandbox" },
    });
  });

  test("shows a command its own files, through a link, and not the class", async (context) => {
    needs(context, "bubblewrap");
    const root = scratch();
    for (const folder of ["bin", "tool", "class"]) mkdirSync(join(root, folder));
    writeFileSync(join(root, "class/ada.py"), "secret");
    writeFileSync(join(root, "class/wrapper.txt"), "named ");
    writeFileSync(join(root, "tool/part"), "beside ");
    const script = `#!/bin/sh\ncat "$1" ${root}/tool/part ${root}/class/ada.py 2>/dev/null`;
    writeFileSync(join(root, "tool/main"), script, { mode: 0o755 });
    symlinkSync("../tool/main", join(root, "bin/game"));
    vi.stubEnv("PATH", `${join(root, "bin")}:${process.env.PATH}`);
    const run = `game ${root}/class/wrapper.txt`;
    const options = { run, sandbox: "require", graded: [join(root, "class")] } as const;
    expect((await lastReply(options, { files: [] }))?.output).toBe("named beside ");
  });
});

test("a Python that was chosen and does not run is an error, not a reason to use another", async () => {
  vi.stubEnv("PELMAN_PYTHON", join(scratch(), "python"));
  expect(await openHost({})).toMatchObject({
    problem: { code: "no-python", message: expect.stringContaining("PELMAN_PYTHON names") },
  });
});
