import { readFileSync } from "node:fs";
import { unwrap } from "@pelman/core";
import { checkDeck, type DeckFace, type DeckGame, dealFaces, deckSetup } from "@pelman/deck";
import { packDeck } from "@pelman/deck/link";
import type { Page } from "@playwright/test";
import { packGame } from "../src/links/packing.ts";
import { expect, expectAccessible, test } from "./harness.ts";
import { button, card, cards, clickCards, openBoard, stopClock, verifyGame } from "./table.ts";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 375, height: 667 } };

const SCRIPTS = [
  ["Donaudampfschifffahrtsgesellschaft", "a company that runs steamships on the Danube"],
  ["日本", "Japan"],
  ["今日はとても良い天気ですね", "It is a lovely day, isn't it?"],
  ["مستشفى الأطفال الجديد", "the new children's hospital"],
  ["ฉันชอบกินข้าวผัดกับไข่ดาว", "I like fried rice with an egg"],
  ["👨‍👩‍👧‍👦", "Schmetterling"],
  ["नमस्ते दुनिया", "<b>7 × 8</b>"],
  ["🍎🍌🍇🍉🍓", "W"],
];

/** A game of a deck: its link's query, and the cells in an order that wins. */
function gameOf(groups: (string | DeckFace)[][], request: Partial<DeckGame> = {}) {
  const faceOf = (face: string | DeckFace) => (typeof face === "string" ? { text: face } : face);
  const deck = unwrap(
    checkDeck({ name: "Lesson 3", groups: groups.map((all) => all.map(faceOf)) }),
  );
  const setup = unwrap(deckSetup(deck, { seed: "7", groups: Infinity, ...request }));
  const dealt = unwrap(dealFaces(setup, deck));
  const cellOf = (group: number, side: number) =>
    dealt.findIndex(({ face }) => face === deck.groups[group][side]);
  const packed = packDeck(deck);
  const query = (cards?: string) => packGame({ setup, picks: [] }, cards).replace(/&v=1$/, "");
  return {
    deck,
    cellOf,
    bare: query(),
    link: query(packed.ok ? packed.value : undefined),
    win: groups.flatMap((faces, group) => faces.map((_, side) => cellOf(group, side))),
  };
}

async function openDeck(page: Page, query: string) {
  await openBoard(page, query);
  await expect(page.locator(".felt")).toHaveAttribute("aria-busy", "false");
}

/** Each text that is drawn too small, or that spills out of its card or is cut. */
async function illegible(page: Page, least: number) {
  await expect(page.locator(".lettering:not([style])")).toHaveCount(0);
  return page.locator(".card .lettering > span").evaluateAll(
    (all, least) =>
      all.flatMap((text) => {
        const range = new Range();
        range.selectNodeContents(text);
        const inner = range.getBoundingClientRect();
        const outer = (text.closest(".card") as Element).getBoundingClientRect();
        const fits = inner.left >= outer.left && inner.right <= outer.right;
        const whole = inner.top >= outer.top && inner.bottom <= outer.bottom;
        const size = Number.parseFloat(getComputedStyle(text).fontSize);
        return fits && whole && text.scrollHeight < text.clientHeight + size && size >= least
          ? []
          : `${text.textContent} at ${size}px`;
      }),
    least,
  );
}

