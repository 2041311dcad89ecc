import { readdirSync, readFileSync } from "node:fs";
import { formatter } from "@lingui/format-po";
import { BUILT_IN_DECKS, builtInDeck } from "@pelman/deck/built-in";
import type { Locator, Page } from "@playwright/test";
import { paste } from "./decks/steps.ts";
import { drop } from "./dropping.ts";
import { expect, expectAccessible, fixture, test } from "./harness.ts";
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
  winningOrder,
} from "./table.ts";

const CATALOGUES = new URL("../src/language/", import.meta.url);
const TAGS = readdirSync(CATALOGUES).flatMap((file) => /^(.+)\.po$/.exec(file)?.[1] ?? []);

/** Gives a language's words for an English message. */
function translator(tag: string) {
  const text = readFileSync(new URL(`${tag}.po`, CATALOGUES), "utf8");
  const entries = Object.values(formatter().parse(text));
  return (english: string, context: string | null = null) =>
    entries.find((entry) => entry.message === english && entry.context === context).translation;
}

/** The languages whose catalogues the page fetches from now on. */
function watchCatalogues(page: Page) {
  const fetched: string[] = [];
  page.on("request", (request) =>
    fetched.push(...TAGS.filter((tag) => request.url().includes(`/assets/${tag}-`))),
  );
  return fetched;
}

for (const [locale, caption, loaded] of [
  ["en-GB", "Pick any card.", []],
  ["kl-GL", "Pick any card.", []],
  ["es-MX", "Elige cualquier carta.", ["es"]],
  ["zh-CN", "任选一张牌。", ["zh"]],
] as const) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test("gets the nearest language, and fetches no other", async ({ page }) => {
      const fetched = watchCatalogues(page);
      await openBoard(page, SAMPLE);
      await expect(page.getByRole("status")).toHaveText(caption);
      await expect(page.locator("html")).toHaveAttribute("lang", loaded[0] ?? "en");
      expect(fetched).toEqual(loaded);
    });
  });
}

test.describe("a browser in French", () => {
  test.use({ locale: "fr-CA" });
  test("is overruled in Settings, through a reload, until it is chosen again", async ({ page }) => {
    const fetched = watchCatalogues(page);
    const [title, field] = [page.getByRole("heading", { level: 1 }), page.getByRole("combobox")];
    await page.goto("#/settings");
    await expect(title).toHaveText("Réglages");
    await field.selectOption("ar");
    await expect(title).toHaveText("الإعدادات");
    await expect(page).toHaveTitle(/الإعدادات/);
    await page.reload();
    await expect(title).toHaveText("الإعدادات");
    expect(fetched).toEqual(["fr", "ar", "ar"]);

    await field.selectOption("en");
    await expect(title).toHaveText("Settings");
    await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
    await field.selectOption("");
    await expect(title).toHaveText("Réglages");
  });
});

type Look = (screen: string, sign: Locator) => Promise<void>;

