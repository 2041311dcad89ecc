import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { ROOT, serveApp } from "./chromium.mjs";

export { expect };

export const fixture = (...path: string[]) => join(ROOT, "fixtures", ...path);

/** A test against the built app as `pelman web` serves it. An error in the page fails it. */
export const test = base.extend<object, { address: string }>({
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const { address, stop } = await serveApp();
      await use(address);
      stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),
  context: async ({ context }, use) => {
    const errors: Error[] = [];
    context.on("weberror", (event) => errors.push(event.error()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** axe finds nothing on the screen, and the page does not scroll sideways. */
export async function expectAccessible(page: Page) {
  await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
  // Legacy mode spares axe a second page; the app has no frames, which are all that it misses.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}
