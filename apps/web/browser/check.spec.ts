import { readFileSync } from "node:fs";
import { hostSite } from "./engines/static-host.ts";
import { expect, expectAccessible, fixture, test } from "./harness.ts";

const A_CHECK = { timeout: 300_000 };

const file = (name, buffer) => ({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });
const choose = (page, files) => page.getByLabel("Choose files").setInputFiles(files);
const editor = (page) => page.getByRole("textbox", { name: /^Text of/ });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("files are dropped, typed, named and removed, and all of it outlives a reload", async ({
  page,
}) => {
  await page.goto("#/menu");
  await page.getByRole("link", { name: "Check", exact: true }).click();
  await press(page, "Check");
  await expect(page.getByRole("alert")).toContainText("no Python to check");
  await expectAccessible(page);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "project.zip"));
      return transfer;
    },
    [...readFileSync(fixture("downloads/project.zip"))],
  );
  await editor(page).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("tab")).toHaveText(["game.py", "board.py", "abcd.sym"]);

  await press(page, "New file");
  await page.keyboard.type("cards\n");
  await editor(page).pressSequentially("def deal():\npass");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeFocused();
  await press(page, "Remove this file");
  await press(page, "Undo");

  await choose(page, file("board.py", Buffer.from("\ufeff# é\r\n", "utf16le")));
  await expect(editor(page)).toHaveText("# é");
  await press(page, "Make it UTF-8");
  const saving = page.waitForEvent("download");
  await press(page, "Download this file");
  expect(readFileSync(await (await saving).path(), "utf8")).toBe("# é\n");

  await page.reload();
  await page.getByRole("tab", { name: "board.py", selected: true }).press("End");
  await expect(page.locator(".cm-line")).toHaveText([/^def deal\(\):$/, /^ {4}pass$/]);
});

test("a teacher's link warns of its address, and refuses what a browser cannot run", async ({
  page,
}) => {
  await page.goto("#/check");
  await press(page, "Link for a class");
  await expect(page.getByRole("alert")).toContainText("works only on this computer");
  const assignment = page.getByLabel("Assignment file");
  await assignment.setInputFiles(file("java.yaml", "game: pairs\nrun: java Main"));
  await expect(page.getByRole("alert").first()).toContainText(/^java.yaml: .*only run Python/);
  await assignment.setInputFiles(file("lab.yaml", "game: pairs\npoints: {repick: 20}"));
  await expect(page.getByLabel("repick")).toHaveValue("20");
  await page
    .getByLabel("Rubric file")
    .setInputFiles(file("points.csv", "rule;points\r\nwin;2,5\r\n"));
  await page.getByLabel("Title").fill("<b>Lab 3");
  await page.getByLabel("Show suspect lines").uncheck();
  await expect(page.getByLabel("win")).toHaveValue("2.5");
  await expectAccessible(page);
  const link = await page.getByRole("textbox", { name: "The link" }).inputValue();
  expect(decodeURIComponent(link)).toContain('"suspects":false');

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("Its end is missing");
  await page.goto(link);
  await page.getByRole("link", { name: "Games" }).click();
  await page.getByRole("link", { name: "Check" }).click();
  await expect(page.getByText("<b>Lab 3")).toBeVisible();
  await expect(page.locator("[data-rule=repick]")).toContainText("20 points");
  await expect(page.locator("[data-rule=win]")).toContainText("2.5 points");
});

test.describe("on a phone at night", () => {
  test.use({ serviceWorkers: "allow", colorScheme: "dark", viewport: { width: 375, height: 667 } });

  test("a check can be stopped, and then a link's rubric marks a program offline", async ({
    page,
  }) => {
    test.setTimeout(2 * A_CHECK.timeout);
    const site = await hostSite();
    try {
      await page.goto(`${site.address}#/check?assignment=game:+pymatch&rubric=runs:25&v=1`);
      await choose(page, fixture("solutions/faulty/runs_hang_on_miss.py"));
      await expect(page.getByRole("tab")).toHaveText("runs_hang_on_miss.py");
      await press(page, "Check");
      await expect(page.locator("[data-rule=shape]")).toContainText("holds so far", A_CHECK);
      await press(page, "Stop");
      await expect(page.getByRole("heading", { name: "What is checked" })).toBeVisible();
      await expect(page.locator("iframe")).toHaveCount(0);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      site.stop();
    }

    await page.reload();
    await choose(page, fixture("solutions/faulty/runs_crash_on_miss.py"));
    await expect(page.getByRole("combobox", { name: "Run" })).toHaveValue("runs_crash_on_miss.py");
    await page.keyboard.press("Control+Enter");
    await expect(page.locator(".mark-score")).toHaveText("80/120", A_CHECK);
    await expect(page.locator("[data-rule=cover]")).toContainText(/untested.*fault in runs/);
    await page.getByRole("tab").first().click();
    await page.getByRole("button", { name: /line 46/ }).click();
    await expect(page.locator(".cm-activeLine.marked-crash")).toBeInViewport();
    await page.getByText("See it for yourself").click();
    await expectAccessible(page);
  });
});