/** Each goes through some of the player's screens, and calls `look` at every one. */
const TOURS = {
  async "a game and its review"(page: Page, say, look: Look) {
    await page.goto("#/games");
    await look("games-empty", page.getByText(say("No games yet")));

    await openBoard(page, PUZZLE);
    const order = winningOrder(answerKey(PUZZLE));
    const [a1, a2, b1, , c1] = order;
    await clickCards(page, a1, b1, a2, c1, a1);
    await look("play", card(page, a1));
    await button(page, say("Share")).click();
    await look("share", page.getByRole("dialog"));
    await page.keyboard.press("Escape");
    await clickCards(page, ...order.slice(1));
    await look("win", button(page, say("Next game")));

    await link(page, say("Review", "button")).click();
    await page.locator(".slips button").click();
    await look("review", page.getByRole("heading", { name: say("Against par") }));

    const another = PUZZLE.replace("seed=7", "seed=8");
    await openBoard(page, another);
    await clickCards(page, ...winningOrder(answerKey(another)));
    await look("best", page.getByText(say("New best: fewest rounds")));
    await button(page, say("Next game")).click();
    await look("next-game", link(page, say("Review last game")));

    await openBoard(page, `${SAMPLE}&player=Ada&bot=&player=ليلى&bot=`);
    await clickCards(page, 0);
    await look("two-players", page.getByRole("status").getByText("Ada"));
    await link(page, say("Games")).click();
    await look("games", page.getByRole("table"));
  },

  async "the menu, settings and a replay"(page: Page, say, look: Look) {
    await page.goto("#/menu");
    await look("menu", button(page, say("Start game")));
    await page.getByLabel(say("Two players")).check();
    await page.getByRole("combobox", { name: say("Symbols") }).selectOption("own");
    await page.locator("textarea").fill("gato, perro");
    for (const side of ["Rows", "Columns"]) await page.getByLabel(say(side)).fill("3");
    await button(page, say("Start game")).click();
    await look("menu-refused", page.getByRole("alert"));
    await page.getByRole("radio", { name: say("Deck"), exact: true }).check();
    await look("menu-deck", page.getByLabel(say("Which deck")));

    await link(page, say("Settings")).click();
    await look("settings", page.getByText(say("Turn the card")));

    await page.goto("#/replay");
    await look("replay-empty", page.getByText(say("Choose or drop a recording")));
    await drop(page, { "ada.txt": readFileSync(fixture("logs", "fault-count-off-by-one.txt")) });
    await look("replay", page.getByText("remaining;"));
    await drop(page, { "ada.jsonl": readFileSync(fixture("v1/transcripts/two-players.jsonl")) });
    await look("review-of-two", page.getByRole("heading", { name: say("Against par") }));
  },

  async decks(page: Page, say, look: Look) {
    const reading = page.locator(".reading");
    await page.goto("#/decks");
    await look("decks", page.locator(".deck-tile"));
    await paste(page.locator("textarea"), "gato,قطة\nperro,كلب\nzorro,ثعلب\ngato,قطة\nvaca");
    await page.getByLabel(say("Name of the deck")).fill("Fauna 1");
    await page.getByText(say("More ways to read it")).click();
    await look("import", reading.getByText("perro", { exact: true }));

    await reading.getByRole("button", { name: say("Edit"), exact: true }).click();
    await page.getByText(say("Voices, and cards in a row")).click();
    await look("editor", page.getByText(say("Saved"), { exact: true }));
    await page.getByTitle(say("Picture, sound and description")).first().click();
    await look("editor-row", page.getByRole("dialog"));
    await page.keyboard.press("Escape");

    await button(page, say("Give to a class")).click();
    await look("giving", page.getByRole("img", { name: say("QR code of the link") }));
    await page.keyboard.press("Escape");
    await button(page, say("Size and players")).click();
    await look("deck-size", page.getByRole("dialog"));
    await page.keyboard.press("Escape");
    await button(page, say("Play", "start a game")).click();
    await card(page, 0).click();
    await look("deck-game", cards(page, "open"));
  },
};

/** The words that are cut off, or stick out of their box or the window. */
const clippedIn = (page: Page) =>
  page.evaluate(() => {
    const pen = document.createElement("canvas").getContext("2d");
    const isSeen = (element: Element) => element.checkVisibility({ visibilityProperty: true });
    const isForEarsOnly = (element: Element) => element.clientWidth === 1;

    function fieldClips(field: HTMLSelectElement | HTMLInputElement, text: string) {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      pen.font = `${fontSize} ${fontFamily}`;
      const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
      return pen.measureText(text).width > field.clientWidth - padding + 1;
    }
    function textClips(text: Text) {
      const range = new Range();
      range.selectNode(text);
      const { left, right, bottom } = range.getBoundingClientRect();
      let outside = false;
      for (let box = text.parentElement; box; box = box.parentElement) {
        if (isForEarsOnly(box)) return false;
        const { overflowX, webkitLineClamp } = getComputedStyle(box);
        const edge = box.getBoundingClientRect();
        const holds = overflowX !== "visible" || box.matches("html, button, .button, label, td");
        outside ||= holds && (left < edge.left - 1 || right > edge.right + 1);
        outside ||= webkitLineClamp !== "none" && bottom > edge.bottom + 8;
      }
      return outside;
    }

    return [...document.body.querySelectorAll("*")].filter(isSeen).flatMap((element) => {
      if (element.matches("select, input[placeholder]")) {
        const text = element.selectedOptions?.[0].text ?? element.placeholder;
        return fieldClips(element, text) ? text : [];
      }
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      return texts.filter((text) => text.data.trim() && textClips(text)).map(({ data }) => data);
    });
  });

