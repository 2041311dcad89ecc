import { mkdirSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { expect, expectAccessible, test } from "../harness.ts";
import { button, link, stopClock } from "../table.ts";
import {
  ANIMALS,
  drop,
  file,
  firstCard,
  ownDecks,
  paste,
  pasteBox,
  picture,
  press,
  reading,
  rowsEdited,
  rowsRead,
  WAV,
} from "./steps.ts";

const choose = (page: Page, ...files: ReturnType<typeof file>[]) =>
  page.getByLabel("Choose files").setInputFiles(files);
const expectRead = (page: Page, rows: string[]) => expect.poll(() => rowsRead(page)).toEqual(rows);

test.beforeEach(({ page }) => page.goto("#/decks"));

test("a spreadsheet's cells are a game on a phone in three steps", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await paste(pasteBox(page), `English\tSpanish\n${ANIMALS}\n`);
  await expect(page.getByRole("heading", { name: "Read as 4 pairs" })).toBeVisible();
  const play = reading(page).getByRole("button", { name: "Play" });
  await expect(play).toBeInViewport();
  await expect(page.getByRole("cell", { name: "guinea pig" })).toBeInViewport();
  await expectAccessible(page);
  await play.click();
  expect(ANIMALS.split(/[\t\n]/)).toContain(await firstCard(page));
  await expect(page.getByRole("gridcell")).toHaveCount(8);

  await link(page, "Decks").click();
  await expect(ownDecks(page)).toHaveCount(1);
  await expect(pasteBox(page)).toHaveValue("");
});

test("lists are read as spreadsheets, Quizlet and Anki save them", async ({ page }) => {
  const anki = "#separator:tab\n#html:true\n#notetype column:1\n#tags column:4\n";
  for (const [given, rows] of [
    [file("a.csv", '\ufeffone,"uno, una"\r\ntwo,dos\r\n'), ["one=uno, una", "two=dos"]],
    [file("b.csv", Buffer.from("tea;thé\r\nsummer;été\r\n", "latin1")), ["tea=thé", "summer=été"]],
    [file("c.tsv", Buffer.from("\ufeffcat\t猫\ndog\t狗\n", "utf16le")), ["cat=猫", "dog=狗"]],
    [
      file("quizlet.txt", "big,grande;small,pequeño;red,rojo;"),
      ["big=grande", "small=pequeño", "red=rojo"],
    ],
    [
      file("anki.txt", `${anki}Basic\t<b>sun</b>\tsol\tsky\nBasic\tR&amp;D\tI+D\t\n`),
      ["sun=sol", "R&D=I+D"],
    ],
  ] as const) {
    await choose(page, given);
    await expectRead(page, [...rows]);
  }
});

test("each guess can be changed, and what was pasted outlasts a reload", async ({ page }) => {
  await pasteBox(page).fill("go;went;gone\nsee;saw;seen\ndo;did;done");
  await page.reload();
  for (const column of [1, 2, 3]) await page.getByLabel(`Column ${column}`).check();
  await expect(page.getByRole("heading", { name: "Read as 3 triples" })).toBeVisible();
  await page.getByLabel("Column 2").uncheck();
  await expect(page.getByLabel("Column 2")).toBeFocused();
  await page.getByLabel("The first row is a heading").check();
  await expectRead(page, ["see=seen", "do=done"]);
  await page.getByLabel("Between the cards").selectOption("Nothing: each card matches its twin");
  await expectRead(page, ["see;saw;seen", "do;did;done"]);

  await button(page, "Clear").click();
  await pasteBox(page).fill("a is 1\nb is 2");
  await page.getByLabel("Between the cards").selectOption("Something else…");
  await page.getByLabel("The separator").pressSequentially(" is ");
  await expectRead(page, ["a=1", "b=2"]);
});

test("guesses that are changed before the list is read again all hold", async ({ page }) => {
  await pasteBox(page).fill("go;went;gone;va\nsee;saw;seen;ve\ndo;did;done;hace");
  for (const column of [1, 2, 3, 4]) await page.getByLabel(`Column ${column}`).check();
  await expectRead(page, ["go=went=gone=va", "see=saw=seen=ve", "do=did=done=hace"]);
  await stopClock(page);
  await page.getByLabel("Column 2").uncheck();
  await page.getByLabel("Column 3").uncheck();
  await page.getByLabel("The first row is a heading").check();
  await page.clock.resume();
  await expectRead(page, ["see=ve", "do=hace"]);
});

