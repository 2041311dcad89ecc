import { findProgram } from "../chromium.mjs";
import { type Tab, typeOn, VIEWPORT } from "./tab.ts";

/** The installed Firefox, by Puppeteer: Playwright drives only a build of its own. */
export async function openFirefox(): Promise<Tab> {
  const executablePath = findProgram(["firefox-esr", "firefox"]);
  if (!executablePath) throw new Error("No Firefox was found. On Debian: apt install firefox-esr");
  const { launch } = await import("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: VIEWPORT,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (work, arg) => page.evaluate(work, arg),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (keys) => typeOn(page.keyboard, keys),
    choose: async (selector, paths) => (await page.$(selector)).uploadFile(...paths),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
