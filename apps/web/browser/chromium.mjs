// Finds and starts what the browser tests and the benchmark need. Nothing is downloaded.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** The repository's root. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** The built command. */
export const PELMAN = join(ROOT, "dist/cli/pelman.cjs");

/** What to say when there is no browser. */
export const NO_BROWSER =
  "no Chromium or Chrome was found. Install one (on Debian or Ubuntu: apt install chromium), " +
  "or set CHROME_PATH to its program.";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const { CHROME_PATH, PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;

/**
 * The first of these programs that is on the path.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(names) {
  const paths = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

const places = [
  findProgram(NAMES) ?? "",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[PROGRAMFILES, LOCALAPPDATA].map((base) => join(base, "Google/Chrome/Application/chrome.exe")),
];

const UNWANTED_FEATURES = [
  // Each new window would load the address bar's pop-ups, which costs about as much as the app.
  ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  // The flag replaces Playwright's own, so these repeat what it turns off: first, whatever goes online.
  ["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"],
  ["PreconnectToSearch", "SkipListAccountsWithoutGaiaCookies", "Translate"],
  ["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"],
  ["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
].join();

/** Playwright's options for this computer's browser. There is no `executablePath` without one. */
export const LAUNCH = {
  executablePath: (CHROME_PATH ? [CHROME_PATH] : places).find((path) => existsSync(path)),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${UNWANTED_FEATURES}`,
  ],
};

/**
 * Starts `pelman web` on a free port.
 * @returns {Promise<{ address: string, stop: () => void }>}
 */
export async function serveApp() {
  const server = spawn(process.execPath, [PELMAN, "web", "--port", "0"]);
  const lines = createInterface(server.stdout);
  const [address] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  if (!address) throw new Error("pelman web did not start; run npm run build first.");
  return { address, stop: () => void server.kill() };
}
