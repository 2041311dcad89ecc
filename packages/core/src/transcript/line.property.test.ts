import fc from "fast-check";
import { expect, test } from "vitest";
import { checkPick, parsePlainPick } from "./line.ts";
import { formatPick } from "./transcript.ts";

const picks = (symbol: fc.Arbitrary<string>) =>
  fc.record(
    {
      t: fc.nat(),
      row: fc.integer({ min: 1, max: 1e6 }),
      col: fc.integer({ min: 1, max: 1e6 }),
      symbol,
      outcome: fc.constantFrom("open", "found", "miss"),
      remaining: fc.nat(1e6),
    },
    { requiredKeys: ["row", "col", "symbol", "outcome"] },
  );

test("the quick reader takes the lines that Pelman writes", () => {
  fc.assert(
    fc.property(picks(fc.constantFrom("A", "red-donut", "🍇")), (pick) => {
      expect(parsePlainPick(formatPick(pick).trim())).toEqual(pick);
    }),
  );
});

test("whatever the quick reader takes, the schema reads alike", () => {
  const slip = fc.constantFrom("", "0", "-", ".", "\\", '"', "\t", " ", "}");
  fc.assert(
    fc.property(picks(fc.string()), fc.nat(90), slip, (pick, at, inserted) => {
      const written = formatPick(pick).trim();
      const line = written.slice(0, at) + inserted + written.slice(at);
      const quick = parsePlainPick(line);
      fc.pre(quick !== undefined);
      expect(checkPick(JSON.parse(line)).value).toEqual(quick);
    }),
  );
});
