// These share one visit, so that Python is started as seldom as may be.
import { readFileSync, writeFileSync } from "node:fs";
import { expect as baseExpect } from "@playwright/test";
import { fixture } from "../harness.ts";
import { hostSite, listen } from "./static-host.ts";
import { test, Visitor } from "./visitor.ts";

const PATIENCE = 600_000;
const expect = baseExpect.configure({ timeout: PATIENCE });

let student: Visitor;

test.describe.configure({ mode: "default", timeout: 2 * PATIENCE });
test.beforeAll(async ({ tab }) => {
  test.setTimeout(PATIENCE);
  student = new Visitor(tab, await hostSite(), PATIENCE);
  await student.open("#/check");
  await student.sees(".cm-content").toHaveLength(1);
});
test.afterEach(() => student.photograph("page"));
test.afterAll(async ({ tab }) => {
  student?.site.stop();
  await tab.goto("about:blank");
});

/** Puts a program in the place of the last, through the file chooser. */
async function open(source: string) {
  const path = test.info().outputPath("match.py");
  writeFileSync(path, source);
  await student.choose("input[aria-label='Choose files']", path);
  const saved = () => student.tab.evaluate(() => localStorage["pelman:v1:check:draft"] ?? "");
  await expect.poll(saved).toContain(JSON.stringify(source));
}

/** Waits for the check that has been started, and gives its mark as it is read out. */
async function outcome() {
  await student.sees("#stop").toEqual([]);
  expect(await student.textsOf("[role=alert], .stale-note")).toEqual([]);
  return (await student.textsOf("#announcement"))[0];
}

/** Checks a program by a teacher's link. Only the address's `#` changes, so Python stays. */
async function check(source: string, assignment = "{game: pymatch, suspects: false}") {
  await student.tab.evaluate(
    (hash) => location.assign(hash),
    `#/check?${new URLSearchParams({ assignment })}&v=1`,
  );
  await open(source);
  await student.click("#check");
  return outcome();
}

test("a faulty program is shown its line, and gets full marks once that is put right", async () => {
  const slip = "left = copies - len(turned) + 1";
  const source = readFileSync(fixture("solutions/faulty/count_off_by_one.py"), "utf8");
  expect(await check(source, "game: pymatch")).toBe("90 of 100. 1 rule to fix.");
  expect(await student.textsOf("[data-state=charged] strong")).toEqual(["count"]);
  expect(await student.textsOf(".finding [data-state=open]")).toHaveLength(1);

  const suspects = await student.textsOf(".pointer code");
  expect(suspects).toContain(slip);
  await student.click(`.pointer:nth-of-type(${suspects.indexOf(slip) + 1})`);
  await student.sees(".cm-activeLine.marked-suspect").toEqual([slip]);
  await student.photograph("finding");

  await student.tab.type("{End}{Backspace}{Backspace}{Backspace}{Backspace}");
  await student
    .sees(".stale-note strong")
    .toEqual(["Your program has changed since these results."]);
  expect(await student.textsOf(".cm-activeLine.marked-suspect")).toEqual([]);
  await student.tab.type("{Control+Enter}");
  expect(await outcome()).toBe("100 of 100. Full marks.");
});

test("a program reaches no server, nor the page, nor its storage", async () => {
  const elsewhere = await listen((_, response) => response.end());
  try {
    await student.tab.evaluate(() => {
      window.heard = [];
      window.channel = new BroadcastChannel("pelman");
      window.channel.onmessage = ({ data }) => window.heard.push(data);
    });
    const addresses = [elsewhere, student.site].map(({ address }) => `${address}from-the-program`);
    const attempts = readFileSync(new URL("reaches-out.py", import.meta.url), "utf8");
    await check(`ADDRESSES = ${JSON.stringify(addresses)}\n${attempts}`);
    expect((await student.textsOf(".finding"))[0]).toContain("RuntimeError: reached []");

    const traces = await student.tab.evaluate(async () => [
      ...window.heard,
      ...(await caches.keys()),
      ...(await indexedDB.databases()).map(({ name }) => name),
    ]);
    expect(traces).not.toContain("from the program");
    expect(elsewhere.heard.connections).toBe(0);
    // Nor has anything been uploaded, in any test so far: the site was asked only for its own files.
    expect(student.site.strays.filter((request) => request !== "GET /favicon.ico")).toEqual([]);
    await fetch(elsewhere.address);
    expect(elsewhere.heard.connections).toBe(1);
  } finally {
    elsewhere.stop();
  }
});

const STALLS = {
  "a loop": ["while True: pass", /hangs/],
  "a flood": ['while True: print("Try again! " * 9)', /floods its output/],
  "a huge allocation": [
    "hoard = [bytes(2**26) for _ in range(999)]",
    /more than 512 MiB of memory/,
  ],
} as const;

for (const [name, [statement, message]] of Object.entries(STALLS)) {
  test(`${name} ends its game, while the page and the other games go on`, {
    tag: "@slow",
  }, async () => {
    const source = readFileSync(fixture("solutions/faulty/runs_crash_on_miss.py"), "utf8");
    expect(await check(source.replace('prnt("Try again!")', statement))).toBe(
      "80 of 100. 1 rule to fix.",
    );
    expect(await student.textsOf("[data-state=charged] strong")).toEqual(["runs"]);
    expect((await student.textsOf(".finding"))[0]).toMatch(message);
    expect(await student.textsOf(".pointer.marked-suspect")).toEqual([]);
    if (student.tab.busyWorkers) await expect.poll(student.tab.busyWorkers).toBe(0);
  });
}

// Last, since it takes the site away.
test("after one check, programs run with the site gone", { tag: "@slow" }, async () => {
  await check("raise RuntimeError(1)");
  await student.goOffline();
  await student.reload();
  await check("raise RuntimeError(6 * 7)");
  expect((await student.textsOf(".finding"))[0]).toContain("RuntimeError: 42");
});
