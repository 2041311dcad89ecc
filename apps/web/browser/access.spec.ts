import { expect, expectAccessible, test } from "./harness.ts";
import {
  button,
  card,
  cards,
  clickCards,
  link,
  openBoard,
  PUZZLE,
  SAMPLE,
  stopClock,
} from "./table.ts";

test("the grid is one tab stop, and says each card's place and state", async ({ page }) => {
  await openBoard(page, SAMPLE);
  for (const [key, name] of [
    ["ArrowUp", "Row 1, column 1: covered"],
    ["End", "Row 1, column 3: covered"],
    ["ArrowDown", "Row 2, column 3: covered"],
    ["Home", "Row 2, column 1: covered"],
    ["Enter", "Row 2, column 1: A, open"],
    ["Shift+Tab", "Menu"],
    ["Tab", "Row 2, column 1: A, open"],
    ["Control+End", "Row 3, column 3: covered"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(":focus")).toHaveAccessibleName(name);
  }
  await expect(page.getByRole("status")).toHaveText("Turned A. 5 copies remain.");

  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Menu" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(cards(page, "open")).toHaveCount(1);
});

test("settings keep a miss up and mark each colour, after a reload too", async ({ page }) => {
  await stopClock(page);
  await openBoard(page, PUZZLE);
  await page.goto("#/settings");
  await page.getByLabel("Keep a miss up").check();
  await page.getByLabel("Mark each colour").check();
  await page.reload();
  await link(page, "Play").click();
  await card(page, 0).waitFor();
  await clickCards(page, 0, 1);
  await page.clock.runFor(10_000);
  await expect(cards(page, "missed")).toHaveCount(2);
  const colour = /: (\w)/.exec((await card(page, 0).getAttribute("aria-label")) ?? "")?.[1] ?? "";
  await expect(card(page, 0).getByText(colour.toUpperCase(), { exact: true })).toBeVisible();
});

test("with reduced motion nothing slides or flashes", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await stopClock(page);
  await openBoard(page, "deal=pymatch&rows=1&cols=1&seed=1");
  await clickCards(page, 0);
  await expect(page.locator(".felt.flashing")).toHaveCSS("background-color", "rgb(60, 60, 100)");
  await expect(page.locator(".face")).toHaveCSS("animation-name", "none");
});

test("the board fits any screen, or scrolls within it at 24 px a card", async ({ page }) => {
  const measure = () =>
    page.evaluate(() => {
      const scrolls = (box: Element) =>
        box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
      const frame = document.querySelector(".board-window") as Element;
      const { right, bottom } = frame.getBoundingClientRect();
      return {
        page: scrolls(document.documentElement) || right > innerWidth || bottom > innerHeight,
        board: scrolls(frame),
        large: (document.querySelector(".card") as Element).getBoundingClientRect().width >= 24,
      };
    });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("");
  await expect(page.getByRole("gridcell")).toHaveCount(16);

  for (const [board, scrolls] of [
    ["deal=pairs&rows=7&cols=10&seed=1", false],
    ["deal=pymatch&rows=30&cols=30&seed=1", true],
  ] as const) {
    await openBoard(page, board);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [844, 390],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      expect(await measure(), `${width}×${height}`).toEqual({
        page: false,
        board: scrolls,
        large: true,
      });
    }
  }
});

for (const [colorScheme, width] of [
  ["light", 1100],
  ["dark", 320],
] as const) {
  test(`axe finds nothing in play and its menus, ${colorScheme} at ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 640 });
    await page.goto("#/games");
    await page.getByText("No games yet").waitFor();
    await expectAccessible(page);

    await openBoard(page, SAMPLE);
    await clickCards(page, 0, 1);
    await page.goto("#/nowhere");
    await page.getByRole("alert").waitFor();
    await expectAccessible(page);
    await button(page, "Dismiss").click();
    await button(page, "Share").click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await clickCards(page, 2, 3, 4, 5, 6, 7, 8, 0);
    await expect(link(page, "Review")).toBeFocused();
    await expectAccessible(page);

    await button(page, "Menu").click();
    await page.getByLabel("Two players").check();
    await page.getByRole("combobox", { name: "Symbols" }).selectOption("own");
    await expectAccessible(page);
    for (const screen of ["Games", "Settings"]) {
      await link(page, screen).click();
      await page.getByRole("heading", { name: screen, exact: true }).waitFor();
      await expectAccessible(page);
    }
  });
}
