import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import { expect, expectAccessible, test } from "../harness.ts";
import { button, card, link } from "../table.ts";
import {
  ANIMALS,
  downloadBy,
  drop,
  editList,
  expectSaved,
  field,
  file,
  firstCard,
  ownDecks,
  paste,
  pasteBox,
  picture,
  press,
  reading,
  rowsRead,
  tile,
} from "./steps.ts";

const code = (page: Page) => page.getByRole("img", { name: "QR code of the link" });

/** What a camera reads in the code, as it is on the screen. */
async function scan(page: Page) {
  const shot = (await code(page).screenshot()).toString("base64");
  const { width, height, grey } = await page.evaluate(async (shot) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${shot}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { width, height, data } = context.getImageData(0, 0, image.width, image.height);
    const reds = data.filter((_, at) => at % 4 === 0);
    return { width, height, grey: Array.from(reds, (red) => String.fromCharCode(red)).join("") };
  }, shot);
  const pixels = new Uint8ClampedArray(grey.length * 4).map((_, at) => grey.charCodeAt(at >> 2));
  return jsQR(pixels, width, height)?.data;
}

/** A list that no compression shortens much. */
const noise = (rows: number) =>
  Array.from({ length: rows }, (_, row) =>
    createHash("sha256").update(`${row}`).digest("hex").slice(0, 24).replace(/.{12}/, "$&\t"),
  ).join("\n");

async function give(page: Page, list: string) {
  await page.goto("#/decks");
  await paste(pasteBox(page), list);
  await page.getByLabel("Name of the deck").fill("Week 1");
  await press(reading(page), "Give to a class");
}

test("a pupil scans the code into a game, and keeps the deck once", async ({ page, browser }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await give(page, ANIMALS);
  await expect(page.getByText("This address works only on this computer")).toBeVisible();
  await expectAccessible(page);
  const address = await scan(page);
  await expect(page.getByRole("textbox", { name: "The link" })).toHaveValue(address);
  await page.keyboard.press("Escape");
  await expect(
    tile(page, "Week 1").getByRole("button", { name: "Play", exact: true }),
  ).toBeFocused();

  const phone = await browser.newPage({ viewport: { width: 375, height: 667 } });
  await phone.goto(address);
  const turned = await firstCard(phone);
  expect(ANIMALS.split(/[\t\n]/)).toContain(turned);
  await phone.reload();
  await expect(card(phone, 0)).toHaveAccessibleName(new RegExp(`: ${turned}, open`));
  await phone.goto(`${address}).`);
  await firstCard(phone);
  await link(phone, "Decks").click();
  await expect(ownDecks(phone)).toHaveText(["Week 1"]);

  await press(tile(phone, "Week 1"), "Edit");
  await field(phone, 1, 1).fill("kitten");
  await expectSaved(phone);
  for (const _again of [1, 2]) {
    await phone.goto(address);
    await firstCard(phone);
  }
  await link(phone, "Decks").click();
  await expect(ownDecks(phone)).toHaveText(["Week 1", "Week 1"]);
  await phone.goto(address.slice(0, -9));
  await expect(phone.getByRole("alert")).toContainText("The link is cut short");
  await phone.close();
});

test("a dense code scans when it is large, and a longer deck is offered in other ways", async ({
  page,
}) => {
  await give(page, noise(70));
  const address = await page.getByRole("textbox", { name: "The link" }).inputValue();
  await button(page, "Make it large, for a projector").click();
  await expect(code(page)).toBeInViewport({ ratio: 1 });
  expect(await scan(page)).toBe(address);
  await page.keyboard.press("Escape");

  for (const [rows, words, links] of [
    [150, "too long for a QR code", 1],
    [600, "too long for a link", 0],
  ] as const) {
    await give(page, noise(rows));
    await expect(page.getByRole("dialog")).toContainText(words);
    await expect(page.getByRole("textbox", { name: "The link" })).toHaveCount(links);
    await expect(button(page, "Download the deck file")).toBeVisible();
    await page.keyboard.press("Escape");
  }
});

test("a deck with pictures goes as a file, or as a page that plays offline", async ({
  page,
  browser,
  baseURL,
}, info) => {
  await editList(page, "cat\tgato\ndog\tperro", "Pets: 1/2");
  await drop(field(page, 1, 1), file("cat.png", await picture(page, "red"), "image/png"));
  await page.locator(".face-cell img").waitFor();
  await button(page, "Give to a class").click();
  await expect(page.getByRole("dialog")).toContainText("Pictures and sounds do not fit in a link");
  const deck = await downloadBy(page, "Download the deck file");
  const html = await downloadBy(page, "Download a web page");
  expect([deck.name, html.name]).toEqual(["Pets 1 2.deck", "Pets 1 2.html"]);

  const other = await browser.newPage({ baseURL });
  await other.goto("#/decks");
  await other.getByLabel("Choose files").setInputFiles(deck);
  await expect.poll(() => rowsRead(other)).toEqual(["▣cat=gato", "dog=perro"]);
  await expect(other.getByLabel("Name of the deck")).toHaveValue("Pets: 1/2");

  writeFileSync(info.outputPath(html.name), html.buffer);
  await other.context().setOffline(true);
  await other.goto(pathToFileURL(info.outputPath(html.name)).href);
  await expect(other.getByRole("gridcell")).toHaveCount(4);
  await other.close();
});
