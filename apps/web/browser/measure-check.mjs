// Times repeat checks in Chromium and runs of the command, in turns, for `npm run bench -- web`.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { LAUNCH, NO_BROWSER, PELMAN, ROOT, serveApp } from "./chromium.mjs";

const PROGRAM = join(ROOT, "fixtures/solutions/correct/py_match.py");
const REPEATS = 7;
/** After a check the page starts a Python for the next, which must not slow the command. */
const PAUSE_MS = 3000;

if (!LAUNCH.executablePath) throw new Error(NO_BROWSER);
const browser = await chromium.launch(LAUNCH);
const { address, stop } = await serveApp();
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${address}#/check`);
  await page.getByLabel("Choose files").setInputFiles(PROGRAM);
  await page.getByRole("tab", { name: "py_match.py" }).waitFor();
  const first = await page.evaluate(timeCheck);
  await page.waitForTimeout(PAUSE_MS);
  const checks = [];
  const commands = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    // A student checks again after an edit, so no check may gain by seeing the same text.
    await page.getByRole("textbox").pressSequentially("#\n");
    const { ms, text } = await page.evaluate(timeCheck);
    await page.waitForTimeout(PAUSE_MS);
    const start = performance.now();
    const { games } = JSON.parse(
      execFileSync(process.execPath, [PELMAN, "grade", "--json", PROGRAM]),
    );
    commands.push(performance.now() - start);
    if (!new RegExp(`^100/100.* ${games} games`).test(text))
      throw new Error(`The page said: ${text}`);
    checks.push(ms);
  }
  console.log(JSON.stringify({ first: first.ms, checks, commands }));
} finally {
  stop();
  await browser.close();
}

/**
 * Runs in the page, from a click on Check until the outcome is there.
 * @returns {Promise<{ ms: number, text: string }>}
 */
async function timeCheck() {
  const results = document.querySelector(".results");
  const start = performance.now();
  document.querySelector("#check").click();
  while (document.querySelector("#stop")) {
    await new Promise((changed) =>
      new MutationObserver((_, observer) => changed(observer.disconnect())).observe(results, {
        childList: true,
      }),
    );
  }
  const { textContent } = results.querySelector(".mark-head") ?? results;
  return { ms: performance.now() - start, text: textContent };
}
