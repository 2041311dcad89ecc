// Installs and builds the workspace with the pinned pnpm, skipping whatever is up to date.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const MANIFESTS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];
const SOURCES = [...MANIFESTS, "tsconfig.base.json", "turbo.json", "apps", "packages", "scripts"];
const NOT_SOURCE = /^(node_modules|dist|test-results|__pycache__|\..*)$|\.test\.ts$/;

/** An outer `npm install -g` leaks these settings, which would send our own install astray. */
const LEAKED = /^npm_config_(global|location|prefix|omit|production|dry_run)$/i;

/**
 * Runs a program in the repository's root, and exits as it did if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {{ quiet?: boolean, shell?: boolean }} [options] A quiet step takes no input and prints
 *   only if it fails, and then to stderr, so that pipes through `npm start` work.
 * @returns {void}
 */
export function run(command, args, { quiet = false, shell = false } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !LEAKED.test(name));
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1" },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    shell,
  });
  if (status === 0) return;
  process.stderr.write(error ? `${error.message}\n` : `${stdout ?? ""}${stderr ?? ""}`);
  process.exit(status ?? 1);
}

/**
 * Runs pnpm or one of the workspace's tools, with the pinned pnpm on the path for turbo to find.
 * Not through `pnpm exec`: under it, turbo's parallel pnpms race to rewrite one state file.
 * @param {string[]} args
 * @param {{ quiet?: boolean }} [options]
 * @returns {void}
 */
export function tool(args, options) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  npmExec([packageManager], args, options);
}

/**
 * Runs a command from packages that npm fetches once and then keeps.
 * @param {string[]} packages
 * @param {string[]} command
 * @param {{ quiet?: boolean }} [options]
 * @returns {void}
 */
export function npmExec(packages, command, options) {
  const wanted = packages.map((name) => `--package=${name}`);
  const args = ["exec", "--yes", "--prefer-offline", ...wanted, "--", ...command];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) run(process.execPath, [npm, ...args], options);
  else run("npm", args, { ...options, shell: process.platform === "win32" });
}

/**
 * Installs the workspace's dependencies.
 * @returns {void}
 */
export function install() {
  unlessCurrent("node_modules/.installed", MANIFESTS, "Installing Pelman's tools…", () =>
    // Without --ignore-scripts, `prepare` would call itself.
    tool(["pnpm", "install", "--frozen-lockfile", "--ignore-scripts", "--prod=false"], {
      quiet: true,
    }),
  );
}

/**
 * Builds all that the package ships.
 * @returns {void}
 */
export function build() {
  install();
  unlessCurrent("dist/.built", SOURCES, "Building Pelman…", () =>
    buildApps(["cli", "web", "library"]),
  );
}

/**
 * @param {string[]} names
 * @returns {void}
 */
export function buildApps(names) {
  const filters = names.map((name) => `--filter=@pelman/${name}`);
  tool(["turbo", "run", "build", ...filters, "--output-logs=errors-only"], { quiet: true });
}

/**
 * Does a step unless its stamp says that it was done with these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {string} note
 * @param {() => void} step
 * @returns {void}
 */
function unlessCurrent(stamp, inputs, note, step) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest("hex");
  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === digest) return;
  process.stderr.write(`${note}\n`);
  step();
  writeFileSync(path, digest);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => filesUnder(join(path, name)));
}
