import type { Page } from "@playwright/test";
import { expect, test } from "./harness.ts";
import {
  answerKey,
  button,
  cards,
  clickCards,
  link,
  openBoard,
  PUZZLE,
  stat,
  stopClock,
  winningOrder,
} from "./table.ts";

const OTHER = PUZZLE.replace("seed=7", "seed=8");
const PRACTICE = "Practice: this board has been seen before";

/** Wins the board in hand after so many misses. */
async function win(page: Page, board: string, misses = 0) {
  const order = winningOrder(answerKey(board));
  await clickCards(page, ...Array(misses).fill([order[0], order[2]]).flat(), ...order);
  await expect(page.getByRole("heading", { name: "Board cleared" })).toBeVisible();
}

async function expectBest(page: Page, rounds: number) {
  await button(page, "Next game").click();
  await expect(cards(page, "found")).toHaveCount(0);
  await expect(stat(page, "Best")).toHaveText(String(rounds));
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    localStorage["pelman:v1:settings"] ??= '{"preview":false}';
  });
  await stopClock(page);
});

test("a board played again is practice, and a new one can be a best", async ({ page }) => {
  await openBoard(page, PUZZLE);
  await win(page, PUZZLE, 2);
  await openBoard(page, PUZZLE);
  await expect(page.getByText(PRACTICE)).toBeVisible();
  await win(page, PUZZLE);
  await expect(page.getByText("New best")).toHaveCount(0);
  await expectBest(page, 10);

  await openBoard(page, OTHER);
  await win(page, OTHER, 1);
  await expect(page.getByText("New best: fewest rounds")).toBeVisible();
  await page.reload();
  await expect(page.getByText("New best: fewest rounds")).toBeVisible();
  await expectBest(page, 9);
});

test("a friend's game, played on or only watched, sets no best", async ({ page }) => {
  await openBoard(page, OTHER);
  await win(page, OTHER, 2);
  const order = winningOrder(answerKey(PUZZLE));
  const picks = order.slice(0, -2).map((cell) => `${cell.toString(36)}.1`);
  const game = `#/game?${PUZZLE}&picks=${picks.join("_")}&v=1`;
  await page.goto(game);
  await button(page, "Play on").waitFor();
  await openBoard(page, PUZZLE);
  await expect(page.getByText(PRACTICE)).toBeVisible();

  await page.goto(game);
  await button(page, "Play on").click();
  await expect(cards(page, "found")).toHaveCount(14);
  await clickCards(page, ...order.slice(-2));
  await expectBest(page, 10);
});

test("an untimed game, played on, ends with no time", async ({ page }) => {
  const order = winningOrder(answerKey(PUZZLE));
  await page.goto(`#/game?${PUZZLE}&picks=${order[0].toString(36)}&v=1`);
  await button(page, "Play on").click();
  await expect(page).toHaveURL(/#\/$/);
  await stat(page, "Found").waitFor();
  await clickCards(page, ...order.slice(1));
  await expect(page.getByRole("status")).toHaveText("Board cleared. 8 rounds.");
  await expect(stat(page, "Time")).toHaveCount(0);
});

test("the preview setting reaches the board that waits", async ({ page }) => {
  const setPreview = async (wanted: boolean) => {
    await link(page, "Settings").click();
    await page.getByLabel(/^Preview/).setChecked(wanted);
    await link(page, "Play").click();
    await stat(page, "Found").waitFor();
    await page.clock.runFor(1100);
  };
  await openBoard(page, PUZZLE);
  await setPreview(true);
  await expect(cards(page, "previewed")).toHaveCount(8);
  await setPreview(false);
  await expect(cards(page, "covered")).toHaveCount(16);
  await page.reload();
  await stat(page, "Found").waitFor();
  await page.clock.runFor(1100);
  await expect(cards(page, "covered")).toHaveCount(16);

  // Its cards were shown, so it is no best among the games that have no preview.
  await win(page, PUZZLE);
  await button(page, "Next game").click();
  await expect(stat(page, "Best")).toHaveCount(0);
});
