import { spawnSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { PELMAN } from "./chromium.mjs";
import { expect } from "./harness.ts";

/** The course's sample: `D A A / A A A / A C B`. */
export const SAMPLE = "deal=pymatch&rows=3&cols=3&seed=1234";
export const PUZZLE = "deal=pairs&rows=4&cols=4&seed=7";

const pelman = (...args: string[]) =>
  spawnSync(process.execPath, [PELMAN, ...args], { encoding: "utf8" });

/** The terminal's answer key for a link's board, a row at a time. */
export function answerKey(board: string) {
  const flags = [...new URLSearchParams(board)].map(([name, value]) => `--${name}=${value}`);
  const { stdout } = pelman("deal", ...flags);
  return stdout.trim().split(/\s+/);
}

/** The cells in an order that wins without a miss. */
export const winningOrder = (key: string[]) =>
  [...key.keys()].sort((a, b) => key.indexOf(key[a]) - key.indexOf(key[b]));

export const card = (page: Page, cell: number) => page.locator(`[data-cell="${cell}"]`);
export const cards = (page: Page, state: string) => page.locator(`[data-state="${state}"]`);
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const stat = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

export async function openBoard(page: Page, board: string) {
  await page.goto(`#/board?${board}&v=1`);
  await expect(page).toHaveURL(/#\/$/);
  await card(page, 0).waitFor();
}

/** Stops the page's clock, so that time passes only by `page.clock.runFor`. */
export async function stopClock(page: Page, at = "2027-01-31T12:00:00Z") {
  await page.clock.install({ time: Date.parse(at) - 600_000 });
  await page.clock.pauseAt(at);
}

/** The middle of each card, for input that does not wait on animations as `click` does. */
export const middles = (page: Page) =>
  page.getByRole("gridcell").evaluateAll((all) =>
    all.map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );

export async function clickCards(page: Page, ...cells: number[]) {
  const at = await middles(page);
  for (const cell of cells) await page.mouse.click(at[cell].x, at[cell].y);
}

/** Downloads the game on the screen, and gives the path of the file. */
export async function downloadGame(page: Page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download").click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^pelman-.*\.jsonl$/);
  return file.path();
}

/** What `pelman verify` makes of the game on the screen. */
export async function verifyGame(page: Page) {
  return JSON.parse(pelman("verify", "--json", await downloadGame(page)).stdout);
}
