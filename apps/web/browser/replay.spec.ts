import { readFileSync } from "node:fs";
import { checkSetup, formatTranscript, Table, unwrap } from "@pelman/core";
import type { Page } from "@playwright/test";
import { drop } from "./dropping.ts";
import { expect, expectAccessible, fixture, test } from "./harness.ts";
import {
  button,
  card,
  cards,
  clickCards,
  downloadGame,
  link,
  openBoard,
  SAMPLE,
  stat,
  stopClock,
} from "./table.ts";

const logText = (name: string) => readFileSync(fixture("logs", name), "utf8");
const logView = (page: Page) => page.getByRole("region", { name: "The lines of the file" });
const marked = (page: Page) => logView(page).locator("[aria-current]");

test("a log of any pairs game is read once that game is chosen", async ({ page }) => {
  await page.goto("#/replay");
  await page
    .getByLabel("Choose or drop a recording")
    .setInputFiles(fixture("pairs-logs", "miss-stays-up.txt"));
  await expect(page.getByRole("alert")).toContainText("No game was found");
  await page.getByLabel("Any pairs game").click();
  await page.getByRole("button", { name: "Show pick" }).click();
  await expect(page.getByRole("main")).toContainText("a turn later it is still not covered");
  await expect(page.getByLabel("Any pairs game")).toBeChecked();
  await expectAccessible(page);
});

test("links share a board, or a game to play, pause, step and scrub", async ({ page }) => {
  await stopClock(page);
  await openBoard(page, SAMPLE);
  for (const cell of [0, 1, 8, 7]) {
    await clickCards(page, cell);
    await page.clock.runFor(500);
  }
  await button(page, "Share").click();
  const board = await page.getByLabel("This board").inputValue();
  const game = await page.getByLabel("This game").inputValue();
  await page.evaluate(() => localStorage.clear());

  await page.goto(game);
  await page.reload();
  await button(page, "Play").click();
  await page.clock.runFor(700);
  await button(page, "Pause").click();
  await page.clock.runFor(5000);
  await expect(stat(page, "Pick")).toHaveText("2 / 4");
  await button(page, "Next pick").click();
  await expect(cards(page, "missed")).toHaveText(["A", "B"]);
  await button(page, "Previous pick").click();
  await expect(cards(page, "open")).toHaveText(["A"]);
  await page.getByRole("slider").fill("4");
  await expect(cards(page, "found")).toHaveText(["D", "C"]);

  await button(page, "Play on").click();
  await expect(stat(page, "Rounds")).toHaveText("3");

  await page.goto(board);
  await expect(page.getByRole("banner")).toContainText("seed 1234");
  await expect(cards(page, "covered")).toHaveCount(9);
});

test("a dropped file is replayed with its findings, or refused by name", async ({ page }) => {
  await openBoard(page, SAMPLE);
  await clickCards(page, 0, 1, 2);
  const transcript = readFileSync(await downloadGame(page), "utf8");

  await drop(page, { "edited.jsonl": transcript.replace('"remaining":5', '"remaining":3') });
  await expect(page.getByRole("article")).toContainText("line 3");
  await button(page, "Show pick 2").click();
  await expect(card(page, 1)).toHaveAttribute("data-state", "open");
  await expect(page.getByRole("status")).toContainText("count");

  for (const [name, text, message] of [
    ["essay.pdf", "%PDF-1.7", /^essay.pdf: This is a PDF/],
    ["wide.jsonl", transcript.replace('"cols":3', '"cols":834'), /limit of 2,500 cards/],
  ] as const) {
    await drop(page, { [name]: text });
    await expect(page.getByRole("alert")).toHaveText(message);
  }
  await expectAccessible(page);
  await link(page, "Play").click();
  await expect(cards(page, "open")).toHaveCount(2);
});

test("a console log is replayed as its program drew it", async ({ page }) => {
  const open = async (name: string) => {
    await page.goto("#/replay");
    await page.getByLabel("Choose or drop").setInputFiles(fixture("logs", name));
  };
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await open("fault-never-covers.txt");
  const finding = page.getByRole("article").filter({ hasText: "Expected" }).first();
  await finding.getByRole("button", { name: /^Show/ }).first().click();
  await expect(finding).toHaveAttribute("aria-current", "true");
  await expect(finding).toContainText("complete follows from cover, and costs nothing");
  const shown = await finding
    .getByRole("table", { name: "Shown" })
    .getByRole("cell")
    .allInnerTexts();
  await expect(page.getByRole("gridcell")).toHaveText(shown.map((text) => text.replace(".", "")));
  await expectAccessible(page);

  await open("sample-run.stdout");
  await page.getByLabel("Typed input").setInputFiles(fixture("logs", "sample-run.input"));
  await expect(stat(page, "Pick")).toHaveText("0 / 21");

  // Refused picks are frames of the replay, but not picks of the review.
  await open("refused-picks.txt");
  await page.getByRole("toolbar").getByRole("button").last().click();
  await expect(cards(page, "found")).toHaveCount(9);
});

