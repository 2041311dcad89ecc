// The main path of each screen that needs no Python. `npm test` runs these in Chromium.
import { readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { fixture } from "../harness.ts";
import { SAMPLE } from "../table.ts";
import { test, type Visitor } from "./visitor.ts";

const WORDS = [
  ["Schmetterling", "butterfly"],
  ["Donaudampfschifffahrtsgesellschaft", "a company that runs steamships on the Danube"],
  ["Meerschweinchen", "guinea pig"],
  ["7 × 8", "56"],
];

/** Each is both cards of its pair. The first is kept as it is, and the second is redrawn. */
const PICTURES = ["icon-192.png", "icon.svg"].map((name) =>
  fileURLToPath(new URL(`../../public/${name}`, import.meta.url)),
);

const state = (name: string) => `.card[data-state=${name}]`;

async function pick(visitor: Visitor, ...cells: number[]) {
  for (const cell of cells) await visitor.click(`.felt[aria-busy=false] [data-cell="${cell}"]`);
}

/** Turns every card once, and then the pairs that are left. `pairOf` takes what a card is called. */
async function win(visitor: Visitor, pairOf: (name: string) => unknown) {
  await visitor.sees(".felt[aria-busy=false] .card").not.toEqual([]);
  const { length } = await visitor.textsOf(".card");
  // The names are noted as they show, since a miss may be covered again before it can be read.
  await visitor.tab.evaluate(() => {
    window.names = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const [, name] = /: (.*), \w+$/.exec(target.getAttribute("aria-label")) ?? [];
        if (name) window.names[target.dataset.cell] = name;
      }
    }).observe(document.querySelector(".board"), {
      subtree: true,
      attributeFilter: ["aria-label"],
    });
  });
  await pick(visitor, ...Array(length).keys());
  const pairs = (await visitor.tab.evaluate(() => window.names)).map(pairOf);
  await pick(
    visitor,
    ...[...pairs.keys()].sort((a, b) => pairs.indexOf(pairs[a]) - pairs.indexOf(pairs[b])),
  );
  await visitor.sees(".result").toHaveLength(1);
  await visitor.sees(state("found")).toHaveLength(length);
}

const winWords = (visitor: Visitor) =>
  win(visitor, (name) => WORDS.find((pair) => pair.includes(name)));

/** The texts that spill from their cards, or are too small to read. */
function illegible() {
  return [...document.querySelectorAll(".card .lettering > span")].flatMap((text) => {
    const range = new Range();
    range.selectNodeContents(text);
    const inner = range.getBoundingClientRect();
    const outer = text.closest(".card").getBoundingClientRect();
    const inside =
      ["left", "top"].every((side) => inner[side] >= outer[side]) &&
      ["right", "bottom"].every((side) => inner[side] <= outer[side]);
    return inside && Number.parseFloat(getComputedStyle(text).fontSize) >= 11
      ? []
      : text.textContent;
  });
}

/** For each of these images, whether there is anything in it. */
function inked(selector: string) {
  return [...document.querySelectorAll(selector)].map((image) => {
    const context = document.createElement("canvas").getContext("2d");
    if (image.naturalWidth > 0) context.drawImage(image, 0, 0, 9, 9);
    return new Set(context.getImageData(0, 0, 9, 9).data).size > 2;
  });
}

async function pasteWords(visitor: Visitor) {
  await visitor.open("#/decks");
  await visitor.fill(".import textarea", WORDS.map((pair) => pair.join("\t")).join("\n"));
  await visitor.reads(".reading").toContain("Read as 4 pairs");
}

