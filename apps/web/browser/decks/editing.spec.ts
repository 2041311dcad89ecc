import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "../harness.ts";
import { button, link } from "../table.ts";
import {
  drop,
  editList,
  expectSaved,
  field,
  file,
  firstCard,
  ownDecks,
  paste,
  picture,
  press,
  rowsEdited,
  tile,
  WAV,
} from "./steps.ts";

const ABC = "a\t1\nb\t2\nc\t3";
const expectRows = (page: Page, rows: string) =>
  expect.poll(async () => (await rowsEdited(page)).join(" ")).toBe(rows);
const details = (page: Page, row: number, card: number) =>
  button(page, `Picture, sound and description of row ${row}, card ${card}`);

test("a deck is typed by keyboard alone, and a half-filled row outlasts a reload", async ({
  page,
}) => {
  await page.goto("#/decks");
  await link(page, "Empty deck").click();
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toHaveText("The deck has no cards to deal.");
  await page.getByLabel("Name of the deck").fill("Sums");
  await field(page, 1, 1).focus();
  await page.keyboard.type("1+1\n2\n1+2\n3\n3-1\n2\n9+9");
  await expect(page.locator(".deck-aside .deck-card").first()).toHaveText("9+9");
  await expectSaved(page);

  await page.reload();
  await expectRows(page, "1+1=2 1+2=3 3-1=2 9+9=");
  await expect(field(page, 1, 2)).toHaveAccessibleDescription(/^Row 3 has the same card/);
  await button(page, "1 unfinished row").click();
  await expect(field(page, 4, 2)).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.insertText("8".repeat(301));
  await button(page, "Play").click();
  await expect(field(page, 4, 2)).toBeFocused();
  await expect(field(page, 4, 2)).toHaveAccessibleDescription(/limit of 300 characters/);
  await page.keyboard.press("Control+z");
  await button(page, "Play").click();
  await firstCard(page);
  await expect(page.getByRole("gridcell")).toHaveCount(4);
});

test("rows are deleted, moved and widened, and each step is undone", async ({ page }) => {
  await editList(page, ABC);
  await button(page, "Delete row 1").dblclick();
  await expectRows(page, "b=2 c=3");
  await button(page, "Undo").click();
  await button(page, "Move row 1").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expectRows(page, "b=2 c=3 a=1");
  await expect(button(page, "Move row 3")).toBeFocused();
  await expect(page.getByRole("status")).toHaveText("Moved to row 3.");

  await button(page, "Add a card to each row").click();
  await paste(field(page, 1, 3), "x\r\ny\r\nz\r\n");
  await expect(page.getByRole("heading", { name: "3 triples" })).toBeVisible();
  await button(page, "Remove card 2 from each row").click();
  await expectRows(page, "b=x c=y a=z");
  await button(page, "Undo").click();
  await expectRows(page, "b=2=x c=3=y a=1=z");
  await button(page, "Redo").click();
  await paste(field(page, 1, 1), "d\tv\ne\tw");
  await button(page, "Add to the deck").click();
  await expectRows(page, "b=x c=y a=z d=v e=w");
  await expect(button(page, "Move row 4")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true });

  test("a finger drags a row, and a row's dialog moves it too", async ({ page, context }) => {
    await editList(page, ABC);
    await button(page, "Move row 2").evaluate((row) => row.scrollIntoView({ block: "center" }));
    const touch = await context.newCDPSession(page);
    for (const [type, row] of [
      ["touchStart", 1],
      ["touchMove", 2],
      ["touchMove", 3],
    ] as const) {
      const { x, y } = await button(page, `Move row ${row}`).boundingBox();
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + 20, y: y + 20 }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectRows(page, "b=2 c=3 a=1");
    await expectAccessible(page);

    await details(page, 2, 1).tap();
    await expectAccessible(page);
    await page.getByLabel("Move to row").fill("1");
    await button(page, "Move").tap();
    await expectRows(page, "c=3 b=2 a=1");
  });
});

test("pictures and sounds are dropped or chosen, described and kept", async ({ page }) => {
  await editList(page, "cat\tgato");
  await field(page, 1, 1).fill("");
  await drop(field(page, 1, 1), file("cat.png", await picture(page, "red"), "image/png"));
  await button(page, "1 row lacks a description").click();
  await page.keyboard.press("Enter");
  const [first, second] = [1, 2].map((card) => page.getByRole("group", { name: `Card ${card}` }));
  await first.getByLabel("Description").fill("A red cat");
  await second.getByLabel("Add a sound").setInputFiles(file("notes.mp3", "words", "audio/mpeg"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    /notes\.mp3.*This sound cannot/,
  );
  await second.getByLabel("Add a sound").setInputFiles(file("gato.wav", WAV));
  await press(second, "Listen");
  await button(page, "Done").click();
  await expect(details(page, 1, 1)).toBeFocused();
  await expectSaved(page);

  await page.reload();
  await details(page, 1, 1).click();
  await expect(first.locator("img")).toHaveJSProperty("naturalWidth", 64);
  await expect(first.getByLabel("Description")).toHaveValue("A red cat");
  await press(second, "Remove the sound");
  await expect(second.getByLabel("Add a sound")).toBeFocused();
});

test("a side is spoken in its language, where the browser has a voice", async ({ page }) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        Object.assign(this, { text });
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "es-ES" }];
    speechSynthesis.speak = ({ text, lang }) =>
      Object.assign(window, { spoken: `${lang} ${text}` });
  });
  await editList(page);
  await page.getByLabel("Speak card 1 in").selectOption("ja");
  await expect(page.getByText("This device has no voice for it.")).toHaveCount(1);
  await page.getByLabel("Speak card 2 in").selectOption("es-ES");
  await button(page, "Add a row").click();
  await field(page, 5, 2).fill("oso");
  await button(page, "Listen to card 2").click();
  expect(await page.evaluate("spoken")).toBe("es-ES oso");
});

test("of a thousand rows a page is drawn, and any of them is found", async ({ page }) => {
  await editList(
    page,
    Array.from({ length: 1000 }, (_, n) => `word ${n + 1}\tmot ${n + 1}`).join("\n"),
  );
  await expect(page.locator("[data-row]")).toHaveCount(50);
  await page.getByLabel("Text to find").fill("MOT 950");
  await page.keyboard.press("Enter");
  await expect(field(page, 950, 2)).toBeFocused();
  await button(page, "Move row 950").press("ArrowDown");
  await expect(button(page, "Move row 951")).toBeFocused();
  await expect(field(page, 951, 1)).toHaveValue("word 950");
  await page.getByLabel("Rows on show").selectOption("Rows 1 to 50");
  await expect(field(page, 1, 1)).toHaveValue("word 1");
});

test("a built-in deck is edited as a copy, and dealt at a chosen size against the computer", async ({
  page,
}) => {
  await page.goto("#/decks/times-tables");
  await page.getByLabel("Name of the deck").fill("My tables");
  await expectSaved(page);
  await link(page, "Decks").click();
  await expect(ownDecks(page)).toHaveText(["My tables"]);
  await expect(page.locator('[data-deck="times-tables"] h3')).not.toHaveText("My tables");

  await press(tile(page, "My tables"), "Size and players");
  await page.getByLabel("Cards on the board").selectOption("6");
  await page.getByLabel("Two players").check();
  await expectAccessible(page);
  await press(page.getByRole("dialog"), "Play");
  await expect(page.getByRole("gridcell")).toHaveCount(12);
  await expect(page.getByText("Computer").first()).toBeVisible();
});
