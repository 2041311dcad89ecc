import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PELMAN, pelman, scratch } from "../apps/cli/src/testing/cli.ts";

const ROOT = resolve(import.meta.dirname, "..");
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

/** The arguments of each line that the README gives to paste. */
const EXAMPLES = [...read("README.md").matchAll(/`npm start -- ([^`]+)`/g)].map(([, args]) => args);

/** What each is to give with no terminal and no input, by the start of its arguments. */
const EXPECTED = {
  play: [1, "Enter position to guess:"],
  pymatch: [1, "Enter Row, Col, Seed:"],
  replay: [0, "Congratulations, you win!"],
  review: [0, /Won in 54 rounds.*par/],
  verify: [1, "count:"],
  "grade fixtures/class": [1, "9 submissions"],
  "grade fixtures/pairs": [1, /Pick any card, then the same card again/],
  "grade fixtures/solutions": [1, /failed +cover/],
  assignment: [0, 'pick: "{row},{col}"'],
  "--help": [0, "Examples:"],
};

test.for(EXAMPLES.filter((args) => args !== "web"))("README: npm start -- %s", (args, { skip }) => {
  const lacksPython = args.includes(".py") && spawnSync("python3", ["-V"]).status !== 0;
  skip(lacksPython && !process.env.PELMAN_NO_SKIPS, "python3 is not installed");
  const cwd = scratch();
  cpSync(join(ROOT, "fixtures"), join(cwd, "fixtures"), { recursive: true });
  const [, [status, text]] = Object.entries(EXPECTED).find(([start]) => args.startsWith(start));
  const result = pelman(args.split(" "), { cwd });
  expect(result.stdout).toMatch(text);
  expect(result.status).toBe(status);
});

test("README: npm start -- web", async () => {
  expect(EXAMPLES).toContain("web");
  const server = spawn(process.execPath, [PELMAN, "web"]);
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
  expect(await (await fetch(address)).text()).toContain("<title>Pelman</title>");
});

test("npm start passes a pipe through, in the folder that it was typed in", () => {
  const cwd = scratch();
  const { status, stdout } = spawnSync(
    `npm start --silent --prefix "${ROOT}" -- pymatch --record game.jsonl`,
    {
      cwd,
      shell: true,
      input: read("fixtures/logs/sample-run.input"),
      env: { ...process.env, PELMAN_HOME: cwd },
    },
  );
  expect([status, String(stdout)]).toEqual([0, read("fixtures/logs/sample-run.stdout")]);
  expect(existsSync(join(cwd, "game.jsonl"))).toBe(true);
});

test.each([
  ["docs/testing.md", "examples/testkit/pairs.test.mjs"],
  ["docs/library.md", "examples/grading/grade.mjs"],
])("%s shows %s as it is run", (page, example) => {
  expect(read(page)).toContain(read(example));
});

const PAGES = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));

test.each(["README.md", ...PAGES.map((name) => `docs/${name}`)])(
  "the links of %s lead somewhere",
  (page) => {
    const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
      ([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        if (!existsSync(join(ROOT, target))) return true;
        const slug = (heading: string) =>
          heading
            .toLowerCase()
            .replace(/[^\w -]/g, "")
            .trim()
            .replaceAll(" ", "-");
        return (
          anchor &&
          !read(target)
            .match(/^#+ .*/gm)
            .map(slug)
            .includes(anchor)
        );
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  },
);
