import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { beforeEach, describe, expect, test } from "vitest";
import type { ProgramFile } from "../../../contract.ts";
import { file, install, lastReply, needs, scratch, source } from "../../../testing/programs.ts";
import { findPython } from "./find.ts";

const NAMES = "signal json select random bisect ctypes struct resource traceback warnings re";

const encoded = (text: string, encoding: BufferEncoding) => ({
  path: "game.py",
  bytes: Buffer.from(text, encoding),
});

/** Programs by what is odd about them. The first file is the one to run. */
const PROGRAMS: Record<string, ProgramFile[]> = {
  "modules named as the library's": [
    file("game.py", NAMES.replace(/(\w+) ?/g, 'import $1; print(hasattr($1, "mine"))\n')),
    ...NAMES.split(" ").map((name) => file(`${name}.py`, "mine = 1")),
  ],
  "a module that the library itself imports": [
    file("game.py", "import json\nprint(json.dumps(1))"),
    file("re.py", ""),
  ],
  "the name random.py": [file("random.py", "import random\nrandom.seed(1)\nprint('seeded')")],
  "a look at what is loaded": [
    file("game.py", "import sys\nprint(sorted({'ctypes', 'gc', 'select'} & set(sys.modules)))"),
  ],
  "input() kept in a class, and misused": [
    file("game.py", "class Ui: ask = input\nUi().ask('a', 'b')"),
  ],
  "a cp1252 comment": [encoded("print(1)\n# caf\xe9\n", "latin1")],
  "a declared encoding": [encoded("# coding: cp1252\nprint('caf\xe9')\n", "latin1")],
  "a UTF-8 byte order mark": [encoded("\ufeffprint('é')\n", "utf8")],
  "UTF-16": [encoded("\ufeffprint(1)\n", "utf16le")],
};

beforeEach((context) => needs(context, "Python"));

