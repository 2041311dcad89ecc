// These files were made by the first release, in a browser. Never make them again.
import { readFileSync } from "node:fs";
import { formatTranscript, parseTranscript, unwrap } from "@pelman/core";
import { dealFaces } from "@pelman/deck";
import { unpackDeck } from "@pelman/deck/link";
import { firstTries } from "@pelman/strategy";
import { expect, test } from "vitest";
import { parseLink } from "../links/link.ts";
import { parseSettings } from "../settings/settings.ts";
import { setupOf } from "../testing/games.ts";
import { fakeStorage } from "../testing/storage.ts";
import { Shelf } from "./shelf.ts";
import { Store } from "./store.ts";

const GAMES = ["triples-unfinished", "two-players", "pymatch-won"];

const read = (name: string) =>
  readFileSync(new URL(`../../../../fixtures/v1/${name}`, import.meta.url), "utf8");
const follow = (name: string) => unwrap(parseLink(read(`links/${name}.txt`).trim().split("?")[1]));

test.each([...GAMES, "deck-words"])("the links to %s open its game and its board", (name) => {
  const file = read(`links/${name}.jsonl`);
  expect(formatTranscript(follow(`${name}.game`))).toBe(file);
  const { setup } = unwrap(parseTranscript(file));
  expect(follow(`${name}.board`)).toEqual({ setup: { ...setup, players: [] }, picks: [] });
});

test("the browser's storage opens with every game and setting", () => {
  const store = new Store(() => fakeStorage(JSON.parse(read("storage.json"))));
  const games = new Shelf(store)
    .list()
    .map(({ table }) => formatTranscript(unwrap(table).transcript));
  expect(games).toEqual(GAMES.map((name) => read(`links/${name}.jsonl`)));
  expect(unwrap(parseSettings(store.get("settings")))).toMatchObject({
    preview: true,
    holdMiss: false,
    colourMarks: true,
    theme: "dark",
  });
});

test.each(["board", "game"])("a deck's %s link brings the same faces to the same cells", (kind) => {
  const cards = new URLSearchParams(read(`links/deck-words.${kind}.txt`)).get("cards");
  const dealt = dealFaces(follow(`deck-words.${kind}`).setup, unwrap(unpackDeck(cards ?? "")));
  const texts = unwrap(dealt).map(({ face }) => face.text);
  expect([texts[0], texts[2], texts[4]]).toEqual(["a&b=c+d", "the dog", "قطار"]);
});

test("storage keeps a game's deck, and which boards have been seen", () => {
  const shelf = new Shelf(new Store(() => fakeStorage(JSON.parse(read("storage-seen.json")))));
  const attempts = shelf.attempts();
  expect(formatTranscript(attempts[0].table.transcript)).toBe(read("links/deck-words.jsonl"));
  expect(attempts.map((game) => firstTries(attempts).includes(game))).toEqual([true, false, true]);
  const isPractice = (preview: boolean) => shelf.isPractice(setupOf({ seed: "9", preview }), "new");
  expect([isPractice(true), isPractice(false)]).toEqual([false, true]);
});