for (const [screen, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a deck's text fits its card in any script", async ({ page }, info) => {
      const { link, win } = gameOf(SCRIPTS);
      await openDeck(page, link);
      await clickCards(page, ...win);
      await expect(cards(page, "found")).toHaveCount(16);
      expect(await illegible(page, 11)).toEqual([]);
      await expect(page.locator(".board.still")).toBeVisible();
      await expectAccessible(page);
      await page.screenshot({ path: info.outputPath("scripts.png") });

      await page.setViewportSize({ width: 667, height: 375 });
      await expect.poll(() => illegible(page, 11)).toEqual([]);
      await page.screenshot({ path: info.outputPath("sideways.png") });
    });

    for (const length of [100, 300]) {
      test(`so does a text of ${length} characters`, async ({ page }) => {
        const sentence = "The quick brown fox jumps over the lazy dog, and then it runs. ".repeat(
          5,
        );
        const { link, win } = gameOf(
          [..."ABCDEF"].map((mark) => [
            mark + sentence.slice(1, length),
            mark + "語".repeat(length / 2),
          ]),
          { cols: 4 },
        );
        await openDeck(page, link);
        for (const cell of win) await card(page, cell).dispatchEvent("click");
        await expect(cards(page, "found")).toHaveCount(12);
        expect(await illegible(page, 9)).toEqual([]);
        if (length === 100) await expect(page.locator(".board.still")).toBeVisible();
      });
    }

    test("so do symbols, on a crowded board", async ({ page }, info) => {
      const symbols = "日本+Schmetterling+internationalisation+مستشفى+👨‍👩‍👧‍👦+W+cat+ข้าวผัด";
      await stopClock(page);
      await openBoard(page, `deal=pairs&rows=4&cols=6&group=3&seed=1&preview=1&symbols=${symbols}`);
      for (const ms of [1000, 1]) await page.clock.runFor(ms);
      await expect(cards(page, "previewed")).toHaveCount(8);
      expect(await illegible(page, 9)).toEqual([]);
      await page.screenshot({ path: info.outputPath("symbols.png"), animations: "disabled" });
    });
  });
}

test("a miss on text stays long enough to read, and then is nowhere in the page", async ({
  page,
}) => {
  const { link, cellOf } = gameOf(SCRIPTS);
  const exposed = async () => {
    const all = (await page.content()) + (await page.locator("body").ariaSnapshot());
    return SCRIPTS.flat().filter((text) => text.length > 1 && all.includes(text));
  };
  await stopClock(page);
  await openDeck(page, link);
  expect(await exposed()).toEqual([]);
  await clickCards(page, cellOf(0, 1), cellOf(1, 1));
  await page.clock.runFor(4000);
  expect(await exposed()).toEqual([SCRIPTS[0][1], "Japan"]);
  await page.clock.runFor(2000);
  expect(await exposed()).toEqual([]);
});

test("a text deck goes with its links to another browser, and into the next game", async ({
  page,
  browser,
  baseURL,
}) => {
  const { link, cellOf } = gameOf(SCRIPTS);
  await openDeck(page, link);
  await clickCards(page, cellOf(1, 0), cellOf(1, 1));
  await expect(page.getByRole("status")).toHaveText("Found 日本 and Japan.");
  await page.reload();
  await expect(card(page, cellOf(1, 1))).toHaveText("Japan");
  expect(await verifyGame(page)).toMatchObject({ verdict: "valid", picks: 2 });

  await button(page, "Share").click();
  const address = await page.getByLabel("This board, to play").inputValue();
  const friend = await browser.newPage({ baseURL });
  await friend.goto(address);
  await expect(friend.locator(".felt")).toHaveAttribute("aria-busy", "false");
  await clickCards(friend, cellOf(1, 0));
  await expect(card(friend, cellOf(1, 0))).toHaveText("日本");

  await button(friend, "New game").click();
  await expect(friend.locator(".felt")).toHaveAttribute("aria-busy", "false");
  await clickCards(friend, 0);
  expect(SCRIPTS.flat()).toContain(await card(friend, 0).textContent());
  await friend.close();
});

test("a missing deck is named, and its game takes it up once it has come", async ({ page }) => {
  const { bare, link, cellOf } = gameOf(SCRIPTS);
  await openDeck(page, bare);
  await expect(page.getByText("The deck “Lesson 3” is not in this browser")).toBeVisible();
  await clickCards(page, cellOf(1, 0), cellOf(1, 1));
  await expect(cards(page, "found").locator(".picture")).toHaveCount(2);
  await openDeck(page, link.replace("seed=7", "seed=8"));
  await button(page, "Resume last game").click();
  await expect(card(page, cellOf(1, 1))).toHaveText("Japan");
  await expect(page.getByText("Practice:")).toBeVisible();
});

test("the computer plays a deck, and says what it is taken to know", async ({ page }) => {
  const players = [{ name: "Computer", bot: "perfect" }, { name: "Ada" }];
  await openDeck(page, gameOf(SCRIPTS, { players }).link);
  await expect(page.getByText("The computer knows which cards belong together")).toBeVisible();
  await expect(page.locator(".card.marked .lettering")).toBeVisible();
});

