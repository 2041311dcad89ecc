import { expect, test } from "vitest";
import { PYMATCH } from "../assignment.ts";
import { judgeDialogue } from "../check/pymatch.ts";
import { SAVERS } from "../testing/class.ts";
import { dialogueOf } from "../testing/dialogues.ts";
import { outline, WHOLE_GAME } from "../testing/logs.ts";
import { FAULTS } from "../testing/student.ts";
import { verify } from "../verify.ts";
import { formatDialogue, formatExchanges, parseDialogue, withoutFooter } from "./dialogue.ts";

const STYLES = [
  {},
  { layout: "ruled", cover: "■", pauses: true, clears: true },
  { words: { setup: ["Rows: ", "Columns: ", "Seed: "], first: "", next: "Left: {n}" } },
];
const SAVED = formatDialogue(dialogueOf({ faults: ["hidesWrongCard"] }));
const HUNG = formatDialogue({ ...dialogueOf({}, "1 2"), end: { kind: "hung", limit: 2 } });

/** What a dialogue shows, less the lines that only a saved one has. */
function evidenceIn(dialogue) {
  const { faults, held, picks, won } = judgeDialogue(dialogue, PYMATCH);
  const found = faults.map(({ code, frame, sure, after }) => ({ code, frame, sure, after }));
  return { found, held, picks, won };
}

test.each(["none", ...Object.keys(FAULTS)])(
  "a saved game is judged as it was live: %s",
  (fault) => {
    for (const style of STYLES) {
      const student = { ...style, faults: [fault] };
      const dialogue = dialogueOf(student, `x, 9 9, ${WHOLE_GAME}`, { cols: 4 });
      const parsed = parseDialogue(formatDialogue(dialogue));
      expect(evidenceIn(parsed)).toEqual(evidenceIn(dialogue));
    }
  },
);

test("all but the output comes back as it was", () => {
  const experiments = { cards: ["ä", null], culprit: "repick" };
  const played = dialogueOf({ faults: ["crashesOnMiss"] }, "x, 1 2, 1 1", {
    symbols: [..."äö🐶ß"],
  });
  const { exchanges, ...rest } = { ...played, experiments };
  const saved = formatDialogue({ exchanges, ...rest });
  const parsed = parseDialogue(saved);
  expect(parsed).toMatchObject(rest);
  const typed = (all) => all.map(({ typed, picks }) => [typed, picks]);
  expect(typed(parsed.exchanges)).toEqual(typed(exchanges));
  expect(saved.trimEnd().split("\n").at(-1)).toMatch(/^\[Recorded by Pelman\] [ -~]+$/);
});

test("above its footer it is a plain log, without escapes", () => {
  const dialogue = dialogueOf({ clears: true, faults: ["crashesOnMiss"] }, "1 2, 1 1");
  const log = withoutFooter(formatDialogue(dialogue));
  expect(log.trimEnd()).toBe(formatExchanges(dialogue).trimEnd());
  expect(log).not.toContain("\x1b");
  expect(verify(log).findings).toMatchObject([{ code: "crash" }]);
});

test.each(["windows", "oldMac", "utf16", "utf16be"])(
  "saved again by %s, it reads the same",
  (name) => {
    for (const saved of [SAVED, HUNG]) expect(verify(SAVERS[name](saved))).toEqual(verify(saved));
  },
);

test("an editor may trim its lines, and a word may follow its footer", () => {
  for (const text of [
    HUNG.replace(/ +$/gm, ""),
    HUNG.trimEnd(),
    `${HUNG}\n\x1a`,
    `${HUNG}Thanks`,
  ]) {
    expect(verify(text)).toEqual(verify(HUNG));
  }
});

test.each([
  ["is cut", SAVED.slice(0, -20)],
  ["is no object", `${withoutFooter(SAVED)}\n[Recorded by Pelman] null\n`],
  ["has another version", SAVED.replace('"version":1', '"version":2')],
  ["has too large a board", SAVED.replace('"rows":3', '"rows":1e9')],
  ["has no symbols", SAVED.replace("A B C D", "")],
  ["names a line that is not there", SAVED.replace('"typed":[[1,', '"typed":[[9999,')],
  ["names other text", SAVED.replace('"3, 3, 1234"', '"4, 4, 1234"')],
])("with a footer that %s, it is read as any log is", (_, text) => {
  expect(parseDialogue(text)).toBeUndefined();
  expect(verify(text)).toEqual({
    ...verify(withoutFooter(SAVED)),
    notes: [expect.stringContaining("changed since Pelman saved it")],
  });
});

test("with its lines moved, it is still found faulty", () => {
  expect(outline(verify(`My notes\n${SAVED}`))).toMatch(
    /^invalid won 11 \| line \d+: reveal[^|]*$/,
  );
});

test("a game that is pasted beside it is judged too", () => {
  const correct = formatDialogue(dialogueOf({}));
  const faulty = withoutFooter(SAVED);
  const [body, footer] = correct.split(/(?=\[Recorded)/);
  for (const text of [correct + SAVED, SAVED + correct, correct + faulty, body + faulty + footer]) {
    expect(verify(text)).toMatchObject({ verdict: "invalid", games: 2 });
  }
});