test("bad rows are named by line, and a half-filled one waits in the editor", async ({ page }) => {
  await pasteBox(page).fill("cat\tgato\ncow\tvaca\n\n\tperro\ncat\tgato\nfox\tzorro");
  await expect(page.locator(".reading-problems li")).toHaveText([
    /^Line 4: .*perro.* lacks a card/,
    /^Line 5: .* repeats an earlier row/,
  ]);
  await press(reading(page), "Edit");
  await expect
    .poll(() => rowsEdited(page))
    .toEqual(["cat=gato", "cow=vaca", "fox=zorro", "=perro"]);
});

test("a folder or a zip of pictures and sounds is matched by name", async ({ page }, info) => {
  const files = {
    "cat.png": await picture(page, "red"),
    "cat.wav": WAV,
    "dog.png": await picture(page, "blue"),
    ".DS_Store": strToU8("junk"),
  };
  const folder = info.outputPath("Pets");
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);
  await page.getByLabel("Choose a folder").setInputFiles(folder);
  await expect(page.getByLabel("Name of the deck")).toHaveValue("Pets");
  const rows = await rowsRead(page);
  expect(rows).toEqual([expect.stringMatching(/^▣.*=♪/), expect.stringMatching(/^▣.*=dog$/)]);
  await expectAccessible(page);
  await press(reading(page), "Play");
  await firstCard(page);

  await drop(page.locator("main"), file("Pets.zip", zipSync({ Pets: files })));
  await expectRead(page, rows);
  await press(reading(page), "Play");
  await firstCard(page);
  await link(page, "Decks").click();
  await expect(ownDecks(page)).toHaveText(["Pets"]);
});

test("an H5P Memory Game keeps its pictures, sounds and descriptions", async ({ page }) => {
  const image = (name: string) => ({ path: `images/${name}.png`, mime: "image/png" });
  const audio = [{ path: "audios/cat.wav", mime: "audio/wav" }];
  const cards = [
    { image: image("cat"), imageAlt: "A cat", audio, match: image("gato"), matchAlt: "Gato" },
    { image: image("dog"), imageAlt: "A dog" },
  ];
  const h5p = zipSync({
    "h5p.json": strToU8(JSON.stringify({ title: "Pets", mainLibrary: "H5P.MemoryGame" })),
    "content/content.json": strToU8(JSON.stringify({ cards })),
    "content/images/cat.png": await picture(page, "red"),
    "content/images/gato.png": await picture(page, "green"),
    "content/images/dog.png": await picture(page, "blue"),
    "content/audios/cat.wav": WAV,
  });
  await choose(page, file("pets.h5p", h5p));
  await expectRead(page, ["▣♪A cat=▣Gato", "▣A dog"]);
  await press(reading(page), "Play");
  expect(["A cat", "Gato", "A dog"]).toContain(await firstCard(page));
});

test("photos are scaled down, upright and still clear, and nothing in a deck runs", async ({
  page,
}) => {
  const jpeg = await picture(page, "red", 3000, 1500, "jpeg");
  // Orientation 6: a quarter turn clockwise, which brings the left half to the top.
  const exif = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2" onload="top.ran=1">
    <script>top.ran=1</script><rect width="1" height="2" fill="lime"/></svg>`;
  await choose(
    page,
    file("a.jpg", Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)])),
    file("b.png", await picture(page, "blue", 2000, 1000)),
    file("c.svg", svg),
    file("torn.png", (await picture(page, "red")).subarray(0, 20)),
  );
  await expect(page.locator(".reading-problems")).toContainText(/torn.*cannot be used/);
  const seen = await page.locator(".reading-rows img").evaluateAll((images: HTMLImageElement[]) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const { naturalWidth: width, naturalHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0);
        const at = (x: number) =>
          [...context.getImageData(x, 9, 1, 1).data].map((part) => part >> 7).join("");
        return [width, height, at(9), at(width - 9)];
      }),
    ),
  );
  expect(seen).toEqual([
    [360, 720, "1001", "1001"],
    [720, 360, "0011", "0000"],
    [720, 720, "0101", "0000"],
  ]);

  await button(page, "Clear").click();
  await pasteBox(page).fill("<svg onload=top.ran=1>\t<script>\n1 < 2\ttrue");
  await expectRead(page, ["<svg onload=top.ran=1>=<script>", "1 < 2=true"]);
  await press(reading(page), "Play");
  await firstCard(page);
  expect(await page.evaluate(() => "ran" in window)).toBe(false);
});

test("what cannot be read is named, and the pasted list is still there after it", async ({
  page,
}) => {
  await pasteBox(page).fill(ANIMALS);
  await choose(page, file("words.pdf", "%PDF-1.7\n\0"));
  await expect(page.getByRole("alert")).toContainText(/words\.pdf.*A document cannot be read/);
  await expectAccessible(page);
  await button(page, "Clear").click();
  await expect(pasteBox(page)).toHaveValue(ANIMALS);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
