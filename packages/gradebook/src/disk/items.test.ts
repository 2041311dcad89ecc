import { renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@pelman/core";
import { expect, test } from "vitest";
import { type Item, readUpload } from "../files/upload.ts";
import { filesIn } from "../roster/submission.ts";
import { folderWith } from "../testing/disk.ts";
import { itemAt } from "./items.ts";

const contentsOf = (given: Item) =>
  Object.fromEntries(
    filesIn(given).map(({ name, item }) => [
      name,
      item.kind === "file" ? decodeText(readUpload(item)) : item.reason,
    ]),
  );

test("a folder is read at any depth, without its clutter", () => {
  const folder = folderWith({ "main.py": "a", "deck/cards.py": "b", "__pycache__/old.py": "c" });
  expect(contentsOf(itemAt(folder))).toEqual({ "main.py": "a", "deck/cards.py": "b" });
});

test.skipIf(process.platform === "win32")("a link is followed only within the folder", () => {
  const folder = folderWith({ "ada/main.py": "hers", "solution.py": "the teacher's" });
  symlinkSync("main.py", join(folder, "ada/same.py"));
  symlinkSync("../solution.py", join(folder, "ada/other.py"));
  expect(contentsOf(itemAt(join(folder, "ada")))).toEqual({
    "main.py": "hers",
    "same.py": "hers",
    "other.py": expect.stringContaining("outside the one being graded"),
  });
});

test("a path that is given again is read as it is then", () => {
  const folder = folderWith({ "main.py": "Ada's", "next.py": "Bo's!" });
  const path = join(folder, "main.py");
  expect(contentsOf(itemAt(path))).toEqual({ "main.py": "Ada's" });
  renameSync(join(folder, "next.py"), path);
  expect(contentsOf(itemAt(path))).toEqual({ "main.py": "Bo's!" });
});
