import { expect, test } from "./harness.ts";
import {
  answerKey,
  button,
  card,
  cards,
  clickCards,
  middles,
  openBoard,
  PUZZLE,
  SAMPLE,
  stat,
  stopClock,
  winningOrder,
} from "./table.ts";

test.beforeEach(({ page }) => stopClock(page));

test("a miss stays for a second; a third click covers it at once and counts", async ({ page }) => {
  await openBoard(page, SAMPLE);
  await clickCards(page, 1, 8);
  await page.clock.runFor(999);
  await expect(cards(page, "missed")).toHaveCount(2);
  await page.clock.runFor(200);
  await expect(cards(page, "covered")).toHaveCount(9);

  await clickCards(page, 1, 8, 2);
  await expect(cards(page, "covered")).toHaveCount(8);
  await page.clock.runFor(5000);
  await expect(card(page, 2)).toHaveAttribute("data-state", "open");
});

test("a double click, or a click on an open card, leaves none stuck", async ({ page }) => {
  await openBoard(page, SAMPLE);
  await card(page, 1).dblclick();
  await clickCards(page, 1);
  await expect(cards(page, "open")).toHaveCount(1);
  await card(page, 8).dblclick();
  await expect(cards(page, "missed")).toHaveCount(2);
  await page.clock.runFor(1200);
  await expect(cards(page, "covered")).toHaveCount(9);
  await expect(stat(page, "Rounds")).toHaveText("1");
});

test("dragging never picks, and only a covered card is outlined", async ({ page }) => {
  await openBoard(page, SAMPLE);
  const [first, second] = await middles(page);
  for (const path of [[second], [second, first]]) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of path) await page.mouse.move(x, y);
    await page.mouse.up();
  }
  await expect(cards(page, "covered")).toHaveCount(9);
  await expect(card(page, 0)).toHaveCSS("outline", /rgb\(0, 0, 255\) solid/);

  await page.mouse.click((first.x + second.x) / 2, first.y);
  await expect(card(page, 0)).toHaveCSS("outline-style", "none");
  await expect(cards(page, "covered")).toHaveCount(9);
  await clickCards(page, 1);
  await expect(card(page, 1)).toHaveCSS("outline-style", "none");

  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  await page.mouse.move(first.x + 30, first.y);
  await page.mouse.up();
  await expect(card(page, 0)).toHaveAttribute("data-state", "missed");
});

test("the keyboard's place is ringed from the start, and outlasts the menu", async ({ page }) => {
  const ring = /rgb\(255, 194, 71\) solid/;
  await openBoard(page, SAMPLE);
  await expect(card(page, 0)).toHaveCSS("outline-style", "none");
  await button(page, "New game").press("Enter");
  await expect(card(page, 0)).toHaveCSS("outline", ring);
  for (const key of ["ArrowDown", "ArrowRight", "Escape"]) await page.keyboard.press(key);
  await button(page, "Start game").waitFor();
  await page.keyboard.press("Escape");
  await expect(card(page, 4)).toBeFocused();
  await expect(card(page, 4)).toHaveCSS("outline", ring);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 760 } });

  test("two fingers at once are two picks, a slide is one, and a swipe is none", async ({
    page,
    context,
  }) => {
    await openBoard(page, SAMPLE);
    const at = await middles(page);
    const session = await context.newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...points: typeof at) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    await touch("touchStart", at[1], at[8]);
    await touch("touchEnd");
    await expect(cards(page, "covered")).toHaveCount(7);
    await touch("touchStart", at[3]);
    await touch("touchMove", { ...at[3], y: at[3].y + 100 });
    await touch("touchEnd");
    await page.clock.runFor(1200);
    // Whichever finger lifts first, B is found alone or missed, and the A is open or covered.
    await expect(card(page, 3)).toHaveAttribute("data-state", "covered");
    await expect(cards(page, "missed")).toHaveCount(0);

    for (const [cell, slide] of [
      [4, 12],
      [5, 30],
    ]) {
      await touch("touchStart", at[cell]);
      await touch("touchMove", { ...at[cell], y: at[cell].y + slide });
      await touch("touchEnd");
      await expect(card(page, cell)).toHaveAttribute("data-state", "open");
      await expect(page.getByRole("status")).toHaveText(/^Turned A/);
    }
  });
});

test("a click skips the preview, and on a covered card it counts", async ({ page }) => {
  await openBoard(page, `${PUZZLE}&preview=1`);
  await page.clock.runFor(1000);
  await cards(page, "covered").first().click();
  await expect(cards(page, "open")).toHaveCount(1);
  await expect(cards(page, "covered")).toHaveCount(15);

  await openBoard(page, `${PUZZLE}&preview=1`);
  await page.clock.runFor(1000);
  await expect(cards(page, "previewed")).toHaveCount(8);
  await stat(page, "Time").click();
  await page.clock.runFor(1500);
  await expect(cards(page, "covered")).toHaveCount(16);

  const order = winningOrder(answerKey(PUZZLE));
  await clickCards(page, ...order.slice(0, -1));
  await card(page, order[15]).dblclick();
  await expect(cards(page, "found")).toHaveCount(16);
});

test("a covered card's symbol is nowhere in the page", async ({ page }) => {
  await openBoard(page, `${SAMPLE}&symbols=aardvark+bison+cheetah+dingo`);
  const exposed = async () => {
    const all = (await page.content()) + (await page.locator("body").ariaSnapshot());
    return [...new Set(all.match(/aardvark|bison|cheetah|dingo/g))].sort();
  };
  expect(await exposed()).toEqual([]);
  await clickCards(page, 1, 8);
  expect(await exposed()).toEqual(["aardvark", "bison"]);
  await page.clock.runFor(2400);
  expect(await exposed()).toEqual([]);
  await clickCards(page, 1, 8, 0);
  expect(await exposed()).toEqual(["dingo"]);
});

test("a pick on 50×50 touches only the cards that change", async ({ page }) => {
  await openBoard(page, "deal=pymatch&rows=50&cols=50&seed=1");
  const touched = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    const everything = { subtree: true, attributes: true, childList: true, characterData: true };
    observer.observe(document.querySelector("[role=grid]") as Element, everything);
    document.querySelector<HTMLElement>('[data-cell="77"]')?.click();
    return observer.takeRecords().map(({ target }) => (target as HTMLElement).dataset.cell);
  });
  expect([...new Set(touched)]).toEqual(["77"]);
});

test("the time stops while the tab is hidden", async ({ page }) => {
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await openBoard(page, SAMPLE);
  await clickCards(page, 1);
  await page.clock.fastForward(3000);
  await setHidden(true);
  await page.clock.fastForward(60_000);
  await setHidden(false);
  await page.clock.runFor(1400);
  await expect(stat(page, "Time")).toHaveText("0:04");
});
