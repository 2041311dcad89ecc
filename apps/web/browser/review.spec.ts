import { partOf } from "@pelman/deck";
import { drop } from "./dropping.ts";
import { expect, expectAccessible, test } from "./harness.ts";
import { ANIMALS, ANIMALS_FILE, deckGame } from "./recordings.ts";
import {
  answerKey,
  button,
  card,
  cards,
  clickCards,
  link,
  openBoard,
  PUZZLE,
  SAMPLE,
  stat,
  stopClock,
  verifyGame,
  winningOrder,
} from "./table.ts";

test("a win leads to the review: its timeline, its chart and its map", async ({ page }) => {
  await openBoard(page, PUZZLE);
  const order = winningOrder(answerKey(PUZZLE));
  const [a1, a2, b1, , c1] = order;
  // The second round passes over the first card of all.
  await clickCards(page, a1, b1, a2, c1, ...order);
  await link(page, "Review").click();

  await expect(page.getByRole("heading", { name: "Won in 10 rounds" })).toBeVisible();
  await expect(page.getByText("2.4 under the par of 12.4")).toBeVisible();
  await expect(
    page.getByRole("img", { name: /After 10 rounds: 16 of 16 in this game/ }),
  ).toBeVisible();
  await expect(page.getByRole("img", { name: /Map of the board/ })).toBeVisible();
  await expect(page.locator(".forgotten").first()).toContainText("row 1, column 1");

  await button(page, "Pick 4: slip").click();
  await expect(page.getByRole("status")).toContainText(/passed over .* at 1\s1, seen in round 1/);
  await expect(cards(page, "missed")).toHaveCount(2);
  await page.keyboard.press("ArrowLeft");
  await expect(button(page, "Pick 3: explore")).toBeFocused();
  await expect(card(page, a2)).toHaveAttribute("data-state", "open");
  await expectAccessible(page);

  await button(page, "End").click();
  await button(page, "Next slip").click();
  await expect(stat(page, "Pick")).toHaveText("4 / 20");
  await expect(page.locator(".slips button")).toHaveAttribute("aria-current", "true");
  await button(page, "Practise on a board").click();
  await expect(page.getByRole("gridcell")).toHaveCount(8);
});

test("two people take turns: a find scores and keeps the turn, a miss passes it", async ({
  page,
}) => {
  await openBoard(page, `${SAMPLE}&player=Ada&bot=&player=Bo&bot=`);
  await clickCards(page, 0);
  await expect(page.getByRole("status")).toContainText("Ada to pick");
  await clickCards(page, 1, 8);
  await expect(page.getByRole("status")).toContainText("Bo to pick");
  await clickCards(page, 8, 7, 1, 2, 3, 4, 5, 6);
  await expect(page.getByRole("status")).toHaveText("Bo wins. 3 to 1.");

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 640 });
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Ada", "Bo"]);
  await expect(stat(page, "Bo")).toHaveText("3");
  await expect(page.getByRole("heading", { name: "Bo won, 3 to 1" })).toBeVisible();
  await expectAccessible(page);
});

test("the computer plays its turns, through a reload, and the game is reviewed", async ({
  page,
}) => {
  await stopClock(page);
  await page.goto("#/menu");
  await page.getByLabel("4×4").check();
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Preview").uncheck();
  await page.getByLabel("Two players").check();
  await page.getByRole("combobox", { name: "Second player" }).selectOption("perfect");
  await button(page, "Start game").click();
  await expect(cards(page, "covered")).toHaveCount(16);
  const key = answerKey(PUZZLE);
  await clickCards(
    page,
    0,
    key.findIndex((symbol) => symbol !== key[0]),
    15,
  );
  await expect(page.getByRole("status")).toContainText("Computer to pick");
  await expect(cards(page, "open")).toHaveCount(0);
  await page.reload();

  // The person finds nothing until only one pair is left.
  await expect(async () => {
    await page.clock.runFor(4000);
    const status = await page.getByRole("status").innerText();
    if (status.includes("Player 1 to pick")) {
      const left = await page
        .locator("[data-cell]:not([data-state=found])")
        .evaluateAll((all) => all.map((each) => Number(each.dataset.cell)));
      await clickCards(
        page,
        left[0],
        left.findLast((cell) => key[cell] !== key[left[0]]) ?? left[1],
      );
    }
    expect(status).toContain("Computer wins");
  }).toPass({ intervals: [0] });
  expect(await verifyGame(page)).toMatchObject({ verdict: "valid", won: true });
  await link(page, "Review").click();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Player 1", "Computer"]);
});

test("a deck's game verifies without its deck, and with it lists the pairs to practise", async ({
  page,
}) => {
  await page.goto("#/replay");
  await drop(page, { "class.jsonl": deckGame("dog cat perro fox") });
  await expect(page.getByText("valid as far as checked")).toBeVisible();
  await expect(page.getByText("The deck “Animals” is not in this browser")).toBeVisible();
  await expect(button(page, "Practise on a board")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByLabel("Deck file").setInputFiles(ANIMALS_FILE);
  await button(page, "Next slip").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByRole("status")).toContainText(/Turned fox .* passed over dog/);
  await expect(cards(page, "missed").filter({ hasText: "perro" })).toHaveCount(1);
  await expect(page.getByText("assume that you know which cards go together")).toBeVisible();
  const missed = page.locator(".missed li");
  await expect(missed).toHaveCount(1);
  for (const name of ["dog", "perro"])
    await expect(missed.getByRole("img", { name })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Practise on a board").click();
  await expect(page.getByRole("gridcell")).toHaveCount(8);
  await expect(page.getByRole("banner")).toContainText("Missed cards");
});

test("a deck with other cards is not taken for the game's", async ({ page }) => {
  await page.goto("#/replay");
  await drop(page, { "class.jsonl": deckGame("dog cat", partOf(ANIMALS, [0, 1], "Animals")) });
  await page.getByLabel("Deck file").setInputFiles(ANIMALS_FILE);
  await expect(page.getByRole("alert")).toContainText("animals.deck has other cards");
  await expect(page.getByText("is not in this browser")).toBeVisible();
});
