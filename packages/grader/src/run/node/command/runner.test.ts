import { describe, expect, test } from "vitest";
import { file, install, lastReply, needs, solution, source } from "../../../testing/programs.ts";

describe.runIf(process.platform === "linux")("a command", () => {
  test("runs Java from source, and names the file that it could not open", async (context) => {
    needs(context, "Java");
    const java = `import java.util.Scanner;
public class Game {
  public static void main(String[] args) throws Exception {
    System.out.print("File? ");
    new Scanner(new java.io.File(new Scanner(System.in).nextLine()));
  }
}`;
    const { run } = await install({ run: "java Game.java" }, { files: [file("Game.java", java)] });
    expect(await run(["my (own).sym"])).toMatchObject([
      { output: "File? ", state: { kind: "waiting" } },
      {
        output: "",
        state: {
          crash: {
            error: "FileNotFoundException",
            missing: "my (own).sym",
            place: { file: "Game.java", line: 5, source: expect.stringMatching(/^new Scanner/) },
          },
        },
      },
    ]);
  });

  test("is heard out at every reply, though Java compiles it first", async (context) => {
    needs(context, "Java");
    const { run } = await install({ run: "java Match.java" }, solution("awkward/Match.java"));
    const replies = await run(["1, 2, 1", "a.sym", "1 1", "1 2"], undefined, [file("a.sym", "A")]);
    expect(
      replies.map(({ output, state }) => [output.trim().split("\n").at(-1), state.kind]),
    ).toEqual([
      ["Enter Row, Col, Seed:", "waiting"],
      ["What is the symbol file name?", "waiting"],
      ["Enter position to guess:", "waiting"],
      ["Enter position to guess that matches A, there are 1 remaining:", "waiting"],
      ["Congratulations, you win!", "exited"],
    ]);
  });

  test.for([
    String.raw`print(end="so far"); open("C:\\Users\tom's\a.sym")`,
    "import random\ntry: int('a')\nexcept ValueError: random.choice([])",
    "def main()\n    pass",
  ])("crashes as the launcher would say: %s", async (text, context) => {
    needs(context, "Python");
    const expected = await lastReply({}, source(text));
    expect(expected.state.kind).toBe("crashed");
    expect(await lastReply({ run: "python3 {}" }, source(text))).toEqual(expected);
  });

  test.for(["auto", "off"] as const)(
    "that a signal ends has crashed, sandbox %s",
    async (sandbox) => {
      for (const run of ["kill -SEGV $$", "sh -c 'kill -SEGV $$'; exit"]) {
        expect(await lastReply({ run, sandbox }, { files: [] })).toEqual({
          output: "",
          state: { kind: "crashed", crash: { error: "Killed", message: "SIGSEGV" } },
        });
      }
    },
  );

  test("is not taken to be waiting while it sleeps", async () => {
    const run = `printf "a: "; LD_PRELOAD= sleep 0.5; printf "b: "; read line; echo "$line"; exit 3`;
    expect(await (await install({ run }, { files: [] })).run(["c"])).toEqual([
      { output: "a: b: ", state: { kind: "waiting", prompt: "a b" } },
      { output: "c\n", state: { kind: "exited", status: 3 } },
    ]);
  });

  test("in an event loop is given time for the sleep in its source", async () => {
    const program = source(
      `console.log("Look"); setTimeout(() => { process.stdout.write("Pick: "); process.stdin.resume(); }, 2500);`,
      "game.js",
    );
    const { run } = await install({ run: `"${process.execPath}" {}` }, program);
    expect((await run([], 3000))[0]?.output).toBe("Look\nPick: ");
  });

  test("that spins has hung", async () => {
    const { run } = await install({ run: "while :; do :; done" }, { files: [] });
    expect((await run([], 100))[0]?.state.kind).toBe("hung");
  });

  test("gets a student's file name as text", async () => {
    const entry = `-a'; echo "$(echo b)".txt`;
    const reply = await lastReply({ run: "cat {}" }, { files: [file(entry, "mine")], entry });
    expect(reply?.output).toBe("mine");
  });
});
