import type { Page } from "@playwright/test";
import { expect, test } from "./harness.ts";
import {
  answerKey,
  button,
  card,
  cards,
  clickCards,
  link,
  middles,
  openBoard,
  PUZZLE,
  SAMPLE,
  stat,
  stopClock,
  verifyGame,
  winningOrder,
} from "./table.ts";

type Way = (page: Page, cells: number[], cols: number) => Promise<void>;

const WAYS: Record<string, Way> = {
  mouse: (page, cells) => clickCards(page, ...cells),
  async touch(page, cells) {
    const at = await middles(page);
    for (const cell of cells) await page.touchscreen.tap(at[cell].x, at[cell].y);
  },
  async keyboard(page, cells, cols) {
    let at = 0;
    for (const cell of cells) {
      const down = Math.floor(cell / cols) - Math.floor(at / cols);
      const right = (cell % cols) - (at % cols);
      const keys = [
        ...Array(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"),
        ...Array(Math.abs(right)).fill(right > 0 ? "ArrowRight" : "ArrowLeft"),
        cell % 2 ? "Enter" : "Space",
      ];
      for (const key of keys) await page.keyboard.press(key);
      at = cell;
    }
  },
};

for (const [way, play] of Object.entries(WAYS)) {
  test.describe(`by ${way}`, () => {
    if (way === "touch") {
      test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });
    }
    for (const [game, board, cols] of [
      ["PyMatch", SAMPLE, 3],
      ["the picture puzzle", PUZZLE, 4],
    ] as const) {
      test(`${game} is won, and the terminal verifies it`, async ({ page }) => {
        await stopClock(page);
        await openBoard(page, board);
        const order = winningOrder(answerKey(board));
        const miss = [order[2], order[order.length - 1]];
        await play(page, [...miss, ...order], cols);
        await expect(page.getByRole("heading", { name: "Board cleared" })).toBeVisible();
        const verdict = { verdict: "valid", won: true, picks: order.length + 2, findings: [] };
        expect(await verifyGame(page)).toMatchObject(verdict);
      });
    }
  });
}

test("the page opens on the full puzzle, which previews, flashes and waits", async ({ page }) => {
  await stopClock(page);
  await page.goto("");
  await expect(cards(page, "covered")).toHaveCount(70);
  await page.clock.runFor(1000);
  await expect(cards(page, "previewed")).toHaveCount(8);

  const seed = /seed (\d+)/.exec(await page.getByRole("banner").innerText())?.[1];
  await clickCards(page, ...winningOrder(answerKey(`rows=7&cols=10&seed=${seed}`)));
  const felt = page.locator(".felt");
  await expect(felt).toHaveCSS("background-color", "rgb(100, 100, 100)");
  await page.clock.runFor(300);
  await expect(felt).toHaveCSS("background-color", "rgb(60, 60, 100)");
  await page.clock.runFor(60_000);
  await expect(cards(page, "found")).toHaveCount(70);

  await button(page, "Next game").dblclick();
  await expect(cards(page, "covered")).toHaveCount(70);
  await expect(stat(page, "Best")).toHaveText("35");
  await expect(link(page, "Review last game")).toBeVisible();
  await page.clock.runFor(1000);
  await expect(cards(page, "previewed")).toHaveCount(8);
});

for (const [width, height] of [
  [1100, 720],
  [620, 720],
  [375, 667],
  [320, 568],
  [667, 375],
]) {
  test(`at ${width}×${height} a win stays in sight, and moves and covers no card`, async ({
    page,
  }, info) => {
    await page.setViewportSize({ width, height });
    await stopClock(page);
    const earlier = PUZZLE.replace("seed=7", "seed=888888");
    await openBoard(page, earlier);
    const header = await page.locator(".play-title p").boundingBox();
    expect(header?.height).toBeLessThan(30);
    const slow = winningOrder(answerKey(earlier));
    await clickCards(page, slow[0], slow[2], ...slow);

    await openBoard(page, PUZZLE);
    const order = winningOrder(answerKey(PUZZLE));
    const before = await middles(page);
    await clickCards(page, ...order, order[0], order[15]);
    for (const key of ["Enter", "Enter", "Space"]) await page.keyboard.press(key);
    await stat(page, "Time").click();
    await card(page, order[15]).focus();
    await page.clock.runFor(60_000);
    await expect(card(page, order[15])).toBeFocused();
    expect(await middles(page)).toEqual(before);

    await page.reload();
    await expect(cards(page, "found")).toHaveCount(16);
    await expect(page.getByText("New best")).toBeVisible();
    const [result, board] = await Promise.all(
      [".result", ".board"].map((part) => page.locator(part).boundingBox()),
    );
    if (!result || !board) throw new Error("The result or the board is not drawn.");
    expect(result.y >= board.y + board.height || result.x >= board.x + board.width).toBe(true);
    await expect(button(page, "Next game")).toBeInViewport({ ratio: 1 });
    await page.screenshot({ path: info.outputPath("win.png"), animations: "disabled" });
  });
}

test("the menu deals triples, and PyMatch from a file as the terminal does", async ({ page }) => {
  await page.goto("#/menu");
  await page.getByLabel("Triples").check();
  await page.getByLabel("2×3").check();
  await page.getByLabel("Seed").fill("kittens");
  await button(page, "Start game").click();
  await expect(cards(page, "covered").first()).toBeVisible();
  await clickCards(page, ...winningOrder(answerKey("rows=2&cols=3&seed=kittens&group-size=3")));
  await expect(page.getByRole("status")).toContainText("Board cleared. 2 rounds");

  await page.keyboard.press("Escape");
  await page.getByLabel("PyMatch").check();
  await page.getByLabel("Seed").fill("1234");
  await page.getByRole("combobox", { name: "Symbols" }).selectOption("own");
  const buffer = Buffer.from("\ufeffant,bee,cat,dog\r\n", "utf16le");
  await page.getByLabel("Upload").setInputFiles({ name: "zoo.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("The symbols were read from zoo.csv.")).toBeVisible();
  await button(page, "Start game").click();
  await expect(cards(page, "covered")).toHaveCount(9);
  await clickCards(page, 0, 1);
  await expect(page.getByRole("gridcell").first()).toHaveText("dog");
  await expect(page.getByRole("status")).toHaveText("Turned ant. 5 copies remain.");
});

test.describe("far to the east", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily board is that of the local date, and is taken up again", async ({ page }) => {
    await stopClock(page, "2027-01-31T12:00:00Z");
    await page.goto("#/menu");
    await button(page, "Play today's").click();
    await expect(cards(page, "covered")).toHaveCount(36);
    const [a, b] = winningOrder(answerKey("rows=6&cols=6&seed=daily-2027-02-01"));
    await clickCards(page, a, b);
    await button(page, "New game").click();
    await button(page, "Menu").click();
    await button(page, "Play today's").click();
    await expect(cards(page, "found")).toHaveCount(2);
  });
});