/** What is written in Latin letters in any language: names, formats and keys. */
const NAMES =
  "Pelman PyMatch Python Quizlet Anki H5P CSV XLSX ZIP HTML QR MiB AI Ctrl Home End Esc";

/** What the tours give as users' text, and the words of the example list. */
const TYPED =
  "Ada perfect ada.txt ada.jsonl Fauna gato perro zorro vaca cat dog bird abcd.sym alphabet.sym";

/** The Latin words that the page shows or says, outside the parts that are marked as foreign. */
async function englishIn(page: Page) {
  const texts = await page.evaluate(() => {
    const said = [
      "aria-label",
      "aria-valuetext",
      "aria-description",
      "title",
      "placeholder",
      "alt",
    ];
    return [...document.querySelectorAll("title, body :lang(zh):not(noscript)")].flatMap(
      (element) => [
        ...said.map((name) => element.getAttribute(name) ?? ""),
        ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
      ],
    );
  });
  const allowed = `${NAMES} ${TYPED}`.split(" ");
  // A built-in deck is named in its own language.
  const decks = BUILT_IN_DECKS.map((key) => builtInDeck(key).name);
  const isEnglish = (text: string) =>
    !decks.includes(text) &&
    text.match(/[a-z][\w.]*[a-z]/gi)?.some((word) => !allowed.includes(word));
  return [...new Set(texts.filter(isEnglish))];
}

/** What else must hold on every screen, in some languages. */
const DEMANDS = {
  async ar(page: Page) {
    await expect(page.getByRole("main")).toHaveCSS("direction", "rtl");
    await expectAccessible(page);
  },
  async zh(page: Page, screen: string) {
    expect.soft(await englishIn(page), `English in ${screen}`).toEqual([]);
  },
};

for (const tag of TAGS) {
  const width = tag === "ar" ? 375 : 320;
  test.describe(`${tag} at ${width} px`, () => {
    test.use({ locale: tag, viewport: { width, height: 667 }, reducedMotion: "reduce" });
    for (const [screens, tour] of Object.entries(TOURS)) {
      test(`fits ${screens}`, async ({ page }, info) => {
        await tour(page, translator(tag), async (screen, sign) => {
          await sign.filter({ visible: true }).first().waitFor();
          await page.evaluate(() => document.fonts.ready);
          await page.screenshot({ path: info.outputPath(`${screen}.png`) });
          expect.soft(await clippedIn(page), `clipped in ${screen}`).toEqual([]);
          await DEMANDS[tag]?.(page, screen);
        });
      });
    }
  });
}

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });
  test("Check and Grade stay in English, from left to right", async ({ page }) => {
    await page.goto("#/settings");
    for (const screen of ["Check", "Grade"]) {
      await link(page, translator("ar")(screen)).click();
      const main = page.locator("[lang=en] main");
      await expect(main.getByRole("heading", { level: 1 })).toContainText(screen);
      await expect(main).toHaveCSS("direction", "ltr");
      expect(await main.evaluate(({ outerHTML }) => outerHTML)).not.toMatch(/\p{Script=Arabic}/u);
    }
  });
});
