import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { file, install, needs, scratch, WAYS } from "../../testing/programs.ts";
import { Workspace } from "./workspace.ts";

/** Lists all that it can see, then does as it is told. */
const MEDDLER = `
import os, shutil, tempfile
home = os.path.expanduser("~")
for top in ("..", home, tempfile.gettempdir()):
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("pelman-"))
        print(os.path.relpath(folder, top), oct(os.stat(folder).st_mode))
        for name in sorted(set(names) - {"game.py"}):
            print(name, open(os.path.join(folder, name)).read())
exec(input("? "))`;

const PROGRAM = {
  entry: "src/game.py",
  files: [file("src/game.py", MEDDLER), file("src/data/a.txt", "one"), file("src/b.txt", "two")],
};

describe.runIf(process.platform === "linux").for(WAYS)("a game $way", (options) => {
  beforeEach((context) => {
    needs(context, "Python");
    if (options.sandbox === "require") needs(context, "bubblewrap");
  });

  test("starts from clean files, whatever the last one did", async () => {
    const outside = scratch();
    writeFileSync(join(outside, "a.txt"), "the teacher's");
    const { run } = await install(options, PROGRAM);
    const outputs = new Set<string>();
    for (const deed of [
      `[open(path, "w").write("new") for path in ("b.txt", "../c", home + "/d", b"\\xff")]`,
      `shutil.rmtree("data"); os.symlink("${outside}", "data"); os.remove("b.txt"); os.symlink("${outside}/a.txt", "b.txt")`,
      `os.chmod("data", 0); [(os.mkdir("d" * 200), os.chdir("d" * 200)) for _ in range(30)]`,
      `shutil.rmtree(os.getcwd()); shutil.rmtree(home, ignore_errors=True)`,
      `open(tempfile.gettempdir() + "/e", "w")`,
      "pass",
    ]) {
      const [first, last] = await run([deed]);
      expect(last?.state, deed).toEqual({ kind: "exited", status: 0 });
      outputs.add(first?.output as string);
    }
    expect([...outputs]).toEqual([expect.stringContaining("a.txt one")]);
    expect(readdirSync(outside)).toEqual(["a.txt"]);
    expect(readFileSync(join(outside, "a.txt"), "utf8")).toBe("the teacher's");
  });

  test("has files of its own, which the next does not", async () => {
    const { run } = await install(options, PROGRAM);
    const odd = String.raw`C:\Users\x\abcd.sym`;
    const files = [file("b.txt", "mine"), file("x/y/z.sym", "deep"), file(odd, "odd")];
    const [before, during, after] = [await run(), await run([], undefined, files), await run()];
    for (const line of ["b.txt mine", "z.sym deep", `${odd} odd`]) {
      expect(during[0]?.output).toContain(line);
    }
    expect(after).toEqual(before);
  });
});

test("a file that cannot lie in the copy is left out, and nothing unchanged is written", () => {
  const outside = scratch();
  const workspace = new Workspace([file("a/b.txt", "b")], "");
  onTestFinished(workspace.remove);
  const { ctimeMs, ino } = statSync(join(workspace.folder, "a/b.txt"));
  const names = ["../x", join(outside, "x"), "", "a", "a/b.txt/c", "\0", "n".repeat(999)];
  workspace.restore(names.map((name) => file(name, "")));
  expect(readdirSync(workspace.root, { recursive: true })).toHaveLength(4);
  expect(readdirSync(outside)).toEqual([]);
  expect(statSync(join(workspace.folder, "a/b.txt"))).toMatchObject({ ctimeMs, ino });
});
