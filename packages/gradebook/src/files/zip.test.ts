import { decodeText } from "@pelman/core";
import { inMemory } from "@pelman/zip";
import { expect, test } from "vitest";
import { filesIn } from "../roster/submission.ts";
import { fixture, named, opened, zipOf } from "../testing/uploads.ts";
import { readUpload } from "./upload.ts";
import { itemOf, ZIP_LIMITS } from "./zip.ts";

/** Each file's text, or why it has none. */
function contents(zip) {
  const entries = filesIn(opened(zip)).map(({ name, item }) => {
    try {
      return [name, item.kind === "file" ? decodeText(readUpload(item)) : item.reason];
    } catch (error) {
      return [name, error.message];
    }
  });
  return Object.fromEntries(entries);
}

const FIELDS = { flags: 8, method: 10, packedSize: 20, size: 24, mode: 40 };

/** A zip whose directory says something else of its first entry. */
function claiming(files, field, value) {
  const zip = Buffer.from(zipOf(files));
  const at = zip.indexOf("PK\x01\x02") + FIELDS[field];
  zip.writeUIntLE(value, at, /size/i.test(field) ? 4 : 2);
  return zip;
}

test.each([0, 6])("reads entries of any length, at level %i", (level) => {
  const long = Array.from({ length: 50_000 }, (_, index) => index * 7919).join(" ");
  const files = { "empty.txt": "", "a/é.txt": "short", "long.txt": long };
  expect(contents(zipOf(files, level))).toEqual(files);
});

test.each(["canvas", "moodle", "blackboard"])(
  "reads the %s fixture, from another zip writer",
  (site) => {
    const texts = Object.values(contents(fixture(`downloads/${site}.zip`)));
    expect(texts).toContain(decodeText(fixture("logs/sample-run.txt")));
  },
);

test("reads names as Windows writes them", () => {
  const zip = Buffer.from(zipOf({ "ZoX\\run.txt": "log" }));
  zip[zip.lastIndexOf("ZoX") + 2] = 0x89;
  expect(contents(zip)).toEqual({ "Zoë/run.txt": "log" });
});

test.each(["../evil.txt", "a/../../evil.txt", "..\\evil.txt", "/etc/evil.txt", "C:\\evil.txt"])(
  "reports %s, and reads the rest",
  (name) => {
    expect(contents(zipOf(named(name, "ada.txt")))).toEqual({
      [name]: expect.stringContaining("points outside"),
      "ada.txt": "ada.txt",
    });
  },
);

test.each([
  ["flags", 1, "has a password"],
  ["method", 14, "packed in a way"],
  ["mode", 0o120777, "is a link"],
  ["size", 10, "corrupt"],
  ["size", 0, "corrupt"],
  ["size", 2 ** 20, "corrupt"],
  ["packedSize", 3, "corrupt"],
])("an entry with %s %i costs only that entry", (field, value, reason) => {
  expect(contents(claiming({ a: "x".repeat(9999), b: "fine" }, field, value))).toEqual({
    a: expect.stringContaining(reason),
    b: "fine",
  });
});

test("a changed byte is caught, and never graded as the student's", () => {
  const zip = Buffer.from(zipOf({ a: "5 remaining", b: "fine" }, 0));
  zip.write("4", zip.indexOf("5 remaining"));
  expect(contents(zip)).toEqual({ a: expect.stringContaining("corrupt"), b: "fine" });
});

test.each([0, 3, 60, -1, -30])("a zip cut at byte %i is corrupt", (end) => {
  expect(opened(zipOf(named("a", "b")).slice(0, end))).toMatchObject({
    kind: "obstacle",
    reason: expect.stringContaining("corrupt or cut short"),
  });
});

test("takes 10,000 entries, and refuses one more", () => {
  const zipWith = (length) => zipOf(named(...Array.from({ length }, (_, n) => `s${n}`)), 0);
  expect(opened(zipWith(ZIP_LIMITS.entries)).items).toHaveLength(10_000);
  expect(opened(zipWith(ZIP_LIMITS.entries + 1)).reason).toContain("more than 10,000 entries");
});

test("takes 1 GiB, and refuses a byte more without unpacking any", () => {
  expect(opened(claiming(named("a"), "size", 2 ** 30)).kind).toBe("folder");
  expect(opened(claiming(named("a"), "size", 2 ** 30 + 1)).reason).toContain("more than 1 GiB");
});

test("zips inside a zip share its limit", () => {
  const inner = claiming(named("big"), "size", 0.75 * 2 ** 30);
  const { items } = opened(zipOf({ "ada.zip": inner, "bo.zip": inner }));
  expect(items.map(({ kind }) => kind)).toEqual(["folder", "obstacle"]);
});

test("tells a zip by its content, and from a Word file", () => {
  const kindOf = (bytes) => itemOf({ name: "download", path: "download" }, inMemory(bytes)).kind;
  expect(kindOf(zipOf(named("ada.txt")))).toBe("folder");
  expect(kindOf(zipOf(named("[Content_Types].xml", "word/document.xml")))).toBe("file");
  expect(kindOf(fixture("logs/sample-run.txt"))).toBe("file");
});
