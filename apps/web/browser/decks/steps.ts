import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness.ts";
import { button } from "../table.ts";

export const ANIMALS = "cat\tgato\ndog\tperro\nbird\tpájaro\nguinea pig\tconejillo de Indias";

export const pasteBox = (page: Page) => page.getByLabel("Paste a list");
export const reading = (page: Page) => page.locator(".reading");
export const field = (page: Page, row: number, card: number) =>
  page.getByRole("textbox", { name: `Row ${row}, card ${card}`, exact: true });
export const tile = (page: Page, name: string) =>
  page.locator(".deck-tile", { has: page.getByRole("heading", { name, exact: true }) });
export const ownDecks = (page: Page) =>
  page.locator("section:has(> h2:text-is('Your decks')) .deck-tile h3");
export const press = (within: Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();

/** Pastes over a field's text. Playwright's `fill` types each line apart, which is slow for a long list. */
export const paste = (target: Locator, text: string) =>
  target.evaluate((field: HTMLTextAreaElement, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    if (!field.dispatchEvent(event)) return;
    field.value = text;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, text);

/** A file for an input. */
export const file = (name: string, content: string | Uint8Array, mimeType = "") => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

/** A tenth of a second of silence. */
export const WAV = Buffer.concat([
  Buffer.from("524946464403000057415645666d74201000000001000100401f0000401f000001000800", "hex"),
  Buffer.from("6461746120030000", "hex"),
  Buffer.alloc(800, 128),
]);

/** A picture whose left half is `colour`. Its right half is clear, or in a JPEG black. */
export async function picture(page: Page, colour: string, width = 64, height = 64, type = "png") {
  const address = await page.evaluate(
    ([colour, width, height, type]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = Object.assign(canvas.getContext("2d"), { fillStyle: colour });
      context.fillRect(0, 0, width / 2, height);
      return canvas.toDataURL(`image/${type}`);
    },
    [colour, width, height, type] as const,
  );
  return Buffer.from(address.split(",")[1], "base64");
}

/** The rows of the reading, as `cat=gato`. A picture is `▣`, and a sound `♪`. */
export const rowsRead = (page: Page) =>
  page
    .locator(".reading-rows tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children]
          .map(
            (cell) =>
              (cell.querySelector("img") ? "▣" : "") +
              (cell.querySelector("button") ? "♪" : "") +
              cell.textContent,
          )
          .join("="),
      ),
    );

/** The rows in the editor, as `cat=gato`. */
export const rowsEdited = (page: Page) =>
  page
    .locator("[data-row]")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("textarea")].map(({ value }) => value).join("=")),
    );

/** Makes a deck of a list, and opens it in the editor. */
export async function editList(page: Page, list = ANIMALS, name = "Animals") {
  await page.goto("#/decks");
  await paste(pasteBox(page), list);
  await page.getByLabel("Name of the deck").fill(name);
  await press(reading(page), "Edit");
  await field(page, 1, 1).waitFor();
}

export const expectSaved = (page: Page) => expect(page.locator(".deck-saving")).toHaveText("Saved");

/** Drops files on an element. */
export async function drop(target: Locator, ...files: ReturnType<typeof file>[]) {
  const plain = files.map(({ buffer, ...rest }) => ({ ...rest, bytes: [...buffer] }));
  await target.evaluate((element, all) => {
    const dataTransfer = new DataTransfer();
    for (const { name, mimeType: type, bytes } of all) {
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, plain);
}

/** Presses a button, and gives the file that it hands over. */
export async function downloadBy(page: Page, name: string) {
  const [got] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file(got.suggestedFilename(), readFileSync(await got.path()));
}

/** Waits for a deck's game, turns its first card, and gives what a screen reader calls that. */
export async function firstCard(page: Page) {
  await expect(page).toHaveURL(/#\/$/);
  const card = page.locator('[data-cell="0"]');
  await expect(async () => {
    await card.click();
    await expect(card).toHaveAttribute("data-state", "open", { timeout: 500 });
  }).toPass();
  return /: (.*), open/.exec(await card.getAttribute("aria-label"))?.[1];
}
