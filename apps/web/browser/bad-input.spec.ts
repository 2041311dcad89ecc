import { expect, test } from "./harness.ts";
import { button, card, cards, clickCards, link, openBoard, SAMPLE, verifyGame } from "./table.ts";

test("a broken link or an oversize board gets a message, and the game goes on", async ({
  page,
}) => {
  await openBoard(page, SAMPLE);
  await clickCards(page, 1);
  for (const [address, message] of [
    ["#/board?deal=pymatch&rows=3&co", "Its end is missing"],
    ["#/board?deal=pymatch&rows=50&cols=51&seed=1&v=1", "past the limit of 2,500 cards"],
    [`#/game?${SAMPLE}&picks=1_1&v=1`, "Pick 2 is not one that could have been made"],
    ["#/review/%E0%A4%A", "It is not kept in this browser"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(cards(page, "open")).toHaveCount(1);
    await button(page, "Dismiss").click();
  }

  await button(page, "Menu").click();
  await page.getByLabel("Rows").fill("834");
  await button(page, "Start game").click();
  await expect(page.getByRole("alert")).toHaveText(
    "A 834×3 board is past the limit of 2,500 cards.",
  );
  await link(page, "Continue").click();
  await expect(cards(page, "open")).toHaveCount(1);
});

const SPOILERS = {
  "storage is full": () => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  },
  "blocks storage": () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  },
  "A saved game cannot be opened": () => {
    localStorage.setItem("pelman:v1:current", "0");
    localStorage.setItem("pelman:v1:game:0", "\0{{");
  },
  "The saved settings are damaged": () => localStorage.setItem("pelman:v1:settings", '{"theme'),
};

for (const [message, spoil] of Object.entries(SPOILERS)) {
  test(`"${message}" is said once, and play goes on`, async ({ page }) => {
    await page.addInitScript(spoil);
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Dismiss").click();
    await card(page, 0).click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await verifyGame(page)).toMatchObject({ verdict: "valid", picks: 1 });
    await page.goto("#/games");
    await expect(page.getByText("0 of 70 cards found")).toBeVisible();
  });
}

test("symbols, seeds and names that look like markup stay text", async ({ page }) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  const name = "<img src=x onerror=f()>";
  await page.goto("#/menu");
  await page.getByLabel("PyMatch").check();
  await page.getByLabel("Rows").fill("1");
  await page.getByLabel("Seed").fill(markup);
  await page.getByRole("combobox", { name: "Symbols" }).selectOption("own");
  await page.getByLabel("Your symbols").fill(markup);
  await page.getByLabel("Two players").check();
  await page.getByLabel("Name of the first player").fill(name);
  await button(page, "Start game").click();
  await expect(cards(page, "covered")).toHaveCount(3);
  await clickCards(page, 0, 1, 2);
  await expect(card(page, 0)).toHaveText(markup);
  await expect(page.getByRole("heading", { name: `${name} wins` })).toBeVisible();
  await expect(page.locator('img[src^="x"]')).toHaveCount(0);

  await link(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Against par" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(name);
  await expect(page.locator('img[src^="x"]')).toHaveCount(0);
});