describe.for([{ fork: true }, { fork: false }])("with fork $fork", (options) => {
  test.for(Object.entries(PROGRAMS))("%s does as under plain Python", async ([, files]) => {
    const [cwd, entry] = [scratch(), files[0]?.path as string];
    for (const { path, bytes } of files) writeFileSync(join(cwd, path), bytes);
    const { executable } = unwrap(await findPython());
    const env = { HOME: cwd, PYTHONUTF8: "1", SystemRoot: process.env.SystemRoot };
    const plain = spawnSync(executable, [entry], { cwd, env, encoding: "utf8" });

    const { output, state } = await lastReply({ ...options, sandbox: "off" }, { files, entry });
    expect(output).toBe(plain.stdout.replaceAll("\r", ""));
    expect(state.kind).toBe(plain.status === 0 ? "exited" : "crashed");
    if (state.kind !== "crashed") return;
    // Some versions word a clash of names by the folder that Python was started from.
    const words = /no attribute '\w+'/.exec(state.crash.message)?.[0] ?? state.crash.message;
    expect(plain.stderr).toContain(`${state.crash.error}: `);
    expect(plain.stderr).toContain(words.slice(0, 40));
  });

  test.for([[[]], [[file("bisect.py", "def bisect(): pass")]]])(
    "an unseeded program draws the same numbers each time",
    async ([others]) => {
      const files = [file("game.py", "import random\nprint(random.random())"), ...others];
      const { run } = await install(options, { files, entry: "game.py" });
      expect(await run()).toEqual([
        { output: "0.9602256525641875\n", state: { kind: "exited", status: 0 } },
      ]);
    },
  );

  test("a script runs in the entry file's place", async () => {
    const { runner } = await install(options, source("print('entry')"));
    const script = "import sys; print(open(sys.argv[0]).read(), sys.argv[1:])";
    const session = runner.start({ timeout: 20_000, entropy: "", script, args: [""] });
    expect((await session.next()).output).toBe("print('entry') ['']\n");
    await session.stop();
  });

  test("getpass reads as input does", async () => {
    const program = source("from getpass import getpass\nprint(getpass('Seed: '), getpass())");
    const replies = await (await install(options, program)).run(["1", "2"]);
    expect(replies.map(({ output }) => output)).toEqual(["Seed: ", "Password: ", "1 2\n"]);
  });

  test.for([
    "from time import sleep; sleep(1000)",
    "end = time.time() + 100\nwhile time.time() < end: pass",
    "end = time.monotonic() + 1000\nwhile time.monotonic() < end: time.sleep(1)",
    "thread = threading.Thread(target=time.sleep, args=[1000]); thread.start(); thread.join()",
    "subprocess.check_call('sleep 1000', shell=True); os.system('pause>nul')",
    "assert os.get_terminal_size().columns == 80",
  ])("this takes no time and shows nothing: %s", async (text) => {
    const program = source(`import os, subprocess, threading, time\n${text}`);
    expect(await lastReply(options, program)).toEqual({
      output: "",
      state: { kind: "exited", status: 0 },
    });
  });

  test.for([
    "os.system('cls')",
    "subprocess.call('clear')",
    "subprocess.run(['cmd', '/c', 'cls'], check=True)",
  ])("this clears the screen: %s", async (text) => {
    const program = source(`import os, subprocess\nprint(end="a")\n${text}\nprint(end="b")`);
    expect((await lastReply(options, program)).output).toBe("a\x1b[H\x1b[2Jb");
  });

  test("a thread that times the player is not hurried", async () => {
    const program = source(`
import threading, time
clock = threading.Thread(target=time.sleep, args=[1000], daemon=True)
clock.start()
input()
print(clock.is_alive())`);
    expect((await lastReply(options, program, [""])).output).toBe("True\n");
  });

  test.for([
    [`read -p "Go on? " key`, "Go on? "],
    [`bash -c 'read -rsn 1 -p "Any key"'`, "Any key"],
    ["read key", ""],
  ])("the shell's %s waits for a line", async ([command, prompt]) => {
    const program = source(`import os\nos.system(${JSON.stringify(command)})\nprint(input())`);
    const replies = await (await install(options, program)).run(["", "next"]);
    expect(replies.map(({ output }) => output)).toEqual([prompt, "", "next\n"]);
  });

  test("questions that share a helper differ, and one asked again does not", async () => {
    const program = source(`
def ask():
    return input("> ") or ask()
while True:
    ask()
    ask()`);
    const replies = await (await install(options, program)).run(["", "a", "b"]);
    const [first, again, second, third] = replies.map(({ state }) => state);
    expect([again, third]).toEqual([first, first]);
    expect(second).not.toEqual(first);
  });

  test("a file that cannot be opened is named", async () => {
    const reply = await lastReply(options, source(String.raw`open(r"C:\Users\x\my.sym")`));
    expect(reply.state).toMatchObject({ crash: { missing: String.raw`C:\Users\x\my.sym` } });
  });

  test.runIf(process.platform !== "win32")("a program that a signal ends has crashed", async () => {
    const reply = await lastReply(options, source("import os\nos.abort()"));
    expect(reply.state).toMatchObject({ crash: { error: "Killed" } });
  });

  test("a program may rewrap its output", async () => {
    const rewrap = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\ninput('a')";
    expect(await lastReply(options, source(rewrap))).toMatchObject({
      output: "a",
      state: { kind: "waiting" },
    });
  });
});

test.runIf(process.platform === "linux")("a game cannot kill the next one", async (context) => {
  needs(context, "bubblewrap");
  // Only the sandbox's own processes can be named in it.
  const program = source(`
import os
if input() == "kill":
    while len(others := open("/proc/1/task/1/children").read().split()) < 2: pass
    spare = max(map(int, others))
    os.kill(spare, 9)
    while ") Z" not in open(f"/proc/{spare}/stat").read(): pass`);
  const { run } = await install({ sandbox: "require" }, program);
  for (const line of ["kill", "live"]) {
    expect((await run([line])).at(-1)?.state).toEqual({ kind: "exited", status: 0 });
  }
});
