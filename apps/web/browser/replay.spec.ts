import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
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

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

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

  await drop(page, "edited.jsonl", transcript.replace('"remaining":5', '"remaining":3'));
  await expect(page.getByRole("article")).toContainText("line 3");
  await button(page, "Show pick 2").click();
  await expect(card(page, 1)).toHaveAttribute("data-state", "open");
  await expect(page.getByRole("status")).toContainText("count");

  for (const [name, text, message] of [
    ["essay.pdf", "%PDF-1.7", /^essay.pdf: This is a PDF/],
    ["wide.jsonl", transcript.replace('"cols":3', '"cols":834'), /limit of 2,500 cards/],
  ] as const) {
    await drop(page, name, text);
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
  await finding.getByRole("button").first().click();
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
