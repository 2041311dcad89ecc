import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { createGrader } from "../../../grader.ts";
import { BUILT, edited, file, needs, scratch, source } from "../../../testing/programs.ts";
import type { Host } from "../../host.ts";
import { Obstacle, type Runner } from "../../session.ts";
import { openEmbeddedHost } from "./host.ts";

const EXITED = { kind: "exited", status: 0 };

const hosts: Record<string, Host> = {};
const runners: Record<string, Runner> = {};
beforeAll(async () => {
  const files = [file("a/game.py", ""), file("a/data.txt", "clean")];
  const open = async (waits: "blocking" | "never") => {
    hosts[waits] = unwrap(await openEmbeddedHost({}, BUILT, waits));
    runners[waits] = hosts[waits].install(files, "a/game.py");
  };
  await Promise.all([open("blocking"), open("never")]);
});
afterAll(() => Promise.all(Object.values(runners).map((runner) => runner.close())));

/** Plays each `text` as the entry file, in the realm that the games before it had. */
function player(waits: string) {
  async function play(text: string, lines: string[] = [], options = {}) {
    const files = [file("game.py", text)];
    const session = runners[waits].start({ timeout: 60_000, entropy: "", files, ...options });
    try {
      const replies = [await session.next()];
      for (const line of lines) replies.push(await session.next(line));
      return replies;
    } finally {
      await session.stop();
    }
  }
  const outputs = async (...game) => (await play(...game)).map(({ output }) => output);
  const end = async (...game) => (await play(...game)).at(-1).state;
  return { play, outputs, end };
}

describe.for(["blocking", "never"])("where Python's waiting is %s", (waits) => {
  const { play, outputs, end } = player(waits);

  test("a program answers a line at a time, with the random numbers of any Python", async () => {
    const text = "import random\nwhile True: print(input('é? ') * 2, random.random())";
    expect(await outputs(text, ["a", "ß"])).toEqual([
      "é? ",
      "aa 0.9602256525641875\né? ",
      expect.stringMatching(/^ßß 0\.\d+\né\? $/),
    ]);
  });

  test("a crash names the student's line", async () => {
    expect(await end("input()\n[][1]", [""])).toMatchObject({
      crash: { error: "IndexError", place: { file: "game.py", line: 2, source: "[][1]" } },
    });
  });

  test.for([
    "while True:\n    try: input()\n    except: pass",
    "def ask():\n    try: input()\n    except: ask()\n    finally: ask()\nask()",
  ])("a game that swallows every error can be stopped: %s", async (text) => {
    expect(await end(text, ["1", "2"])).toMatchObject({ kind: "waiting" });
    expect(await outputs("print('next')")).toEqual(["next\n"]);
  });

  test("nothing that a game changes reaches the next", async () => {
    await play(`
import builtins, os, random, string, sys
random.seed = string.digits = builtins.len = os.environ["HOME"] = "mine"
sys.setrecursionlimit(60)
kept = open("data.txt", "w")
kept.write("changed")
open("/tmp/left", "w").close()
sys.stdout.close()
os.close(1)`);
    const look = `
import os, random, string, sys
random.seed(1)
print(len(string.digits), os.environ["HOME"], sys.getrecursionlimit(), open("data.txt").read())
print(sorted(os.listdir()), os.listdir("/tmp"))`;
    expect(await outputs(look)).toEqual([
      "10 /tmp 1000 clean\n['data.txt', 'game.py'] ['pelman']\n",
    ]);
  });

  test("a program has its arguments, and its waits take no time", async () => {
    const text = `
import os, sys, time
time.sleep(1000)
os.system("")
os.system("cls")
print(sys.argv, end="")
os._exit(3)`;
    expect(await play(text, [], { args: ["4"] })).toEqual([
      { output: "\x1b[H\x1b[2J['game.py', '4']", state: EXITED },
    ]);
  });

  test("a program that seeds by the clock keeps its numbers from line to line", async () => {
    const text = "import time\nthen = time.time()\nwhile True: print(then); input()";
    expect(new Set(await outputs(text, ["", ""])).size).toBe(1);
  });
});

test("a program that is run again for each line, and differs, is not judged", async () => {
  const text = "import js\nwhile True: input(js.Math.random())";
  await expect(player("never").play(text, [""])).rejects.toThrow("the same lines in two ways");
});

describe("a program", () => {
  const { play, outputs, end } = player("blocking");

  test("that reaches Node is held by the sandbox", async (context) => {
    needs(context, "bubblewrap");
    const text = "import js, sys\nprint(js.require('fs').existsSync(sys.argv[1]))";
    const seen = async (path: string) => outputs(text, [], { args: [path] });
    expect([await seen(join(BUILT, "realm.cjs")), await seen(scratch())]).toEqual([
      ["True\n"],
      ["False\n"],
    ]);
  });

  test.for([
    ["imports numpy", "input()\nimport numpy"],
    ["starts a thread", "import threading\ntry: threading.Thread().start()\nexcept: pass"],
    ["starts another program", "import os\nos.system('ls')"],
    ["starts another program", "import subprocess\nsubprocess.run(['ls'])"],
  ])("that %s meets an obstacle, not a crash", async ([deed, text]) => {
    const error = await play(text, [""]).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Obstacle);
    expect(error.message).toContain(deed);
  });

  test.for([
    ["while True: pass", { kind: "hung" }, { timeout: 200 }],
    ["while True: print('x' * 999)", { kind: "flooded" }],
    ["a = []\nwhile True: a.append(bytes(2**26))", { crash: { error: "MemoryError" } }],
    ["while True: open('f', 'a').write('x' * 2**23)", { crash: { error: "DiskFull" } }],
  ])("like %s ends its game alone", async ([text, state, options]) => {
    expect(await end(text, [], options)).toMatchObject(state);
    expect(await end("pass")).toEqual(EXITED);
  });

  test("may hide the library's module with its own", async () => {
    const files = [
      file("game.py", "import random; print(random.mine)"),
      file("random.py", "mine = 1"),
    ];
    const own = hosts.blocking.install(files, "game.py");
    onTestFinished(own.close);
    expect((await own.start({ timeout: 60_000, entropy: "" }).next()).output).toBe("1\n");
  });

  test("is charged for its fault, and not for what this Python lacks", async () => {
    const grader = createGrader(hosts.blocking, { games: 1, timeout: 60, suspects: false });
    const faulty = await grader.grade(edited({ "random.seed(seed)": "random.seed(seed + 1)" }));
    expect(faulty.findings.map(({ rule }) => rule)).toEqual(["deal"]);
    expect(await grader.grade(source("import tkinter"))).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringContaining("imports tkinter"),
    });
  });
});
