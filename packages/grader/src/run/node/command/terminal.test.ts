import { describe, expect, type TestContext, test } from "vitest";
import type { GraderOptions } from "../../../contract.ts";
import { install, needs, source } from "../../../testing/programs.ts";

interface Language {
  readonly options: GraderOptions;
  readonly entry: string;
  readonly wrap: (body: string) => string;
}

const C: Language = {
  options: { build: "gcc {} -o game", run: "./game" },
  entry: "game.c",
  wrap: (
    body,
  ) => `${["stdio", "stdlib", "time", "unistd"].map((name) => `#include <${name}.h>\n`).join("")}
void say(char *text) { printf("%s", text); }
void ask(char *text) { char line[99]; say(text); fgets(line, 99, stdin); }
int main() { ${body} }`,
};

const CPP: Language = {
  options: { build: "g++ {} -o game", run: "./game" },
  entry: "game.cpp",
  wrap: (body) => `#include <iostream>\n#include <thread>\nusing namespace std;
void say(string text) { cout << text; }
void ask(string text) { say(text); getline(cin, text); }
int main() { ios::sync_with_stdio(false); cin.tie(nullptr); ${body} }`,
};

const JAVA: Language = {
  options: { build: "javac {}", run: "java {name}" },
  entry: "Game.java",
  wrap: (body) => `public class Game {
  static java.util.Scanner in = new java.util.Scanner(System.in);
  static void say(String text) { System.out.print(text); }
  static void ask(String text) { say(text); in.nextLine(); }
  public static void main(String[] args) throws Exception { ${body} }
}`,
};

/** The same language where there is no shim. */
const bare = ({ options, ...rest }: Language): Language => ({
  ...rest,
  options: { ...options, run: `LD_PRELOAD= stdbuf -o0 ${options.run}` },
});

async function built(context: TestContext, { options, entry, wrap }: Language, body: string) {
  needs(context, "gcc");
  if (entry === JAVA.entry) needs(context, "Java");
  const installed = await install(options, source(wrap(body), entry));
  expect(installed.unbuilt).toBeUndefined();
  return installed;
}

/** Plays a game that pauses at the start, and after the very text that they ask with. */
async function expectPause(context: TestContext, language: Language, pause: string, ms?: number) {
  const body = `for (int turn = 0; ; turn++) { say("Pick: "); { ${pause} } ask("or Pick: "); }`;
  const { run } = await built(context, language, body);
  const reply = { output: "Pick: or Pick: ", state: { kind: "waiting" } };
  expect(await run(["1"], ms)).toMatchObject([reply, reply]);
}

describe.runIf(process.platform === "linux")("a compiled program", () => {
  test.for([
    [C, "sleep(1000); usleep(999999);"],
    [C, 'system("sleep 1000"); system("color 0A"); system("pause");'],
    [C, "clock_t end = clock() + 100 * CLOCKS_PER_SEC; while (clock() < end);"],
    [C, "time_t end = time(0) + 1000; while (time(0) < end) usleep(1000);"],
    [{ ...C, options: { ...C.options, build: "gcc -static {} -o game" } }, "sleep(1000);"],
    [
      CPP,
      "this_thread::sleep_for(1000s); this_thread::sleep_until(chrono::steady_clock::now() + 1h);",
    ],
    [JAVA, "Thread.sleep(1000000); java.util.concurrent.TimeUnit.HOURS.sleep(1);"],
    [
      JAVA,
      "long end = System.currentTimeMillis() + 100000; while (System.currentTimeMillis() < end);",
    ],
    [JAVA, 'new ProcessBuilder("cmd", "/c", "pause").inheritIO().start().waitFor();'],
  ] as const)("shows its prompt, and takes no time over pause %#", ([language, pause], context) =>
    expectPause(context, language, pause),
  );

  test.for([
    [bare(C), "sleep(3);"],
    [bare(JAVA), "Thread.sleep(3000);"],
    [JAVA, "long end = System.nanoTime() + 3000000000L; while (System.nanoTime() < end);"],
  ] as const)(
    "is waited for in pause %#, which is longer than the timeout",
    ([language, pause], context) => expectPause(context, language, pause, 2000),
  );

  test.for([
    [C, "for (;;) sleep(1);"],
    [JAVA, "for (;;) Thread.sleep(1000);"],
    [bare(JAVA), "for (;;) Thread.sleep(1000);"],
  ] as const)("has hung in endless sleep %#", async ([language, loop], context) => {
    const { run } = await built(context, language, loop);
    expect((await run([], 200))[0]?.state.kind).toBe("hung");
  });

  test.for([
    'System.console().readLine("Pick: ");',
    'say("Pick: "); while (System.in.available() == 0) Thread.sleep(50);',
    'var clock = new Thread(() -> { try { Thread.sleep(1000000); say("Late"); } catch (Exception e) {} }); clock.setDaemon(true); clock.start(); ask("Pick: ");',
  ])("in Java waits at: %s", async (body, context) => {
    const { run } = await built(context, JAVA, body);
    expect(await run(["1"])).toMatchObject([
      { output: "Pick: ", state: { kind: "waiting" } },
      { output: "", state: { kind: "exited", status: 0 } },
    ]);
  });

  test.for([
    [C, 'system("cls");'],
    [bare(C), 'system("cls");'],
    [JAVA, 'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();'],
  ] as const)("clears the screen: %#", async ([language, clear], context) => {
    const { run } = await built(context, language, `say("a"); ${clear} ask("b");`);
    expect((await run())[0]?.output).toBe("a\x1b[H\x1b[2Jb");
  });

  test.for(['scanf("%s", (char[9]){0});', "getchar();", "read(0, (char[9]){0}, 9);"])(
    "in C shows its prompt before %s",
    async (read, context) => {
      const { run } = await built(context, C, `say("Pick: "); ${read}`);
      expect((await run())[0]?.output).toBe("Pick: ");
    },
  );

  test("that seeds with the time deals by the game's entropy", async (context) => {
    const { runner } = await built(context, C, 'printf("%ld", (long) time(0) / 1000);');
    const times: string[] = [];
    for (const entropy of ["a", "b", "a"]) {
      const session = runner.start({ timeout: 20_000, entropy });
      times.push((await session.next()).output);
      await session.stop();
    }
    expect(times[1]).not.toBe(times[0]);
    expect(times[2]).toBe(times[0]);
  });

  test("in Java has clean files and its own arguments, though started early", async (context) => {
    const body = 'ask(new java.io.File("scores").createNewFile() + " " + args[0]);';
    const { runner } = await built(context, JAVA, body);
    for (const size of "2222442222") {
      const session = runner.start({ timeout: 20_000, entropy: "", args: [size] });
      expect((await session.next()).output).toBe(`true ${size}`);
      await session.stop();
    }
  });

  test("in Java is heard out at every reply, however many pieces it comes in", async (context) => {
    const body = `for (int turn = 0; ; turn++) {
      for (int card = 0; card < turn * 7 % 500; card++) say("> ");
      ask(turn + "> ");
    }`;
    const { run } = await built(context, JAVA, body);
    const replies = await run(new Array(300).fill("1"));
    expect(replies.map(({ output }) => output)).toEqual(
      replies.map((_, turn) => `${"> ".repeat((turn * 7) % 500)}${turn}> `),
    );
  });
});
