import { boardOf } from "@pelman/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { retell, storyOf } from "./story.ts";

const boards = fc
  .array(fc.constantFrom("A", "B", "C"), { minLength: 4, maxLength: 4 })
  .map((faces) => boardOf({ rows: 2, cols: 2 }, faces));
const picks = fc.array(fc.nat(3), { maxLength: 5 });

test("a story can be told on its own board, and any telling has the same effects", () => {
  const effects = (story) => story.map(({ effect }) => effect.replace("won", "found"));
  fc.assert(
    fc.property(boards, boards, picks, (board, other, cells) => {
      const story = storyOf(board, cells);
      expect(retell(story, board)).toBeDefined();
      const told = retell(story, other);
      if (told) expect(effects(storyOf(other, told))).toEqual(effects(story));
    }),
  );
});
