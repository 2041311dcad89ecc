import { deepStrictEqual, ok } from "node:assert";
import { checkSymbols, parseSymbols, printable, splitTyped } from "@pelman/core";
import { fixtures, type Target } from "../target.ts";

/** A symbol file gives usable symbols, or a message that is safe to print. */
export const target: Target = {
  samples: () => [...fixtures("symbols"), Buffer.from(`['cat', "dog"]`), Buffer.from("! , ; ?")],
  run(input) {
    ok(splitTyped(Buffer.from(input).toString()).every(Boolean));
    const result = parseSymbols(input);
    if (!result.ok) {
      deepStrictEqual(printable(result.problem.message), result.problem.message);
      return result.problem.code;
    }
    const { symbols, note } = result.value;
    deepStrictEqual(checkSymbols(symbols).ok, true);
    return `${Math.min(symbols.length, 20)} ${note}`;
  },
};
