import { readFileSync } from "node:fs";
import { drop } from "./dropping.ts";
import { expect, expectAccessible, fixture, test } from "./harness.ts";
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

/** Each goes through some screens, and calls `look` at every state of them. */
const TOURS = {
  async "play, the menu, games and settings"(page, look) {
    await page.goto("#/games");
    await look(page.getByText("No games yet"));

    await openBoard(page, SAMPLE);
    await clickCards(page, 0, 1);
    await page.goto("#/nowhere");
    await look(page.getByRole("alert"));
    await button(page, "Dismiss").click();
    await button(page, "Share").click();
    await look(page.getByRole("dialog"));
    await page.keyboard.press("Escape");
    await clickCards(page, 2, 3, 4, 5, 6, 7, 8, 0);
    await look(link(page, "Review"));

    await button(page, "Menu").click();
    await page.getByLabel("Two players").check();
    await page.getByRole("combobox", { name: "Symbols" }).selectOption("own");
    await page.getByLabel("Your symbols").fill("cat, ice cream");
    await button(page, "Start game").click();
    await look(page.getByRole("alert"));
    await page.getByRole("radio", { name: "Deck" }).check();
    await look(page.getByRole("status").getByText("pairs"));

    await link(page, "Games").click();
    await look(page.getByRole("table"));
    await link(page, "Settings").click();
    await look(page.getByRole("heading", { name: "Keys" }));
  },

  async "decks, a replay and a review"(page, look) {
    await page.goto("#/decks");
    await look(page.getByRole("heading", { level: 2 }));
    await drop(page, { "words.csv": "dog,perro\ncat,gato\nfox" });
    await look(page.getByText("perro", { exact: true }));

    await link(page, "Replay").click();
    await look(page.getByRole("heading", { name: "Replay" }));
    await drop(page, { "log.txt": readFileSync(fixture("logs", "fault-count-off-by-one.txt")) });
    await look(page.getByText("remaining;"));
    await drop(page, { "won.jsonl": readFileSync(fixture("v1/transcripts/pymatch.jsonl")) });
    await look(page.getByRole("heading", { name: "Against par" }));
  },

  // check.spec.ts looks at a check's results, as it has run Python already.
  async "check and grade"(page, look) {
    await page.goto("#/check");
    await button(page, "Check").click();
    await page.locator(".cm-editor").waitFor();
    await look(page.getByRole("alert"));
    await button(page, "Link for a class").click();
    await look(page.getByRole("dialog"));
    await page.keyboard.press("Escape");

    await page.goto("#/grade/gone");
    await look(page.getByRole("alert"));
    await link(page, "Your classes").click();
    await look(page.getByText("Drop a zip"));
    await drop(page, {
      "ada.txt": readFileSync(fixture("logs", "fault-count-off-by-one.txt")),
      "bo.txt": "Bo forgot the log",
    });
    await page.waitForURL(/\?queue/);
    const tabs = page.getByRole("navigation", { name: "Class" }).getByRole("link");
    for (const tab of await tabs.all()) {
      await tab.click();
      await look(tab.and(page.locator("[aria-current]")));
    }
    await tabs.getByText("Students").click();
    await page.getByRole("option", { name: "ada.txt" }).click();
    await look(page.getByRole("button", { name: "Open in replay" }));
  },
};

for (const [screens, tour] of Object.entries(TOURS)) {
  for (const [colorScheme, width] of [
    ["light", 1100],
    ["dark", 320],
  ] as const) {
    test(`axe finds nothing in ${screens}, ${colorScheme} at ${width} px`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 640 });
      await tour(page, async (sign) => {
        await sign.filter({ visible: true }).first().waitFor();
        await expectAccessible(page);
      });
    });
  }
}
