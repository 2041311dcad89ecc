import { readFileSync } from "node:fs";
import { drop } from "./dropping.ts";
import { expect, fixture, test } from "./harness.ts";
import { button, card, cards, clickCards, link, openBoard, SAMPLE } from "./table.ts";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const symbols = (page) => page.getByRole("combobox", { name: "Symbols" });
const asRead = (page) => page.getByRole("list", { name: "As they are read" }).getByRole("listitem");
const game = (page, name) => page.getByRole("radio", { name, exact: true });

async function type(page, text) {
  await symbols(page).selectOption("own");
  await page.getByLabel("Your symbols").fill(text);
}

test("a first visit opens on a game, with every door in sight on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("");
  await expect(card(page, 0)).toBeVisible();
  const doors = page.getByRole("navigation", { name: "Screens" }).getByRole("link");
  await expect(doors).toHaveText([
    "Play",
    "Decks",
    "Games",
    "Replay",
    "Check",
    "Grade",
    "Settings",
  ]);
  for (const door of (await doors.all()).reverse()) {
    await expect(door).toBeInViewport({ ratio: 1 });
    await door.click();
    await expect(door).toHaveAttribute("aria-current", "page");
  }
});

test("the doors fit a small phone in every language", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/settings");
  const field = page.getByRole("combobox");
  await field.waitFor();
  const tags = await field.locator("[lang]").evaluateAll((all) => all.map(({ lang }) => lang));
  expect(tags.length).toBeGreaterThan(1);
  for (const tag of tags) {
    await field.selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    const spill = await page.locator(".doors").evaluate((nav) => nav.scrollWidth - nav.clientWidth);
    expect(spill, tag).toBe(0);
  }
});

test("Esc twice comes back to a screen as it was, and Esc in a field stays", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 400 });
  await page.goto("#/check");
  await button(page, "New file").click();
  await page.keyboard.type("half-typ");
  await button(page, "Link for a class").click();
  await page.keyboard.press("Escape");
  await page.getByRole("textbox", { name: /^Text of/ }).press("Escape");
  await expect(page).toHaveURL(/#\/check$/);

  await button(page, "Check").focus();
  await page.evaluate(() => scrollTo(0, 300));
  await page.keyboard.press("Escape");
  await expect(heading(page, "Menu")).toBeFocused();
  await page.keyboard.press("Control+Enter");
  await page.getByLabel("Seed").press("Escape");
  await expect(page).toHaveURL(/#\/menu$/);
  await heading(page, "Menu").press("Escape");

  await expect(button(page, "Check")).toBeFocused();
  await expect(page).toHaveTitle("Check your program · Pelman");
  await expect(page.getByLabel("Name of the new file")).toHaveValue("half-typ");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => scrollY)).toBe(300);
});

test("typed symbols are counted and shown, and phrases are dealt whole", async ({ page }) => {
  await page.goto("#/menu");
  await type(page, "🍎🍌🍇🍉");
  await expect(asRead(page)).toHaveText(["🍎", "🍌", "🍇", "🍉"]);
  await type(page, "cat, dog, fox, ice cream");
  await expect(asRead(page)).toHaveText(["cat", "dog", "fox", "ice cream"]);
  await expect(page.getByRole("status")).toHaveText("4 symbols");
  await page.getByLabel("Preview").uncheck();
  await page.getByLabel("Seed").fill("1");

  await page.getByLabel("Columns").fill("5");
  await button(page, "Start game").click();
  await expect(page.getByRole("alert")).toContainText("needs 5 different symbols and has 4");
  await button(page, "Use 2×4").click();
  await page.keyboard.press("Enter");
  await expect(cards(page, "covered")).toHaveCount(8);
  await clickCards(page, 0);
  await expect(card(page, 0)).toHaveAccessibleName(/: (cat|dog|fox|ice cream), open/);
});

test("nothing typed is lost to Esc, a visit, a reload or a change of game", async ({ page }) => {
  await page.goto("#/menu");
  await type(page, "sun, moon");
  await page.getByLabel("Two players").check();
  const typed = { Rows: "5", Columns: "8", Seed: "lunes", "Name of the first player": "Zoë" };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);

  await heading(page, "Menu").press("Escape");
  await card(page, 0).press("Escape");
  await link(page, "Settings").click();
  await heading(page, "Settings").press("Escape");
  await game(page, "Deck").check();
  await page.reload();
  await game(page, "PyMatch").check();
  for (const [label, text] of Object.entries({ ...typed, "Your symbols": "sun, moon" })) {
    await expect(page.getByLabel(label)).toHaveValue(text);
  }
});

test("the form deals a deck, and Games names it", async ({ page }) => {
  await page.goto("#/menu");
  await game(page, "Deck").check();
  const decks = page.getByLabel("Which deck");
  const name = await decks.getByRole("option").nth(1).textContent();
  await decks.selectOption({ index: 1 });
  await button(page, "Start game").click();
  await expect(heading(page, name)).toBeVisible();
  await card(page, 0).click();
  await link(page, "Games").click();
  await expect(page.getByRole("listitem").getByRole("heading")).toHaveText(name);
});

test("dropped files go to the screen that they are for", async ({ page }) => {
  const log = readFileSync(fixture("logs", "sample-run.txt"));
  await page.goto("#/check");
  await heading(page, "Check your program").press("Escape");
  await type(page, "my, list");
  await drop(page, { "letters.txt": "A B\nC", "more.sym": "D," });
  await expect(asRead(page)).toHaveText(["A", "B", "C", "D,"]);
  await button(page, "Bring back the earlier list").click();
  await expect(page.getByLabel("Your symbols")).toHaveValue("my, list");

  await drop(page, { "words.txt": "dog\tperro\ncat\tgato" });
  await expect(page).toHaveURL(/#\/decks/);
  await expect(page.getByRole("main")).toContainText("perro");

  await drop(page, { "abcd.sym": "A B C D", "run.txt": log });
  await expect(heading(page, "run.txt")).toBeVisible();
  await drop(page, { "more.csv": "fox,zorro\nowl,búho" });
  await expect(page).toHaveURL(/#\/decks/);

  await openBoard(page, SAMPLE);
  await drop(page, { "xyz.sym": "X Y Z" });
  await expect(asRead(page)).toHaveText(["X", "Y", "Z"]);

  await link(page, "Grade").click();
  await heading(page, "Grade").waitFor();
  await drop(page, { "broken.deck": "PK" });
  await expect(page).toHaveURL(/#\/decks/);
});

test("a language is chosen in Settings, and Check stays in English", async ({ page }) => {
  await page.goto("#/settings");
  const field = page.getByRole("combobox");
  await expect(field.getByRole("option")).toContainText(["English", "Español", "Français", "中文"]);
  await page.route(/\/fr-[^/]*\.js$/, (route) => route.abort());
  await field.focus();
  await field.selectOption("fr");
  await expect(page.getByRole("alert")).toContainText("did not load");

  await field.selectOption("ar");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(field).toBeFocused();
  await page.reload();
  await expect(field).toHaveValue("ar");

  await page.goto("#/check");
  await expect(page.getByRole("main")).toHaveCSS("direction", "ltr");
  await button(page, "Link for a class").click();
  await expect(button(page, "Close")).toBeVisible();
});

test("a program that is dropped on the game opens in Check", async ({ page }) => {
  await page.goto("/");
  await drop(page, { "py_match.py": "rows = 3\ncols = 3\n" });
  await expect(page.locator(".cm-content")).toContainText("rows = 3");
});
