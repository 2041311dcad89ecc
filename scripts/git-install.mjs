import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.mjs";

/**
 * To prepare a git dependency, npm installs in a temporary clone. Under `npm install -g` that
 * nested install links the clone into the prefix, the package is unpacked through the link, and
 * the clone is then deleted. Swapping the link for an empty folder gives the package a real home.
 * This leans on npm's internals; `npm run test:package` would notice if they changed.
 * @returns {void}
 */
export function repairGlobalGitInstall() {
  const prefix = process.env.npm_config_global_prefix ?? process.env.npm_config_prefix;
  if (!process.env._PACOTE_NO_PREPARE_ || !prefix) return;
  const home = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "pelman");
  const linked = lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!linked || realpathSync(home) !== realpathSync(ROOT)) return;
  unlinkSync(home);
  mkdirSync(home);
}
