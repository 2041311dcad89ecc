import { readFileSync } from "node:fs";
import { expect, expectAccessible, fixture, test } from "./harness.ts";

const drop = (page) => page.getByLabel("Drop logs, transcripts or a zip");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("grades a zip, opens a finding at its pick, and saves the CSV, with nothing sent", async ({
  page,
  context,
  baseURL,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await page.goto("#/grade");
  await drop(page).setInputFiles(fixture("downloads", "canvas.zip"));

  await expect(page.getByRole("row", { name: /exampleada 101/ })).toContainText("valid");
  await expect(page.getByRole("row", { name: /examplebo 102/ })).toContainText(/fails count.*late/);
  await expect(page.getByRole("row", { name: /examplecy 103/ })).toContainText("unreadable");
  await page.getByRole("button", { name: "examplebo" }).click();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Open in replay" }).first().click();
  await expect(page.getByRole("slider")).toHaveValue("2");
  await page.goBack();
  await expect(page.getByRole("button", { name: "examplebo" })).toBeFocused();

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download CSV" }).click();
  const rows = readFileSync(await (await saving).path(), "utf8").split("\r\n");
  expect(rows.map((row) => row.split(",").slice(0, 3).join())).toEqual([
    "\ufeffid,name,score",
    "101,exampleada,90",
    "102,examplebo,75",
    "103,examplecy,",
    "",
  ]);
  const sent = requests.filter((each) => each.method() !== "GET" || !each.url().includes(baseURL));
  expect(sent.map((request) => request.url())).toEqual([]);
});

test("on a phone, names stay text, and a rubric regrades or says what is wrong", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("#/grade");
  const name = "<img src=x onerror=alert(1)>.txt";
  const log = readFileSync(fixture("logs", "fault-wrong-card-hidden.txt"));
  await drop(page).setInputFiles([file(name, log), file("class.zip", "PK\x03\x04 cut short")]);
  await page.getByRole("button", { name: "class.zip" }).click();
  await expect(page.getByText("The zip is corrupt")).toBeVisible();

  await page.getByLabel("Use a rubric").setInputFiles(file("points.txt", "dael: 115"));
  await expect(page.getByRole("alert")).toContainText('line 1: There is no rule "dael"');
  await page.getByLabel("Use a rubric").setInputFiles(file("points.txt", "deal: 115"));
  await expect(page.getByRole("row", { name })).toContainText("/200");
  await page.getByRole("button", { name }).click();
  await expectAccessible(page);
});

test("grades a chosen folder", async ({ page }) => {
  await page.goto("#/grade");
  await page.getByLabel("Choose a folder").setInputFiles(fixture("class"));
  await expect(page.getByRole("rowheader")).toHaveCount(9);
});

test("a rule worth no points says so, and the replay says what was not checked", async ({
  page,
}) => {
  await page.goto("#/grade");
  await drop(page).setInputFiles(fixture("logs", "fault-count-off-by-one.txt"));
  await page.getByRole("button", { name: "fault-count" }).click();
  await page.getByLabel("Use a rubric").setInputFiles(file("points.txt", "count: 0"));
  await expect(page.getByText("fails count at no cost")).toBeVisible();
  await expect(page.getByRole("article").first()).toContainText("costs nothing");
  await page.getByRole("button", { name: "Open in replay" }).first().click();
  await expect(page.getByText(/^Not checked: .*repick/)).toBeVisible();
});

test("choosing any pairs game grades the class again, by that game's rules", async ({ page }) => {
  await page.goto("#/grade");
  const logs = ["plain-grid.txt", "found-pair-counter.txt"];
  await drop(page).setInputFiles(logs.map((name) => fixture("pairs-logs", name)));
  await expect(page.getByRole("row", { name: /plain-grid/ })).toContainText("unreadable");
  await page.getByLabel("Any pairs game").click();
  await expect(page.getByRole("row", { name: /plain-grid/ })).toContainText("100");
  await page.getByRole("button", { name: "found-pair-counter" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open in replay" }).first().click();
  await expect(page.getByRole("main")).toContainText("but it scores");
});
