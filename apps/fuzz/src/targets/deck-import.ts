import { ok } from "node:assert";
import { checkDeck } from "@pelman/deck";
import { type DeckSource, readDeck } from "@pelman/deck/import";
import { unzipSync, zipSync } from "fflate";
import { codeOf, shapeOf } from "../decks.ts";
import { fixture, fixtures, type Target } from "../target.ts";

const PICTURE = fixture("decks/shapes/circle.png");

/** A zip's checksums would stop any change at the door, so these parts are changed, then zipped. */
const PARTS = [
  { start: "<", path: "xl/worksheets/sheet1.xml", zip: unzipSync(fixture("decks/animals.xlsx")) },
  { start: "{", path: "content/content.json", zip: unzipSync(fixture("decks/shapes.h5p")) },
];

const LISTS = [
  "Pets\n\n1. cat - gato\n2. dog – perro\n",
  'sep=;\n#;Word;Notes\n1;"a\nb";1,5\n2;circle.png;\n',
  "cat, dog, ice cream",
  "/a/cat-1.png\n/a/cat-2.png\n/b/IMG_001.png\n/b/dog.png",
];

/** Any input is refused safely, or gives rows that make a deck and problems that are safe to print. */
export const target: Target = {
  samples: () => [
    ...fixtures("decks"),
    ...PARTS.map(({ path, zip }) => zip[path] as Uint8Array),
    ...LISTS.map((list) => Buffer.from(list)),
  ],
  run(input) {
    const result = readDeck(sourceOf(input));
    if (!result.ok) return codeOf(result.problem);
    const { kind, draft, choices, unsure, problems } = result.value;
    const deck = checkDeck(draft);
    ok(deck.ok || draft.groups.length === 0 || draft.groups.flat().some(({ picture }) => picture));
    const codes = [...new Set(problems.map(codeOf))].sort();
    return `${kind} ${choices.separator} ${unsure} ${codes} ${deck.ok && shapeOf(deck.value)}`;
  },
};

function sourceOf(input: Uint8Array): string | DeckSource[] {
  const text = Buffer.from(input).toString();
  const part = PARTS.find(({ start }) => text.startsWith(start));
  if (part)
    return [{ name: "a", bytes: zipSync({ ...part.zip, [part.path]: input }, { level: 0 }) }];
  if (text.startsWith("/")) return text.split("\n").map((name) => ({ name, bytes: PICTURE }));
  const picture = { name: "circle.png", bytes: PICTURE };
  return input.length % 2 === 0 ? text : [{ name: "a.csv", bytes: input }, picture];
}
