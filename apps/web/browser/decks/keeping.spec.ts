import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, fixture, test } from "../harness.ts";
import { button, card, link } from "../table.ts";
import {
  drop,
  editList,
  expectSaved,
  field,
  file,
  firstCard,
  ownDecks,
  picture,
  press,
  rowsEdited,
  tile,
} from "./steps.ts";

/** How many records each of the database's stores has, after putting any `records` there. */
const storeSizes = (page: Page, records = {}) =>
  page.evaluate(async (records) => {
    const done = (request) =>
      new Promise((resolve) =>
        Object.assign(request, { onsuccess: () => resolve(request.result) }),
      );
    const opening = indexedDB.open("pelman-decks", 1);
    opening.onupgradeneeded = () => {
      for (const name of ["decks", "dealt"])
        opening.result.createObjectStore(name, { keyPath: "key" });
      opening.result.createObjectStore("media");
    };
    const db = await done(opening);
    const store = (name) => db.transaction(name, "readwrite").objectStore(name);
    const { decks = [], dealt = [], media = {} } = records;
    for (const deck of decks) store("decks").put(deck);
    for (const deck of dealt) store("dealt").put(deck);
    for (const [key, { type, bytes }] of Object.entries(media)) {
      store("media").put(
        { type, bytes: Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)) },
        key,
      );
    }
    return Promise.all(["decks", "dealt", "media"].map((name) => done(store(name).count())));
  }, records);

test("a game outlasts the editing and the deleting of its deck", async ({ page }) => {
  await editList(page, "cat\tgato\ndog\tperro");
  await button(page, "Play").click();
  const turned = await firstCard(page);
  await page.goBack();
  for (const row of [1, 2])
    for (const side of [1, 2]) await field(page, row, side).fill(`${row}${side}`);
  await link(page, "Decks").click();
  await tile(page, "Animals").getByRole("button", { name: "Delete" }).dblclick();
  await expect(button(page, "Undo delete")).toBeVisible();
  await expect.poll(() => storeSizes(page)).toEqual([0, 1, 0]);
  await page.goto("#/");
  await page.reload();
  await expect(card(page, 0)).toHaveAccessibleName(new RegExp(`: ${turned}, open`));
});

test("deleting a deck frees its pictures, and Undo brings them back", async ({ page }) => {
  await editList(page);
  await drop(field(page, 1, 1), file("cat.png", await picture(page, "red"), "image/png"));
  await expect.poll(() => storeSizes(page)).toEqual([1, 1, 1]);
  await link(page, "Decks").click();
  await press(tile(page, "Animals"), "Delete");
  await expect(button(page, "Undo delete")).toBeFocused();
  await expect.poll(() => storeSizes(page)).toEqual([0, 0, 0]);
  await page.keyboard.press("Enter");
  await expect(
    tile(page, "Animals").getByRole("button", { name: "Play", exact: true }),
  ).toBeFocused();
  await page.reload();
  await expect(tile(page, "Animals").locator("img")).toHaveJSProperty("naturalWidth", 64);
});

test("the same list again is the same deck, under the name last typed", async ({ page }) => {
  await page.goto("#/settings");
  await storeSizes(page, { decks: [{ key: "damaged", changed: 0, groups: 7 }] });
  for (const name of ["Monday", "Tuesday"]) await editList(page, "a\t1\nb\t2", name);
  await link(page, "Decks").click();
  await expect(ownDecks(page)).toHaveText(["Tuesday", "Untitled deck"]);
});

test("a second tab follows the first, and one that missed a change keeps its own beside it", async ({
  page,
  context,
}) => {
  await editList(page, "a\t1\nb\t2");
  const [follower, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  for (const tab of [follower, asleep]) {
    await tab.goto(page.url());
    await field(tab, 1, 1).waitFor();
  }
  await field(page, 1, 1).fill("first");
  await expect(field(follower, 1, 1)).toHaveValue("first");
  await field(asleep, 2, 1).fill("second");
  await expect(asleep.getByRole("alert")).toContainText("kept as a second deck");
  await expectSaved(asleep);
  for (const [tab, rows] of [
    [page, ["first=1", "b=2"]],
    [asleep, ["a=1", "second=2"]],
  ] as const) {
    await tab.reload();
    await expect.poll(() => rowsEdited(tab)).toEqual(rows);
  }
});

for (const [trouble, breakStorage] of Object.entries({
  "blocks storage": (page: Page) =>
    page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("Blocked", "SecurityError");
      };
    }),
  "storage is full": async (page: Page, origin: string) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  },
})) {
  test(`a deck is made, edited and played in a browser that says ${trouble}`, async ({
    page,
    address,
  }) => {
    await breakStorage(page, new URL(address).origin);
    await editList(page, "a\t1\nb\t2");
    await expect(page.getByRole("alert")).toContainText(trouble);
    await page.getByLabel("Name of the deck").fill("Letters");
    await expect(page.locator(".deck-saving")).toHaveText("Kept only in this tab");
    await link(page, "Decks").click();
    await expect(ownDecks(page)).toHaveText(["Letters"]);
    await press(tile(page, "Letters"), "Play");
    expect(["a", "b", "1", "2"]).toContain(await firstCard(page));
  });
}

// These files were made by the first release of decks, in a browser. Never make them again.
test("decks that version 1 stored or linked to open whole", async ({ page }) => {
  const read = (name: string) => readFileSync(fixture("v1", "web-decks", name), "utf8");
  const stored = JSON.parse(read("storage.json"));
  await page.goto("#/settings");
  await storeSizes(page, stored);
  await page.goto("#/decks");
  await press(tile(page, "Animales"), "Edit");
  await expect.poll(() => rowsEdited(page)).toEqual(["=gato", "dog=perro", "cow="]);
  await expect(page.getByLabel("Speak card 2 in")).toHaveValue("es-ES");
  await button(page, "Picture, sound and description of row 1, card 1").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("Description").first()).toHaveValue("A red cat");
  await expect(dialog.locator("img")).toHaveJSProperty("naturalWidth", 64);
  await expect(dialog.getByLabel("Change the sound")).toHaveCount(1);

  await page.goto(read("board.txt").trim());
  expect(["cat", "gato", "dog", "perro"]).toContain(await firstCard(page));
  await page.goto(read("link.txt").trim());
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  expect(["go", "went", "gone", "see", "saw", "seen"]).toContain(await firstCard(page));
});
