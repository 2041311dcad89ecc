import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram } from "../chromium.mjs";
import { chordsIn, type Tab, VIEWPORT } from "./tab.ts";

/** WebDriver's names for the keys that the tests press. */
const KEYS = {
  Backspace: "\uE003",
  Control: "\uE009",
  End: "\uE010",
  Enter: "\uE007",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** WebKitGTK, by plain WebDriver. It has no headless mode, so it gets a display of its own. */
export async function openWebKit(): Promise<Tab> {
  if (!findProgram(["WebKitWebDriver"]) || !findProgram(["xvfb-run"])) {
    throw new Error("No WebKit was found. On Debian: apt install webkit2gtk-driver xvfb xauth");
  }
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with the driver.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);

  let base = `http://127.0.0.1:${port}`;
  async function send(method: string, path: string, body?: object) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  const post = (path: string, body = {}) => send("POST", path, body);
  const find = async (value: string) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))[0]}`;

  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    base += `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
    await post("/window/rect", VIEWPORT);
    await post("/timeouts", { script: 120_000 });
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (work, arg) =>
      post("/execute/sync", { script: `return (${work})(arguments[0])`, args: [arg ?? null] }),
    click({ x, y }) {
      const actions = [
        { type: "pointerMove", x, y, duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async type(keys) {
      const action = (type: string) => (key: string) => ({ type, value: KEYS[key] ?? key });
      const actions = chordsIn(keys).flatMap((chord) => [
        ...chord.map(action("keyDown")),
        ...chord.toReversed().map(action("keyUp")),
      ]);
      await post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    choose: async (selector, paths) =>
      post(`${await find(selector)}/value`, { text: paths.join("\n") }),
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    busyWorkers() {
      const threads = `${execFileSync("ps", ["-eL", "-o", "pgid=,state=,comm="])}`;
      return threads.match(new RegExp(`^ *${driver.pid} R WebCore: Worker`, "gm"))?.length ?? 0;
    },
    close: () => send("DELETE", "").finally(stop),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
