// These files were made by the first release, in a browser. Never make them again.
import { readFileSync } from "node:fs";
import { formatTranscript, parseTranscript, unwrap } from "@pelman/core";
import { expect, test } from "vitest";
import { fakeStorage } from "../testing/storage.ts";
import { parseLink } from "./link.ts";
import { parseSettings } from "./settings.ts";
import { Shelf, tablesOf } from "./shelf.ts";
import { Store } from "./store.ts";

const GAMES = ["triples-unfinished", "two-players", "pymatch-won"];

const read = (name: string) =>
  readFileSync(new URL(`../../../../fixtures/v1/${name}`, import.meta.url), "utf8");
const follow = (name: string) => unwrap(parseLink(read(`links/${name}.txt`).trim().split("?")[1]));

test.each(GAMES)("the links to %s open its game and its board", (name) => {
  const file = read(`links/${name}.jsonl`);
  expect(formatTranscript(follow(`${name}.game`))).toBe(file);
  const { setup } = unwrap(parseTranscript(file));
  expect(follow(`${name}.board`)).toEqual({ setup: { ...setup, players: [] }, picks: [] });
});

test("the browser's storage opens with every game and setting", () => {
  const store = new Store(() => fakeStorage(JSON.parse(read("storage.json"))));
  const games = tablesOf(new Shelf(store).list()).map(({ transcript }) =>
    formatTranscript(transcript),
  );
  expect(games).toEqual(GAMES.map((name) => read(`links/${name}.jsonl`)));
  expect(unwrap(parseSettings(store.get("settings")))).toMatchObject({
    preview: true,
    holdMiss: false,
    colourMarks: true,
    theme: "dark",
  });
});
