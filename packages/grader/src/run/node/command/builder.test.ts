import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "@pelman/core";
import { describe, expect, test } from "vitest";
import { file, install, needs, scratch, source, WAYS } from "../../../testing/programs.ts";
import { openGrader } from "../index.ts";

const JAVA = { build: "javac {}", run: "java {name}" };
const C = { build: "gcc {} -o {name}", run: "./{name}" };
const CPP = { build: "g++ {} -o game", run: "./game" };

const java = (body: string, head = ""): string =>
  `${head}\npublic class Game {\n  public static void main(String[] args) {\n    ${body}\n  }\n}\n`;

const c = (body: string, head = ""): string =>
  `#include <stdio.h>\n${head}\nint main() {\n  ${body}\n}\n`;

describe.runIf(process.platform === "linux")("a build", () => {
  test("runs once, and every game starts from what it made", async () => {
    const options = { build: "echo made >> {name}.out", run: "cat a.out; echo spoilt >> a.out" };
    const { run } = await install(options, source("", "a.c"));
    for (const _ of [1, 2]) expect((await run())[0]?.output).toBe("made\n");
  });

  test.for(["auto", "off"] as const)("keeps nothing from outside, sandbox %s", async (sandbox) => {
    const secret = join(scratch(), "secret");
    writeFileSync(secret, "the answers");
    const build = `echo own > a; ln -s a b; ln -s ${secret} c; ln -s ${secret}/.. d; ln -s . e; mkfifo f`;
    const { run } = await install({ build, run: "ls -F; cat b", sandbox }, { files: [] });
    expect((await run())[0]?.output).toBe("a*\nb*\nown\n");
  });

  test("takes no file from the folder where Pelman was started", async () => {
    const { unbuilt } = await install({ build: "cat package.json", run: ":" }, { files: [] });
    expect(unbuilt).toMatchObject({ kind: "obstacle" });
  });

  test("that fails on the student's text is her fault, with the first errors", async (context) => {
    needs(context, "Java");
    const files = [file("src/Game.java", java("int count = 1\n    count++;"))];
    expect(await unwrap(await openGrader(JAVA)).grade({ files })).toMatchObject({
      verdict: "invalid",
      rules: { runs: "failed", win: "untested" },
      findings: [
        {
          code: "no-build",
          message: "The program does not compile: Game.java:4: ';' expected, in `int count = 1`.",
        },
      ],
    });
  });

  test.for([
    [C, "game.c", c("return cards;"), /^game\.c:4: .cards. undeclared/],
    [C, "game.c", c("shufle();", "void shufle();"), /^undefined reference to .shufle/],
    [CPP, "game.cpp", c("int card = ;"), /^game\.cpp:4: expected/],
    [CPP, "game.cpp", c("count++;"), /.count. was not declared/],
    [C, "game.c", c("round++;"), /.round. undeclared/],
    [JAVA, "Game.java", java("system.out.println();"), /package system does not exist/],
    [JAVA, "Game.java", java("cards++;"), /cannot find symbol: variable cards/],
  ] as const)("quotes an error: %#", async ([options, name, text, error], context) => {
    needs(context, options === JAVA ? "Java" : "gcc");
    const { unbuilt } = await install(options, source(text, name));
    expect(unbuilt).toEqual({ kind: "errors", errors: [expect.stringMatching(error)] });
  });

  test.for([
    [{ ...C, build: "no-such-cc {}" }, "game.c", c(""), /could not be started.*no-such-cc/],
    [C, "game.c", c("", "#include <conio.h>"), /needs a header.*conio\.h/],
    [C, "game.c", c("Sleep(1);", "void Sleep(int);"), /lacks.*Sleep/],
    [CPP, "game.cpp", c('scanf_s("");'), /lacks.*scanf_s/],
    [C, "game.c", c("return sqrt(getchar());", "#include <math.h>"), /does not link.*sqrt/],
    [C, "game.c", c("deal();", "void deal();"), /leaves out deck\.c/],
    [CPP, "game.cpp", c("int a[2]; std::sort(a, a + 2);", "#include <cstdlib>"), /#include/],
    [JAVA, "Game.java", java("", "import edu.course.Input;"), /not installed.*edu\.course/],
  ] as const)("is no fault where it may work for her: %#", async (row, context) => {
    const [options, entry, text, reason] = row;
    needs(context, options === JAVA ? "Java" : "gcc");
    const files = [file(entry, text), file("deck.c", "void deal() {}")];
    expect(await unwrap(await openGrader(options)).grade({ files })).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringMatching(reason),
    });
  });

  test.for([
    ["in Windows-1252", "Game.java", "", "latin1"],
    ["with a byte order mark", "Game.java", "\ufeff", "utf8"],
    ["in UTF-16", "Game.java", "\ufeff", "utf16le"],
    ["renamed by a course site", "ada_17_Game-1.java", "// public class Old\n", "utf8"],
  ] as const)("takes Java %s", async ([, name, head, encoding], context) => {
    needs(context, "Java");
    const bytes = Buffer.from(java('System.out.print("café");', head), encoding);
    const { run } = await install(JAVA, source(bytes, name));
    expect((await run())[0]?.output).toBe("café");
  });

  test.for([
    [JAVA, "src/cards/Game.java"],
    [JAVA, "Game.java"],
    [{ build: "javac -d out src/*.java", run: "java -cp out cards.Game" }, "src/Game.java"],
  ] as const)("takes Java in a package: %#", async ([options, entry], context) => {
    needs(context, "Java");
    const program = source(java('System.out.print("dealt");', "package cards;"), entry);
    expect((await (await install(options, program)).run())[0]?.output).toBe("dealt");
  });

  test("that leaves no class of the name to run brings no mark", async (context) => {
    needs(context, "Java");
    const grader = unwrap(await openGrader({ ...JAVA, run: "java Main" }));
    expect(await grader.grade(source(java(""), "Game.java"))).toMatchObject({
      verdict: "unreadable",
      reason: expect.stringContaining("Could not find or load main class Main"),
    });
  });
});

test.runIf(process.platform === "linux").for(WAYS)(
  "a game $way has arguments of its own",
  async (options, context) => {
    needs(context, "Python");
    if (options.sandbox === "require") needs(context, "bubblewrap");
    const { runner } = await install(options, source("import sys\nprint(*sys.argv, sep='|')"));
    for (const args of [["4", "", "it's $(é) *;"], []]) {
      const session = runner.start({ timeout: 20_000, entropy: "", args });
      expect((await session.next()).output).toBe(`${["game.py", ...args].join("|")}\n`);
      await session.stop();
    }
  },
);
