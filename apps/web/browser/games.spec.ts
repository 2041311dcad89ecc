import { expect, test } from "./harness.ts";
import {
  answerKey,
  button,
  cards,
  clickCards,
  link,
  openBoard,
  SAMPLE,
  stopClock,
  winningOrder,
} from "./table.ts";

const rows = (page) => page.getByRole("listitem");

test("a double click deletes once, and Undo brings back the game in hand", async ({ page }) => {
  await openBoard(page, SAMPLE);
  await clickCards(page, 1);
  await link(page, "Games").click();
  await button(page, "Delete").dblclick();
  await expect(button(page, "Undo delete")).toBeFocused();
  await button(page, "Undo delete").dblclick();
  await expect(button(page, "Delete")).toBeFocused();
  await expect(rows(page)).toContainText("Current");
  await expect(rows(page)).not.toContainText("Practice");
  await link(page, "Play").click();
  await expect(cards(page, "open")).toHaveCount(1);
});

test("rows can be told apart, and only a first try is a record", async ({ page }) => {
  const daily = "deal=pairs&rows=6&cols=6&seed=daily-2027-01-31";
  const order = winningOrder(answerKey(daily));
  await stopClock(page);
  for (const seed of [1, 2]) {
    await openBoard(page, `deal=pymatch&rows=3&cols=3&seed=${seed}`);
    await clickCards(page, 0);
  }
  for (const slips of [[order[0], order[2]], []]) {
    await openBoard(page, daily);
    await clickCards(page, ...slips);
    await page.clock.runFor(5000);
    await clickCards(page, ...order);
  }

  await page.goto("#/games");
  await expect(rows(page)).toHaveText([/Practice18 rounds/, /board19 rounds/, /seed 2/, /seed 1/]);
  await expect(page.getByRole("row", { name: /6×6 pairs/ })).toContainText("19");
  await expect(page.getByRole("row", { name: "Jan 31, 2027" })).toContainText("19");
  await page.keyboard.press("Escape");
  await expect(page.getByText("Today's result: 19 rounds")).toBeVisible();
});