test.describe("the main path", { tag: "@main" }, () => {
  test("a board is won by pointer and keys across a reload, reviewed, and listed", async ({
    visitor,
  }) => {
    await visitor.open(`#/board?${SAMPLE}&v=1`);
    await pick(visitor, 1, 8, 0, 1, 2);
    await visitor.sees(state("open")).toEqual(["A", "A"]);
    await visitor.reload();
    await visitor.sees(state("open")).toEqual(["A", "A"]);
    await visitor.sees(state("found")).toEqual(["D"]);
    await visitor.tab.type("{ArrowDown}{Enter}{ArrowLeft} {ArrowLeft}{Enter}{ArrowDown} ");
    await visitor.sees(state("found")).toHaveLength(7);
    await visitor.photograph("play");
    await visitor.tab.type("{ArrowRight}{Enter}{End}{Enter}");
    await visitor.reads(".result").toContain("5 rounds");

    await visitor.press("Review");
    await visitor.sees("h2").toContain("Won in 5 rounds");
    await visitor.photograph("review");
    await visitor.press("Games");
    await visitor.reload();
    await visitor.reads(".game-words").toMatch(/5 rounds.*seed 1234/);
    await visitor.photograph("games");
  });

  test("the menu deals the board that is asked for", async ({ visitor }) => {
    await visitor.open("");
    await visitor.sees(".card").not.toEqual([]);
    await visitor.tab.type("{Escape}");
    await visitor.press("PyMatch");
    await visitor.fill(".new-game .pair label:first-child input", "3");
    await visitor.fill(".new-game .pair label:last-child input", "3");
    await visitor.click(".new-game input[autocomplete=off][placeholder*=optional]");
    await visitor.tab.type("1234");
    await visitor.photograph("menu");
    await visitor.tab.type("{Enter}");
    await visitor.reads(".play-title").toMatch(/3×3.*seed .?1234/);
    await pick(visitor, 0);
    await visitor.sees(state("found")).toEqual(["D"]);
    await visitor.press("Share");
    await visitor.sees("dialog[open] input").toHaveLength(2);
    await visitor.photograph("share");
    await visitor.tab.type("{Escape}");
    await visitor.sees("dialog, .new-game").toEqual([]);
  });

  test("a theme and a language outlast a reload", async ({ visitor }) => {
    const look = () =>
      visitor.tab.evaluate(() => {
        const { colorScheme, direction } = getComputedStyle(document.documentElement);
        return [colorScheme, direction, document.documentElement.lang];
      });
    await visitor.open("#/settings");
    await visitor.press("Dark");
    await visitor.photograph("settings");
    await visitor.fill(".settings select", "ar");
    await visitor.until(look).toEqual(["dark", "rtl", "ar"]);
    await visitor.click(".doors a[href='#/']");
    await visitor.reload();
    await visitor.until(look).toEqual(["dark", "rtl", "ar"]);
    await pick(visitor, 0);
    await visitor.sees(state("open")).toHaveLength(1);
    await visitor.reads(".caption").toMatch(/^[^a-z]*\p{sc=Arabic}[^a-z]*$/u);
    await visitor.photograph("dark-arabic");
  });

  test("a faulty log is replayed beside its lines", async ({ visitor }) => {
    await visitor.open("#/replay");
    await visitor.choose(".file-drop input", fixture("logs", "fault-column-major.txt"));
    await visitor.reads("article").toContain("line 33");
    await visitor.sees(state("covered")).toHaveLength(3);
    await visitor.photograph("replay");
    await visitor.press("Start");
    await visitor.press("Next pick");
    await visitor.sees(state("found")).toEqual(["D"]);
    await visitor.reads("[data-line][aria-current]").toMatch(/guess: 1 1\n.*all of the D/);
    await visitor.click('[data-line="12"]');
    await visitor.sees(state("open")).toHaveLength(1);
  });

  test("a pasted list is kept as a deck, and its link plays with no deck kept", async ({
    visitor,
  }) => {
    await pasteWords(visitor);
    await visitor.photograph("decks");
    await visitor.press("Play", ".reading");
    await winWords(visitor);
    await visitor.reload();
    await visitor
      .until(async () => (await visitor.textsOf(state("found"))).sort())
      .toEqual(WORDS.flat().sort());
    await visitor.until(() => visitor.tab.evaluate(illegible)).toEqual([]);
    await visitor.photograph("words");

    await visitor.press("Decks");
    await visitor.press("Give to a class", ".deck-tile");
    await visitor.sees("dialog .qr-code").toHaveLength(1);
    await visitor.photograph("give");
    const link = await visitor.tab.evaluate(() => document.querySelector("dialog input").value);
    // Under its other name the site has other storage, as on a pupil's phone.
    await visitor.open(link.replace("127.0.0.1", "localhost"));
    await winWords(visitor);
  });

  test("a deck of pictures is edited, kept and played", async ({ visitor }) => {
    const drawn = (selector: string) => visitor.until(() => visitor.tab.evaluate(inked, selector));
    await visitor.open("#/decks");
    await visitor.choose("input[aria-label='Choose files']", ...PICTURES);
    await visitor.press("Edit", ".reading");
    await drawn(".face-cell img").toEqual([true, true]);
    await visitor.reload();
    await drawn(".face-cell img").toEqual([true, true]);
    await visitor.photograph("editor");
    await visitor.click("main button, header button", "Play");
    await win(visitor, (name) => name.includes("192"));
    await visitor.reload();
    await drawn(".card img").toEqual([true, true, true, true]);
    await visitor.photograph("pictures");
  });

  test("a deck's web page plays from a file", async ({ visitor }, info) => {
    await pasteWords(visitor);
    await visitor.press("Give to a class", ".reading");
    const path = info.outputPath("words.html");
    writeFileSync(path, await visitor.download("Download a web page"));
    await visitor.open(pathToFileURL(path).href);
    await winWords(visitor);
    await visitor.until(() => visitor.tab.evaluate(illegible)).toEqual([]);
    await visitor.photograph("file");
  });

  test("a class of logs is graded, and kept with the teacher's word", async ({ visitor }) => {
    const logs = readdirSync(fixture("class")).map((name) => fixture("class", name));
    await visitor.open("#/grade");
    await visitor.choose(".file-drop input", ...logs);
    await visitor.until(() => visitor.tab.evaluate(() => location.hash)).toContain("?students");
    await visitor.sees("[role=listbox] [role=option]").toHaveLength(logs.length);
    await visitor.click("[role=option]:nth-child(2)");
    await visitor.reads("[role=option][aria-selected=true]").toMatch(/badgerbo.*90\/100/);
    await visitor.fill("[aria-label='Your points for count']", "5");
    await visitor.reads("[role=option]").toMatch(/badgerbo.*95\/100/);
    await visitor.photograph("grade");
    await visitor.reload();
    await visitor.reads("[role=option]").toMatch(/badgerbo.*95\/100/);
    await visitor.sees("[role=listbox] [role=option]").toHaveLength(logs.length);
  });

  test("after one visit, the app works with its site gone", async ({ visitor }) => {
    await visitor.open(`#/board?${SAMPLE}&v=1`);
    await pick(visitor, 1);
    await visitor.goOffline();
    await visitor.reload();
    await visitor.sees(state("open")).toEqual(["A"]);
    await pick(visitor, 2, 3, 4, 5, 6, 7, 8, 0);
    await visitor.press("Review");
    await visitor.sees("h2").toContain("Won in 4 rounds");
    await visitor.press("Replay", ".doors");
    await visitor.choose(".file-drop input", fixture("logs", "fault-count-off-by-one.txt"));
    await visitor.reads("article").toContain("count");
    await visitor.press("Decks");
    await visitor.press("Play", ".deck-tile");
    await visitor.sees(".board.worded").toHaveLength(1);
    expect(await visitor.textsOf("[role=alert]")).toEqual([]);
  });
});
