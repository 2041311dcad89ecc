import type { Change } from "@pelman/gradebook";
import { expect, test } from "vitest";
import { Journal } from "./journal.ts";

const comment = (student: string, value: string): Change[] => [
  { kind: "word", student, on: "comment", word: { value, saw: "0" } },
];

function fakeShelf() {
  return {
    entries: [] as (readonly string[])[] | undefined,
    full: false,
    async exchange(_id, from, addition) {
      if (addition && this.full) throw new DOMException("", "QuotaExceededError");
      const found = this.entries?.slice(from);
      if (addition) this.entries?.push(addition.entry);
      return found;
    },
  };
}

function tabOn(shelf) {
  const tab = { comments: {}, trouble: undefined };
  const journal = new Journal("class", shelf, {
    onChange({ words }) {
      tab.comments = Object.fromEntries([...words].map(([id, word]) => [id, word.comment?.value]));
    },
    onSaved() {},
    onTrouble(message) {
      tab.trouble = message;
    },
  });
  return Object.assign(tab, { journal });
}

test("two tabs lose nothing of each other's, and agree on which word was the last", async () => {
  const shelf = fakeShelf();
  const [one, other] = [tabOn(shelf), tabOn(shelf)];
  await one.journal.record([...comment("ada", "first"), ...comment("bo", "one's")]);
  await other.journal.record([...comment("ada", "second"), ...comment("cy", "other's")]);
  await one.journal.sync();
  expect(one.comments).toEqual({ ada: "second", bo: "one's", cy: "other's" });
  expect(other.comments).toEqual(one.comments);
});

test("what a full disk refused stays in hand, and is saved once when there is room", async () => {
  const shelf = Object.assign(fakeShelf(), { full: true });
  const tab = tabOn(shelf);
  await Promise.all(["ada", "bo"].map((id) => tab.journal.record(comment(id, "kept"))));
  expect(tab.comments).toEqual({ ada: "kept", bo: "kept" });
  expect(tab.trouble).toContain("is full");
  expect(tab.journal.hasUnsaved).toBe(true);

  shelf.full = false;
  await tab.journal.sync();
  expect([tab.trouble, tab.journal.hasUnsaved]).toEqual([undefined, false]);
  expect(shelf.entries?.flat()).toHaveLength(2);
  const reloaded = tabOn(shelf);
  await reloaded.journal.sync();
  expect(reloaded.comments).toEqual(tab.comments);
});

test("a class that another tab deleted stays in this one, which says that it is not saved", async () => {
  const shelf = fakeShelf();
  const tab = tabOn(shelf);
  await tab.journal.record(comment("ada", "before"));
  shelf.entries = undefined;
  await tab.journal.record(comment("bo", "after"));
  expect(tab.comments).toEqual({ ada: "before", bo: "after" });
  expect(tab.trouble).toContain("deleted");
});
