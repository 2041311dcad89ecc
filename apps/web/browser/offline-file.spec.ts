import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { FrameLocator, Page } from "@playwright/test";
import { downloadBy, drop, editList, field, file, picture, WAV } from "./decks/steps.ts";
import { listen } from "./engines/static-host.ts";
import { expect, expectAccessible, test } from "./harness.ts";
import { button, cards, verifyGame } from "./table.ts";

const TITLE = "</title><i>Été</i>";
const MARKUP = "</script><b>bold<!--";
const PAIRS = [
  ["red", "rojo"],
  ["blue", "azul"],
  ["bell", "campana"],
  ["tag", MARKUP],
  ["pájaro", "鳥"],
  ["house", "بيت"],
];

let html: string;

// The file is made once, as a teacher makes it.
test.describe.configure({ mode: "default" });
test.beforeAll(async ({ browser, address }) => {
  const page = await browser.newPage({ baseURL: address });
  await editList(page, PAIRS.map((pair) => pair.join("\t").replace(MARKUP, "?")).join("\n"), TITLE);
  await field(page, 4, 2).fill(MARKUP);
  for (const [row, colour] of ["red", "blue"].entries()) {
    await drop(field(page, row + 1, 1), file("a.png", await picture(page, colour), "image/png"));
    await expect(page.locator(".face-cell img")).toHaveCount(row + 1);
  }
  await button(page, "Picture, sound and description of row 3, card 1").click();
  await page.getByLabel("Add a sound").first().setInputFiles(file("bell.wav", WAV));
  await button(page, "Remove the sound").waitFor();
  await button(page, "Done").click();
  await button(page, "Give to a class").click();
  html = `${(await downloadBy(page, "Download a web page")).buffer}`;
  await page.close();
});

// Every game has the same seed.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    Math.random = () => 0.5;
  }),
);

async function openFile(page: Page, text = html) {
  const path = test.info().outputPath("game.html");
  writeFileSync(path, text);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path).href);
}

/** Turns each card, and gives its word. Both are one step, since a miss is soon covered again. */
async function turnAll(game: Page | FrameLocator) {
  await game.getByRole("grid").waitFor();
  return game.getByRole("gridcell").evaluateAll((cells: HTMLElement[]) =>
    cells.map((cell) => {
      cell.click();
      return cell.textContent;
    }),
  );
}

/** Learns the board and deals it afresh. Gives a way to pick its cards by their words. */
async function learn(game: Page | FrameLocator) {
  const words = await turnAll(game);
  await game.getByRole("button", { name: "New game" }).click();
  return async (...order: string[]) => {
    for (const word of order) await game.getByRole("gridcell").nth(words.indexOf(word)).click();
  };
}

async function win(game: Page | FrameLocator) {
  const pick = await learn(game);
  await pick(...PAIRS.flat());
  await expect(game.locator(".result")).toContainText("6 rounds");
  await expect(game.locator(".result button")).toHaveText(["Next game"]);
  expect((await game.getByRole("gridcell").allTextContents()).sort()).toEqual(PAIRS.flat().sort());
}

test("with no network, pictures, a sound and markup are played to a win, and nothing is asked for", async ({
  page,
  context,
}, info) => {
  const asked: string[] = [];
  const complaints: string[] = [];
  context.on("request", (request) => asked.push(request.url()));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.addInitScript(() => {
    const { play } = Audio.prototype;
    Audio.prototype.play = function () {
      this.onloadedmetadata = () => Object.assign(window, { seconds: this.duration });
      return play.call(this);
    };
  });
  // Otherwise the felt flashes after the win, while axe is reading its colours.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openFile(page);
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(TITLE);
  await expectAccessible(page);
  await win(page);

  for (const image of [0, 1]) {
    await expect(page.locator(".card img").nth(image)).toHaveJSProperty("naturalWidth", 64);
  }
  await expect.poll(() => page.evaluate("window.seconds")).toBeCloseTo(0.1);
  await expect(page.locator("b, i")).toHaveCount(0);
  expect(asked.filter((address) => !address.startsWith("blob:"))).toEqual([page.url()]);
  expect(complaints).toEqual([]);
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath("won.png") });
  expect(await verifyGame(page)).toMatchObject({ verdict: "valid" });
});

test("on a course site it plays in a sandboxed frame, though it is served as Latin-1", async ({
  page,
}, info) => {
  const frame = '<iframe sandbox="allow-scripts" src="game" width="640" height="480"></iframe>';
  const site = await listen(({ url }, response) => {
    response.setHeader("content-type", "text/html; charset=iso-8859-1");
    response.end(url === "/game" ? html : frame);
  });
  try {
    await page.goto(site.address);
    const game = page.frameLocator("iframe");
    await expect(game.getByRole("heading", { level: 1 })).toHaveText(TITLE);
    const setting = () => [document.characterSet, window.origin];
    expect(await game.locator("body").evaluate(setting)).toEqual(["windows-1252", "null"]);
    await expect(page.locator("iframe")).not.toBeFocused();
    await win(game);
    await page.screenshot({ path: info.outputPath("framed.png") });
  } finally {
    site.stop();
  }
});

test("two players take turns on a phone, in the dark", async ({ page }, info) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.emulateMedia({ colorScheme: "dark" });
  await openFile(page);
  await page.getByLabel("Two players").check();
  const pick = await learn(page);
  await pick("red", "rojo", "house", "azul");
  await expect(page.getByRole("status")).toContainText(/Player 2.? to pick/);
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath("two.png") });
  await pick(...PAIRS.slice(1).flat());
  await expect(page.locator(".result")).toContainText(/Player 2.? wins/);
  await page.screenshot({ path: info.outputPath("two-won.png") });
});

test("the pairs that were missed make a board of their own", async ({ page }) => {
  await openFile(page);
  const pick = await learn(page);
  // The second round opens with a card whose pair has been seen, and misses.
  await pick("house", "azul", "بيت", "rojo", ...PAIRS.flat());
  await button(page, "Practise on a board").click();

  await expect(cards(page, "covered")).toHaveCount(8);
  expect(await turnAll(page)).toEqual(expect.arrayContaining(["house", "بيت"]));
  await button(page, "New game").click();
  await expect(cards(page, "covered")).toHaveCount(12);
});

test("a damaged file says so", async ({ page }, info) => {
  const deck = /(?<=octet-stream">)[^<]+/;
  for (const spoil of [(text) => text.slice(0, 400), (text) => `%${text}`]) {
    await openFile(page, html.replace(deck, spoil));
    await expect(page.getByRole("alert")).toHaveText("This file is damaged. Ask for a fresh copy.");
    await expectAccessible(page);
  }
  await page.screenshot({ path: info.outputPath("damaged.png") });

  // With its script cut short or changed, it can only say what may be wrong.
  await openFile(page, html.slice(0, -1000));
  await expect(page.getByText("it is damaged")).toBeVisible();
  await page.screenshot({ path: info.outputPath("cut.png") });
});
