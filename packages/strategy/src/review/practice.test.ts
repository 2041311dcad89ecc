import { boardOf } from "@pelman/core";
import { expect, test } from "vitest";
import { practiceCards } from "./practice.ts";

function practise(letters: string, missed: string, forgotten = "") {
  const review = {
    missed: [...missed].map((letter) => ({ cells: [letters.indexOf(letter)] })),
    forgotten: [...forgotten].map((letter) => ({ cell: letters.lastIndexOf(letter) })),
  };
  const board = boardOf({ rows: 1, cols: letters.length }, [...letters]);
  return practiceCards(review, board)
    .map((cell) => letters[cell])
    .join("");
}

test("a board has every missed pair; too few are joined by those with slips, then by any", () => {
  expect(practise("abcdefabcdef", "fedcb", "a")).toBe("fedcb");
  expect(practise("abcdefabcdef", "e", "ef")).toBe("efab");
  expect(practise("abab", "b")).toBe("ba");
});
