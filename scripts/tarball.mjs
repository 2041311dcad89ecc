// An install from git needs the `prepare` script. In a tarball it only earns the user a warning,
// and npm cannot pack another manifest than the one on disk.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workspace.mjs";

/**
 * Renames one of the root manifest's scripts, and changes no other byte.
 * @param {string} from
 * @param {string} to
 * @returns {void}
 */
export function renameScript(from, to) {
  const path = join(ROOT, "package.json");
  writeFileSync(path, readFileSync(path, "utf8").replace(`"${from}":`, `"${to}":`));
}
