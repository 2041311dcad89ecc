import { decodeText } from "@pelman/core";
import { expect, test } from "vitest";
import { bytesOf, folderOf, named, rosterOf } from "../testing/uploads.ts";
import { companionsIn } from "./companions.ts";
import { asOneSubmission } from "./submission.ts";

/** The companions of the first student's `recording`. Each file holds its own path. */
function companionsOf(paths, recording) {
  const [ada] = rosterOf([folderOf(named(...paths.split(" ")))]);
  return companionsIn(ada)(ada.files.find(({ name }) => name === recording));
}

test.each([
  ["ada/run1/a.sym ada/run2/a.sym ada/a.sym", "ada/run1/a.sym"],
  ["ada/data/a.sym a.sym", "ada/data/a.sym"],
  ["0.sym a.sym", "a.sym"],
  ["b.sym", undefined],
])("among %s, a log's symbol file is %s", (paths, nearest) => {
  const { findSymbolFile } = companionsOf(`ada/run1/log.txt bo/log.txt ${paths}`, "run1/log.txt");
  const bytes = findSymbolFile("a.sym");
  expect(bytes && decodeText(bytes)).toBe(nearest);
});

test("a log that was given alone may use a symbol file that lies beside it", () => {
  const item = { ...folderOf(named("ada.txt")).items[0], neighbour: bytesOf };
  const ada = asOneSubmission("ada", [item]);
  expect(decodeText(companionsIn(ada)(ada.files[0]).findSymbolFile("a.sym"))).toBe("a.sym");
});

test.each([
  ["ada_1_501_run-1.out ada_1_502_run.in", "run-1.out", "ada_1_502_run.in"],
  ["ada_1_501_run.out ada_1_502_run-1.in", "run.out", "ada_1_502_run-1.in"],
  ["ada_1_501_run-1.out ada_1_502_run-1.in ada_1_503_run.in", "run-1.out", "ada_1_502_run-1.in"],
  ["ada_1_501_run.out ada_1_502_other.in", "run.out", undefined],
])("typed lines are found whichever file Canvas numbered: %s", (paths, recording, input) => {
  expect(companionsOf(paths, recording).input).toBe(input);
});
