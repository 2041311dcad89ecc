import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatTranscript, parseTranscript, Table, unwrap } from "../packages/core/src/index.ts";
import { verify } from "../packages/verifier/src/index.ts";

const FOLDER = new URL("../fixtures/v1/transcripts/", import.meta.url);

const FROZEN = {
  "puzzle-preview.jsonl": { won: true, picks: 108 },
  "pymatch.jsonl": { won: true, picks: 21 },
  "triples-text-seed.jsonl": { won: true, picks: 33 },
  "two-players.jsonl": { won: true, picks: 26 },
  "untimed-cut-short.jsonl": { won: false, picks: 3 },
};

test("every frozen transcript is checked", () => {
  expect(readdirSync(FOLDER).sort()).toEqual(Object.keys(FROZEN));
});

test.each(Object.entries(FROZEN))("%s opens whole, verifies and resumes", (name, expected) => {
  const text = readFileSync(new URL(name, FOLDER), "utf8");
  expect(verify(text)).toMatchObject({ verdict: "valid", ...expected });
  const { transcript } = unwrap(Table.resume(unwrap(parseTranscript(text))));
  expect(formatTranscript(transcript)).toBe(text.slice(0, text.lastIndexOf("\n") + 1));
});
