import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { openChromium } from "./chromium.ts";
import { openFirefox } from "./firefox.ts";
import { hostSite, type Site } from "./static-host.ts";
import type { Tab } from "./tab.ts";
import { openWebKit } from "./webkit.ts";

const ENGINES = { chromium: openChromium, firefox: openFirefox, webkit: openWebKit };

/** Someone at the site, who waits for what she needs and then acts on it. */
export class Visitor {
  readonly tab: Tab;
  readonly site: Site;
  readonly #patience: number;

  constructor(tab: Tab, site: Site, patience = 60_000) {
    this.tab = tab;
    this.site = site;
    this.#patience = patience;
  }

  /** Expects of whatever `read` gives, until it holds. */
  until<Value>(read: () => Promise<Value>, message?: string) {
    return expect.poll(read, { message, timeout: this.#patience, intervals: [20, 50, 100, 200] });
  }

  textsOf(selector: string) {
    return this.tab.evaluate(
      (all) => [...document.querySelectorAll(all)].map((one) => one.textContent.trim()),
      selector,
    );
  }

  /** Expects of the texts of all that match. */
  sees(selector: string) {
    return this.until(() => this.textsOf(selector), selector);
  }

  /** Expects of the text of all that match, run together. */
  reads(selector: string) {
    return this.until(async () => (await this.textsOf(selector)).join("\n"), selector);
  }

  /** Loads an address afresh, which may be relative to the site. */
  async open(address: string) {
    await this.leave();
    await this.tab.goto(new URL(address, this.site.address).href);
    await this.tab.evaluate(noteErrors);
  }

  /** Reloads, once the page has no objection: it has one while it is saving. */
  async reload() {
    const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
    await this.until(() => this.tab.evaluate(mayLeave), "all is saved").toBe(true);
    await this.#expectNoErrors();
    await this.tab.reload();
    await this.tab.evaluate(noteErrors);
  }

  async leave() {
    await this.#expectNoErrors();
    await this.tab.goto("about:blank");
  }

  /** Takes the site away, once the app has what it needs of it. */
  async goOffline() {
    const worker = () => this.tab.evaluate(() => navigator.serviceWorker.controller !== null);
    await this.until(worker, "the service worker").toBe(true);
    this.site.stop();
    await expect(fetch(this.site.address)).rejects.toThrow();
  }

  /** Clicks the first that matches and has this name, if one is given. */
  async click(selector: string, name?: string) {
    let point: Awaited<ReturnType<typeof aim>>;
    const look = async () => {
      point = await this.tab.evaluate(aim, { selector, name });
      return point;
    };
    await this.until(look, `${selector} ${name ?? ""} is there to click`).toBeTruthy();
    await this.tab.click(point);
  }

  /** Clicks a button, a link or a choice by its name. */
  press(name: string, within = "body") {
    return this.click(`${within} :is(a, button, label)`, name);
  }

  /** Gives a field its value at once, as pasting does, or a choice from the system's own list. */
  async fill(selector: string, value: string) {
    await this.sees(selector).not.toEqual([]);
    await this.tab.evaluate(
      ([selector, value]) => {
        const field = Object.assign(document.querySelector(selector), { value });
        for (const type of ["input", "change"])
          field.dispatchEvent(new Event(type, { bubbles: true }));
      },
      [selector, value],
    );
  }

  async choose(selector: string, ...paths: string[]) {
    await this.sees(selector).not.toEqual([]);
    await this.tab.choose(selector, paths);
  }

  /** Presses a button, and gives the text that it hands over. WebDriver has no downloads. */
  async download(name: string): Promise<string> {
    await this.tab.evaluate(() => {
      const address = URL.createObjectURL;
      URL.createObjectURL = (blob) => address(Object.assign(window, { blob }).blob);
      HTMLAnchorElement.prototype.click = () => Object.assign(window, { download: window.blob });
    });
    await this.press(name);
    await this.until(() => this.tab.evaluate(() => "download" in window), name).toBe(true);
    return this.tab.evaluate(() => window.download.text());
  }

  /** Leaves a screenshot among the test's results. */
  async photograph(name: string) {
    await this.tab.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.cancel();
      // WebKit's screenshot is of the last frame that it showed.
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    writeFileSync(base.info().outputPath(`${name}.png`), await this.tab.screenshot());
  }

  async #expectNoErrors() {
    expect(await this.tab.evaluate(() => window.errors?.splice(0) ?? [])).toEqual([]);
  }
}

/** A test in the project's engine. Each `visitor` has a site of her own, and so empty storage. */
export const test = base.extend<{ visitor: Visitor }, { tab: Tab }>({
  tab: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use, { project }) => {
      const tab = await ENGINES[project.name.replace("-slow", "")]();
      await use(tab);
      await tab.close();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  async visitor({ tab }, use, info) {
    const visitor = new Visitor(tab, await hostSite());
    await use(visitor);
    try {
      if (info.status !== info.expectedStatus) await visitor.photograph("failed");
      await visitor.leave();
    } finally {
      visitor.site.stop();
    }
  },
});

/** In the page: keeps what is thrown and not caught. */
function noteErrors() {
  window.errors = [];
  addEventListener("error", ({ error }) => error && window.errors.push(`${error}`));
  addEventListener("unhandledrejection", ({ reason }) => window.errors.push(`${reason}`));
}

/** In the page: the middle of an element, if it is at rest and nothing lies over it. */
async function aim({ selector, name }: { selector: string; name?: string }) {
  const target = [...document.querySelectorAll(selector)].find(
    (one) =>
      one.checkVisibility() &&
      (!name || name === (one.getAttribute("aria-label") ?? one.textContent.trim())),
  );
  if (!target) return undefined;
  const middle = () => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const isAt = ({ x, y }) => target.contains(document.elementFromPoint(x, y));
  await document.fonts.ready;
  if (!isAt(middle())) target.scrollIntoView({ block: "center", behavior: "instant" });
  const before = middle();
  await new Promise(requestAnimationFrame);
  const { x, y } = middle();
  return x === before.x && y === before.y && isAt(before) ? before : undefined;
}