test("the log is beside the board: it follows the pick, and its lines lead to picks", async ({
  page,
}) => {
  await page.goto("#/replay");
  await drop(page, { "ada.txt": logText("fault-column-major.txt") });
  await expect(stat(page, "Pick")).toHaveText(/^6 \//);
  await expect(cards(page, "covered")).toHaveCount(3);
  await expect(logView(page).locator(".cited")).toBeInViewport();

  await button(page, "Start").click();
  await button(page, "Next pick").click();
  await expect(marked(page)).toHaveText([/guess: 1 1$/, /all of the D/, "D . .", ". . .", ". . ."]);
  await logView(page).locator('[data-line="12"]').click();
  await expect(stat(page, "Pick")).toHaveText(/^2 \//);

  await button(page, "End").click();
  await expect(marked(page).first()).toBeInViewport();
  await button(page, "line 33").click();
  await expect(logView(page).locator('[data-line="33"][aria-current]')).toBeInViewport();
  await expectAccessible(page);
});

test("a phone's first screen has the verdict, the controls and the line at fault", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("#/replay");
  await drop(page, { "ada.txt": logText("fault-never-covers.txt") });
  for (const part of [
    page.getByText("invalid"),
    button(page, "Next pick"),
    marked(page).and(page.locator(".cited")),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("files dropped together are all used, in any order", async ({ page }) => {
  await page.goto("#/settings");
  const own = logText("saved-unfinished.txt").replace("abcd.sym", "mine.txt");
  await drop(page, {
    "mine.txt": logText("abcd.sym"),
    "bo.input": logText("sample-run.input"),
    "ada.txt": own,
    "bo.txt": logText("sample-run.stdout"),
    "spare.sym": "X Y",
  });
  await expect(page.getByText("The symbols are from mine.txt.")).toBeVisible();
  await expect(button(page, "Play on")).toHaveText("Play on");
  await expect(page.getByRole("alert")).toContainText("spare.sym was not used");

  const files = page.getByRole("combobox", { name: "File" });
  await files.focus();
  await files.selectOption("bo.txt");
  await expect(stat(page, "Pick")).toHaveText("0 / 21");
  await expect(files).toBeFocused();

  await drop(page, { "cy.txt": logText("symbol-file-missing.txt") });
  await expect(page.getByRole("heading", { name: /^Won in/ })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a refusal names the page's controls, and a file dropped on it is added", async ({ page }) => {
  await page.goto("#/replay");
  await drop(page, { "bo.txt": logText("sample-run.stdout") });
  await expect(page.getByRole("alert")).toContainText("give them with “Typed input”.");
  await drop(page, { "typed.in": logText("sample-run.input") });
  await expect(stat(page, "Pick")).toHaveText("0 / 21");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("a refused pick has no number, so the counter and the timeline agree", async ({ page }) => {
  await page.goto("#/replay");
  await drop(page, { "ada.txt": logText("refused-picks.txt") });
  const ticks = page.getByRole("toolbar").getByRole("button");
  await ticks.last().click();
  const picks = await ticks.count();
  expect(Number(await page.getByRole("slider").getAttribute("max"))).toBeGreaterThan(picks);
  await expect(ticks.last()).toHaveAccessibleName(new RegExp(`^Pick ${picks}:`));
  await expect(stat(page, "Pick")).toHaveText(`${picks} / ${picks}`);
});

test("the focus and the place outlast a change of game, the menu and another screen", async ({
  page,
}) => {
  await page.goto("#/replay");
  await drop(page, { "two.txt": logText("sample-run.txt") + logText("fault-seed-as-text.txt") });
  await page.getByRole("combobox", { name: "Game" }).selectOption("Game 1");
  const show = button(page, "Show pick 2 of game 2");
  await show.press("Enter");
  await expect(show).toBeFocused();
  await button(page, "Next pick").click();

  await page.keyboard.press("Escape");
  await expect(logView(page)).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(stat(page, "Pick")).toHaveText(/^3 \//);
  await expect(marked(page).first()).toBeInViewport();
  await link(page, "Settings").click();
  await expect(logView(page)).toBeHidden();
  await page.goBack();
  await expect(stat(page, "Pick")).toHaveText(/^3 \//);
  await expect(page.getByRole("combobox", { name: "Game" }).locator(":checked")).toHaveText(
    "Game 2",
  );
});

test("a long recording is judged in a worker, and only a stretch of it is in the page", async ({
  page,
}) => {
  const table = new Table({
    setup: unwrap(checkSetup({ deal: "pymatch", rows: 3, cols: 3, seed: "1234" })),
  });
  for (let pick = 0; pick < 20_000; pick++) table.pick(pick % 2 ? 8 : 1, pick);
  await page.goto("#/replay");
  const worker = page.waitForEvent("worker");
  await drop(page, { "long.jsonl": `${formatTranscript(table.transcript)}{"cut` });
  await worker;
  await button(page, "End").click();
  await button(page, "Previous pick").click();
  await expect(marked(page)).toHaveAttribute("data-line", "20000");
  await expect(marked(page)).toBeInViewport();
  const lines = logView(page).locator("[data-line]");
  await expect(lines).toHaveCount(400);

  await logView(page).evaluate((box) => box.scrollTo(0, 0));
  await expect(lines.first()).toHaveAttribute("data-line", "19503");
  await expect(logView(page).locator('[data-line="19603"]')).toBeInViewport();
});

test("a refusal looks the same after a visit to Grade, whose styles stay in the page", async ({
  page,
}) => {
  await page.goto("#/replay");
  await page
    .getByLabel("Choose or drop a recording")
    .setInputFiles(fixture("pairs-logs", "miss-stays-up.txt"));
  const alert = page.getByRole("alert");
  const colour = await alert.evaluate((element) => getComputedStyle(element).color);
  await page.getByRole("link", { name: "Grade" }).click();
  await expect(page.getByRole("heading", { name: "Grade" })).toBeVisible();
  await page.goBack();
  await expect(alert).toHaveCSS("color", colour);
});
