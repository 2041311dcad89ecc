import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import { LIMITS } from "@pelman/core";
import { type Item, inMemory, itemOf, orObstacle } from "@pelman/gradebook";
import { itemAt } from "@pelman/gradebook/disk";
import { readUpTo } from "../../io/reading.ts";

/** What is at a path on the command line. A pipe can be read only once, so it is held in memory. */
export function givenAt(path: string, skipped?: ReadonlySet<string>): Item {
  if (path !== "-" && !isPipe(path)) return itemAt(path, skipped);
  const place = { name: path === "-" ? "stdin" : basename(path), path };
  return orObstacle(place, () => itemOf(place, inMemory(readUpTo(path, LIMITS.transcriptBytes))));
}

function isPipe(path: string): boolean {
  const stats = existsSync(path) && statSync(path);
  return stats && !stats.isFile() && !stats.isDirectory();
}
