import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, fixture, test } from "./harness.ts";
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
  verifyGame,
} from "./table.ts";

test("a game outlives a reload, a closed tab and a slip onto New game", async ({
  page,
  context,
}) => {
  await openBoard(page, SAMPLE);
  await clickCards(page, 0, 1, 2);
  await page.reload();
  await expect(cards(page, "open")).toHaveCount(2);
  await page.close();

  const again = await context.newPage();
  await again.goto("");
  await expect(cards(again, "open")).toHaveCount(2);
  await button(again, "New game").dblclick();
  await expect(cards(again, "covered")).toHaveCount(9);
  await button(again, "Resume last game").click();
  await clickCards(again, 3, 4, 5, 6, 7, 8);
  expect(await verifyGame(again)).toMatchObject({ verdict: "valid", won: true, picks: 9 });
});

test("two tabs in one game each keep their own picks", async ({ page, context }) => {
  await openBoard(page, SAMPLE);
  await clickCards(page, 0);
  const other = await context.newPage();
  await other.goto("");
  await card(other, 7).click();
  await clickCards(page, 1, 2, 3, 4, 5, 6);
  for (const tab of [page, other]) await tab.reload();
  await expect(cards(page, "found")).toHaveCount(7);
  await expect(cards(other, "found")).toHaveCount(2);

  await other.goto("#/games");
  const rows = other.getByRole("listitem");
  await expect(rows).toContainText(["7 of 9 cards found", "2 of 9 cards found"]);
  await button(other, "Delete").first().click();
  await button(other, "Undo delete").click();
  await button(other, "Delete").last().click();
  await other.reload();
  await expect(rows).toHaveText([/7 of 9 cards found/]);
});

test("the storage and the links of version 1 open as they did", async ({ page }) => {
  const read = (...path: string[]) => readFileSync(fixture("v1", ...path), "utf8");
  await page.addInitScript(
    (dump) => Object.assign(localStorage, JSON.parse(dump)),
    read("storage.json"),
  );
  await page.goto("");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  expect(readFileSync(await downloadGame(page), "utf8")).toBe(
    read("links/triples-unfinished.jsonl"),
  );
  await page.goto(read("links/pymatch-won.game.txt").trim());
  await expect(stat(page, "Pick")).toHaveText("0 / 11");
  await page.goto(read("links/two-players.board.txt").trim());
  await card(page, 0).click();
  await expect(card(page, 0)).toHaveText("猫");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("under a sub-path the app can be installed, and works offline", async ({
    page,
    address,
  }) => {
    const host = createServer(({ url = "" }, response) => {
      if (!url.startsWith("/games/pelman/")) return void response.writeHead(404).end();
      get(address + url.slice("/games/pelman/".length), (file) =>
        file.pipe(response.writeHead(file.statusCode ?? 500, file.headers)),
      );
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    const home = `http://127.0.0.1:${(host.address() as AddressInfo).port}/games/pelman/`;
    try {
      await page.goto(`${home}#/board?${SAMPLE}&v=1`);
      await card(page, 1).click();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const session = await page.context().newCDPSession(page);
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      // Every test runs in a private window, where nothing can be installed.
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    } finally {
      host.close().closeAllConnections();
    }
    await page.context().setOffline(true);
    await page.reload();
    await expect(cards(page, "open")).toHaveCount(1);
    await clickCards(page, 2, 3, 4, 5, 6, 7, 8, 0);
    await link(page, "Review").click();
    await expect(page.getByRole("heading", { name: "Against par" })).toBeVisible();
  });
});
