// Measures the built app for `npm run bench -- web`, and prints what it saw as JSON.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { LAUNCH, NO_BROWSER, serveApp } from "./chromium.mjs";

const PICKS = 60;

if (!LAUNCH.executablePath) throw new Error(NO_BROWSER);
const browser = await chromium.launch(LAUNCH);
const { address, stop } = await serveApp();
try {
  // The service worker's copy for offline use comes in the background; no pick waits for it.
  const viewport = { width: 1500, height: 1600 };
  const page = await browser.newPage({ serviceWorkers: "block", viewport });
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
  await page.goto(address);
  await page.getByRole("gridcell").first().click();
  await page.locator("[data-state=open]").waitFor();
  const scripts = (await Promise.all(bodies)).map((body) => gzipSync(body).length);

  await page.goto(`${address}#/board?deal=pymatch&rows=50&cols=50&seed=1&set=puzzle&v=1`);
  await page.locator('[data-cell="2499"]').waitFor();
  const picks = [];
  for (let pick = 0; pick < PICKS; pick++) {
    await page.waitForTimeout(250);
    picks.push(await page.evaluate(measurePick, (pick * 41) % 2500));
  }
  console.log(JSON.stringify({ scripts, picks }));
} finally {
  stop();
  await browser.close();
}

/**
 * Runs in the page. It clicks as a frame begins, which is when a browser delivers input, and stops
 * the clock in the first task after that frame's style, layout and paint.
 * @param {number} cell
 * @returns {Promise<{ stray: number, touched: number, ms: number }>}
 */
async function measurePick(cell) {
  const cards = [...document.querySelectorAll("[data-cell]")];
  const before = new Map(cards.map((card) => [card, card.dataset.state]));
  const observer = new MutationObserver(() => {});
  const everything = { subtree: true, attributes: true, childList: true };
  observer.observe(document.querySelector("[role=grid]"), everything);

  await new Promise(requestAnimationFrame);
  const start = performance.now();
  cards[cell].click();
  const records = observer.takeRecords();
  if (cards[cell].dataset.state === "covered") throw new Error("The card is not up in this frame.");
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  const ms = performance.now() - start;

  observer.disconnect();
  const touched = [...new Set(records.map(({ target }) => target.closest("[data-cell]")))];
  const stray = touched.filter((card) => card?.dataset.state === before.get(card));
  return { stray: stray.length, touched: touched.length, ms };
}
