import { expect, test } from "vitest";
import { Ledger } from "../result/ledger.ts";
import { Blame } from "./blame.ts";

const fault = (rule, more = {}) => ({ rule, message: rule, ...more });

function settled(blame) {
  const ledger = new Ledger();
  blame.settle(ledger);
  return ledger
    .close()
    .findings.map(({ rule, at }) => `${rule}@${at.frame}`)
    .join(" ");
}

/** What a fault is charged as, after a refused pick at the start of round 3 with 5 picks made. */
function chargedAs(suspect, held, game) {
  const blame = new Blame();
  blame.suspect(suspect, { typed: "1 1" }, { picks: 5, rounds: 2 });
  blame.hold(held, 9, { picks: 8, rounds: 3, won: false, ...game });
  return settled(blame).replace("@9", "");
}

test.each([
  ["repick", fault("cover"), { picks: 6 }, "repick"],
  ["repick", fault("cover"), { picks: 7 }, "cover"],
  ["repick", fault("complete"), {}, "repick"],
  ["repick", fault("complete"), { rounds: 4 }, "complete"],
  ["repick", fault("bad-input"), { picks: 5 }, "bad-input"],
  ["bad-input", fault("repick"), { picks: 5 }, "repick"],
  ["repick", fault("win"), { rounds: 9 }, "repick"],
  ["bad-input", fault("win"), { picks: 6 }, "win"],
  ["repick", fault("win", { cause: "a square" }), { picks: 6 }, "win"],
  ["repick", fault("win", { cause: "a square" }), { picks: 5 }, "repick"],
  ["repick", fault("win"), { picks: 5, won: true }, "win"],
])("after %s, %j at %j is %s", (suspect, held, game, expected) => {
  expect(chargedAs(suspect, held, game)).toBe(expected);
});

test("faults are charged in the order that they showed, each rule once", () => {
  const blame = new Blame();
  blame.hold(fault("reveal"), 4, { rounds: 1 });
  blame.hold(fault("count", { frame: 2 }), 5, { rounds: 1 });
  blame.hold(fault("count", { frame: 1 }), 6, { rounds: 2 });
  expect([blame.has("count"), blame.has("cover")]).toEqual([true, false]);
  expect(settled(blame)).toBe("count@2 reveal@4");
});

test("a round that ends wrongly takes over that round's miscount, and no other fault", () => {
  const withCountIn = (rounds) => {
    const blame = new Blame();
    blame.hold(fault("count"), 1, { rounds });
    blame.hold(fault("reveal"), 2, { rounds: 2 });
    blame.hold(fault("complete"), 3, { rounds: 2 });
    return settled(blame);
  };
  expect([1, 2].map(withCountIn)).toEqual(["count@1 reveal@2 complete@3", "reveal@2 complete@3"]);
});

test("another rule's fault does not clear a re-pick, and advice is no broken rule", () => {
  const blame = new Blame();
  blame.hold(fault("bad-input"), 1, { picks: 0 });
  expect(blame.hasLogic()).toBe(false);
  blame.suspect("repick", { typed: "1 1" }, { picks: 1, rounds: 1 });
  blame.hold(fault("count"), 2, { picks: 2 });
  expect([blame.hasLogic(), settled(blame)]).toEqual([true, "bad-input@1 repick@2"]);
});
