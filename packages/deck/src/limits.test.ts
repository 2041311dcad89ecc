import { expect, test } from "vitest";
import { DECK_LIMITS } from "./index.ts";
import { pairs } from "./testing/decks.ts";
import { read, refusal, zip } from "./testing/imports.ts";

const listOf = (groups) => groups.map((faces) => faces.join("\t")).join("\n");

test("an import may be as long as a deck, and no longer", () => {
  expect(read(listOf(pairs(DECK_LIMITS.groups))).cards).toHaveLength(DECK_LIMITS.groups);
  expect(refusal(listOf(pairs(DECK_LIMITS.groups + 1))).code).toBe("deck-too-many-groups");
  const wordy = pairs(3600).map(([question, answer]) => [question, answer.padEnd(300, "x")]);
  expect(refusal(listOf(wordy)).code).toBe("deck-too-large");
});

test("a zip of very many files is refused from its last bytes", () => {
  const bytes = Buffer.from(zip({ a: "" }));
  bytes.writeUInt16LE(60_000, bytes.length - 12);
  expect(refusal({ "a.zip": bytes }).code).toBe("import-too-many-files");
});
