import { expect, test } from "vitest";
import { changed, historyOf, redone, undone } from "./history.ts";

test("typing in one field is one step, until something else is done", () => {
  const typed = changed(changed(historyOf(""), "c", "name"), "ca", "name");
  expect(undone(typed).now).toBe("");
  expect(undone(changed(typed, "cat", "text")).now).toBe("ca");
  expect(undone(changed(redone(undone(typed)), "cat", "name")).now).toBe("ca");
});

test("there is nothing before the first step, and a change drops what was undone", () => {
  const start = historyOf(0);
  expect(undone(start)).toBe(start);
  expect(redone(changed(undone(changed(start, 1)), 2)).now).toBe(2);
});