test.describe("pictures and sounds", () => {
  test.use(PHONE);
  const picture = {
    type: "image/png",
    bytes: new Uint8Array(readFileSync(new URL("../public/icon-192.png", import.meta.url))),
  };
  const header =
    "RIFF\x44\x03\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x20\x03\0\0";
  const silence = new Uint8Array(Buffer.from(header + "\x80".repeat(800), "latin1"));
  const sound = { type: "audio/wav", bytes: silence };
  const { deck, bare, cellOf, win } = gameOf([
    [
      { picture, description: "four cards" },
      { picture, text: "the logo" },
    ],
    [{ sound, description: "a bark" }, "dog"],
    [
      { description: "gato", speak: "es-MX" },
      { text: "cat", speak: "en" },
    ],
    [{ description: "ceffyl", speak: "cy" }, "horse"],
  ]);

  /** Puts the deck in storage, and lists what is heard, by a browser that speaks only Spanish. */
  async function openWithMedia(page: Page) {
    await page.addInitScript(() => {
      const heard: string[] = [];
      const { play } = HTMLMediaElement.prototype;
      HTMLMediaElement.prototype.play = function () {
        return play.call(this).then(() => void heard.push("sound"));
      };
      speechSynthesis.getVoices = () => [{ lang: "es-ES" } as SpeechSynthesisVoice];
      speechSynthesis.speak = ({ text, lang }) => void heard.push(`${text} in ${lang}`);
      class Utterance {
        text: string;
        constructor(text: string) {
          this.text = text;
        }
      }
      Object.assign(window, { heard, SpeechSynthesisUtterance: Utterance });
    });
    await openDeck(page, bare);
    await page.evaluate(async ({ id, name, groups }) => {
      const opening = indexedDB.open("pelman-decks");
      await new Promise((done) => opening.addEventListener("success", done));
      const all = opening.result.transaction(["dealt", "media"], "readwrite");
      for (const face of groups.flat()) {
        for (const part of ["picture", "sound"] as const) {
          if (!face[part]) continue;
          all.objectStore("media").put(face[part], part);
          Object.assign(face, { [part]: part });
        }
      }
      all.objectStore("dealt").put({ key: id, name, groups });
      await new Promise((done) => all.addEventListener("complete", done));
    }, deck);
    await page.reload();
    await expect(page.locator(".felt")).toHaveAttribute("aria-busy", "false");
  }

  test("are shown and heard only when turned", async ({ page }, info) => {
    await openWithMedia(page);
    const heard = () => page.evaluate("heard");
    await expect(page.locator(".board img")).toHaveCount(0);
    await clickCards(page, cellOf(1, 0));
    await expect.poll(heard).toEqual(["sound"]);
    await expect(page.getByRole("status")).toContainText("Turned a bark.");
    await expect(page.locator(".caption")).toContainText("Turned a sound.");

    await clickCards(page, cellOf(1, 1), ...win.filter((_, index) => index < 2 || index > 3));
    expect(await heard()).toEqual(["sound", "gato in es-ES"]);
    await expect(card(page, cellOf(2, 0))).toHaveText("");
    await expect(card(page, cellOf(3, 0))).toHaveText("ceffyl");
    await expect(card(page, cellOf(0, 0)).locator("img")).toHaveJSProperty("naturalWidth", 192);
    await expect(card(page, cellOf(0, 0))).toHaveAccessibleName(/four cards, found/);
    await expectAccessible(page);
    await page.screenshot({ path: info.outputPath("media.png") });

    await clickCards(page, cellOf(2, 0));
    expect(await heard()).toHaveLength(3);
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toContainText("cannot go in a link");
  });

  test("give way to their descriptions when sound is off", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("pelman:v1:settings", '{"sound":false}'));
    await openWithMedia(page);
    await clickCards(page, ...win);
    await expect(card(page, cellOf(1, 0))).toHaveText("a bark");
    await expect(card(page, cellOf(2, 0))).toHaveText("gato");
    expect(await page.evaluate("heard")).toEqual([]);
  });
});
