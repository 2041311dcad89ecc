import { chromium } from "@playwright/test";
import { LAUNCH } from "../chromium.mjs";
import { type Tab, typeOn, VIEWPORT } from "./tab.ts";

/** Chromium, by Playwright. */
export async function openChromium(): Promise<Tab> {
  const browser = await chromium.launch(LAUNCH);
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "allow" });
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (work, arg) => page.evaluate(work, arg),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (keys) => typeOn(page.keyboard, keys),
    choose: (selector, paths) => page.locator(selector).first().setInputFiles(paths),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
