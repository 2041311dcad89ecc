import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PELMAN } from "./chromium.mjs";
import { expect, expectAccessible, fixture, test } from "./harness.ts";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const log = (name, source) => file(name, readFileSync(fixture("logs", source)));
const student = (page, name) => page.getByRole("listbox").getByRole("option", { name });
const tab = (page, name) =>
  page.getByRole("navigation", { name: "Class" }).getByRole("link", { name });

async function start(page, files) {
  await page.goto("#/grade");
  await page.getByLabel("Drop a zip").setInputFiles(files);
  await page.waitForURL(/\?(queue|students)/);
}

async function downloaded(page, name) {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return (await saving).path();
}

test("a class goes from its download to its gradebook, and nothing is sent", async ({
  page,
  context,
  baseURL,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await page.goto("#/grade");
  await page.getByLabel("Choose a folder").setInputFiles(fixture("class"));
  await page.waitForURL(/\?students/);
  await page.getByRole("button", { name: /^3 fail count/ }).click();
  await expect(student(page, /fails.* count/)).toHaveCount(3);
  await expect(student(page, /./)).toHaveCount(3);

  await student(page, "badgerbo").click();
  await page.getByLabel("Your points for count").fill("5");
  await page.getByLabel("Your comment").fill("Nearly, Bo.");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open in replay" }).first().click();
  await expect(page.getByRole("slider")).toBeVisible();
  await page.goBack();
  await expect(student(page, "badgerbo")).toContainText("95/100");
  await expect(page.getByLabel("Your comment")).toHaveValue("Nearly, Bo.");

  const book = fixture("gradebooks", "canvas.csv");
  await page.getByLabel("Add files").setInputFiles(book);
  await page.getByLabel("The column to fill").selectOption("PyMatch (5501)");
  await expect(page.getByRole("list", { name: "Handed in nothing" })).toHaveText("Zorilla, Zoë");
  await page.getByLabel("for Badger, Bo").check();
  await expectAccessible(page);
  const filled = readFileSync(await downloaded(page, "Download with 8 changes"), "utf8");
  expect(filled).toContain("bbadger,CS 101,7.50,19.00,75.00");
  expect(filled).toContain("ccapybara,CS 101,8.50,EX,85.00");
  const feedback = readFileSync(await downloaded(page, "Download feedback"), "latin1");
  expect(feedback).toContain("badgerbo_1002_5002_feedback.txt");

  const saved = await downloaded(page, "Save class");
  const { stdout } = spawnSync(process.execPath, [PELMAN, "grade", "--class", saved]);
  expect(String(stdout)).toMatch(/badgerbo .* 95\/100/);
  const sent = requests.filter((each) => each.method() !== "GET" || !each.url().includes(baseURL));
  expect(sent.map((request) => request.url())).toEqual([]);
});

test("what needs her is settled from the keyboard, and no reload or second tab loses it", async ({
  page,
  context,
}) => {
  const unread = ["ada", "bo", "cy"].map((name) => file(`${name}.txt`, `${name} forgot the log`));
  await start(page, [...unread, log("dee.txt", "sample-run.txt")]);
  await expect(page.getByRole("listbox", { name: "Needs you" })).toBeFocused();
  await expect(page.getByText("ada forgot the log")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.type("m400\n");
  await expect(page.getByRole("alert")).toContainText("from 0 to 100");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("\na1");
  await expect(page.getByRole("heading", { name: "Nothing needs you" })).toBeVisible();
  await page.keyboard.press("u");
  await expect(tab(page, "Needs you")).toContainText("2");

  const second = await context.newPage();
  await second.goto(page.url());
  await second.getByLabel("Add files").setInputFiles(log("ada.txt", "sample-run.txt"));
  await expect(student(page, "ada.txt")).toContainText("Changed since your word");
  await second.close();
  await page.reload();
  await tab(page, "Students").click();
  await expect(student(page, "ada.txt")).toContainText(/40\/100.*2 attempts/);
});

test("programs are run in the browser, and Stop keeps the marks that there are", async ({
  page,
}) => {
  test.slow();
  const source = readFileSync(fixture("solutions", "faulty", "count_off_by_one.py"), "utf8");
  const programs = [file("bo.py", source), file("cy.py", source.replaceAll("board", "grid"))];
  await page.goto("#/grade");
  await page
    .getByLabel("Drop a zip")
    .setInputFiles([log("ada.txt", "sample-run.txt"), ...programs]);
  await expect(student(page, "ada.txt")).toContainText("valid");
  await page.getByRole("button", { name: "Stop" }).click();
  await page.reload();
  await tab(page, "Students").click();
  await expect(student(page, "ada.txt")).toContainText("valid");
  await page.getByRole("button", { name: "Grade now" }).click();
  await expect(student(page, /90.*fails count/)).toHaveCount(2, { timeout: 300_000 });
  await student(page, "bo.py").click();
  await expect(page.getByRole("region", { name: "Dialogue" })).toContainText("remaining");
  await page.getByRole("button", { name: "cy.py" }).click();
  await expect(page.getByRole("region", { name: "Second program" })).toContainText("def show(grid");
  await expectAccessible(page);
});

test("when storage is full the page says so, and saves it all once there is room", async ({
  page,
}) => {
  await start(page, log("ada.txt", "sample-run.txt"));
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...args) {
      if (sessionStorage.room) return add.apply(this, args);
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.getByLabel("Add files").setInputFiles(log("bo.txt", "fault-count-off-by-one.txt"));
  await expect(student(page, "bo.txt")).toContainText("fails count");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  // With room any sooner, a save that is still under way would take the button away.
  await page.evaluate(() =>
    addEventListener("click", () => sessionStorage.setItem("room", "yes"), true),
  );
  await page.getByRole("button", { name: "try again" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect(student(page, "bo.txt")).toContainText("fails count");
});

test("on a phone, names stay text, and her own files change the class and do not replace it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  const name = "<img src=x onerror=alert(1)>.txt";
  await start(page, file(name, readFileSync(fixture("pairs-logs", "plain-grid.txt"))));
  await page.getByLabel("Add files").setInputFiles(file("hw3.yaml", "game: pairs"));
  await tab(page, "Set-up").click();
  await page.getByLabel("Use a rubric").setInputFiles(file("points.txt", "dael: 115"));
  await expect(page.getByRole("alert")).toContainText('line 1: There is no rule "dael"');
  await expectAccessible(page);
  await page.getByLabel("Add files").setInputFiles(file("points.txt", "deal: 115"));
  await tab(page, "Students").click();
  await expect(student(page, name)).toContainText("200/200");
  await student(page, name).click();
  await expect(page.getByRole("heading", { name }).first()).toBeVisible();
  await expectAccessible(page);
});

test("rows are merged, renamed and split again", async ({ page }) => {
  await start(page, [log("ada.txt", "sample-run.txt"), log("bo.txt", "refused-picks.txt")]);
  await page.getByText("rename, merge or split").click();
  await page.getByLabel("The same student as").selectOption("bo");
  await page.getByRole("button", { name: "Merge" }).click();
  await expect(student(page, /./)).toHaveText([/^bo/]);
  await page.getByText("rename, merge or split").click();
  await page.getByLabel("Name, as in").fill("Badger, Bo");
  await page.keyboard.press("Enter");
  await expect(student(page, /./)).toHaveText([/^Badger, Bo/]);
  await page.getByRole("button", { name: "Split" }).click();
  await expect(student(page, /./)).toHaveText([/^ada/, /^Badger, Bo/]);
});

test("an upgrade changes no mark until she has taken the difference", async ({ page }) => {
  await start(page, log("ada.txt", "fault-count-off-by-one.txt"));
  const older = readFileSync(await downloaded(page, "Save class"), "utf8")
    .replace(/"version":"[^"]+"/, '"version":"0.0.1"')
    .replace('"shape":"passed"', '"shape":"failed"');
  await start(page, file("older.pelman", older));
  const before = await page.getByRole("listbox").locator(".score").textContent();
  await page.getByRole("button", { name: "Show the differences" }).click();
  await tab(page, "Needs you").click();
  await expect(page.getByRole("region", { name: "To settle" })).toContainText("shape is passed");
  await expect(student(page, "ada.txt")).toContainText(before);
  await page.getByRole("button", { name: "Take the new mark" }).click();
  await tab(page, "Students").click();
  await expect(student(page, "ada.txt")).toContainText(`${Number.parseInt(before, 10) + 10}/100`);
});

test("a class that version 1 stored in the browser opens as the command reads it", async ({
  page,
}) => {
  const path = fixture("v1", "classes", "hw3.pelman");
  const [, ...lines] = readFileSync(path, "utf8").split(/(?<=\n)/);
  await page.goto("icon.svg");
  await page.evaluate(async (entry) => {
    const request = indexedDB.open("pelman", 1);
    request.onupgradeneeded = ({ target: { result: db } }) => {
      const label = { id: "old", title: "Last term", students: 1, changed: 0 };
      db.createObjectStore("classes", { keyPath: "id" }).add(label);
      db.createObjectStore("entries").add(entry, ["old", 0]);
    };
    await new Promise((opened) => request.addEventListener("success", opened));
    request.result.close();
  }, lines);
  await page.goto("./#/grade");
  await page.getByRole("link", { name: "Last term" }).click();
  await tab(page, "Hand back").click();
  const onPage = readFileSync(await downloaded(page, "Download CSV"), "utf8");
  const { stdout } = spawnSync(process.execPath, [PELMAN, "grade", "--class", path, "--json"]);
  const rows = String(stdout)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rows.length).toBeGreaterThan(1);
  for (const { id, name, score } of rows) expect(onPage).toContain(`${id},${name},${score ?? ""},`);
});
