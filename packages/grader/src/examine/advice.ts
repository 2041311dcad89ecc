import { quote } from "@pelman/core";
import type { Rule } from "@pelman/verifier";
import type { Plan } from "../plan/plans.ts";
import { ABCD, AWKWARD_FILES, SAMPLE } from "../plan/setup.ts";
import { isStall } from "../run/ending.ts";
import { OPENINGS, openingLines, PICK_FORMS, pickLines } from "../talk/dialect.ts";
import type { Driver } from "../talk/driver.ts";
import type { Evidence } from "./evidence.ts";
import { type Fault, faultsOf, type Judged } from "./judged.ts";
import { MOST_STALLS } from "./search.ts";

const NONSENSE: readonly Plan["nonsense"][] = [
  "letters",
  "nothing",
  { row: 0, col: 0 },
  { row: 3, col: 3 },
];

/** It deals all four symbols, and deals otherwise if an empty fifth is read from the file. */
const SETUP = { rows: 2, cols: 2, seed: "101", file: ABCD };

/** Tries what the assignment does not demand: nonsense for a position, and other symbol files. */
export async function advise(driver: Driver, evidence: Evidence): Promise<void> {
  if (driver.stalls >= MOST_STALLS) return;
  const plan = { setup: SETUP, finish: true };
  const control = await driver.playOnce(plan);
  if (control.shown === 0 || isStall(control.end)) return;

  const blunders = await faultsIn(
    "bad-input",
    NONSENSE.map((nonsense) => ({ ...plan, nonsense })),
    driver,
    evidence,
  );
  charge("bad-input", blunders, evidence, ({ turns: [turn] }) =>
    turn?.typed ? quote(turn.typed) : "an empty line",
  );

  const files = Object.entries(AWKWARD_FILES);
  const plans = files.map(([, file]) => ({ ...plan, setup: { ...SETUP, file } }));
  const misread = (await faultsIn("symbols", plans, driver, evidence)).map((fault) => {
    const { name, text } = fault.game.setup.file;
    const message = `Things go wrong if ${name} holds ${JSON.stringify(text)}. ${fault.finding.message}`;
    return { ...fault, finding: { ...fault.finding, message } };
  });
  charge(
    "symbols",
    misread,
    evidence,
    ({ setup }) => `a file with ${files.find(([, file]) => file === setup.file)?.[0]}`,
  );
}

/**
 * Plays variations on a game that works, and gives a fault for each that goes wrong in a new way.
 */
async function faultsIn(
  rule: Rule,
  plans: readonly Plan[],
  driver: Driver,
  evidence: Evidence,
): Promise<Fault[]> {
  const isNew = ({ finding }: Fault): boolean =>
    finding.rule === rule || (finding.kind === "logic" && !driver.failing.has(finding.rule));
  const faults: Fault[] = [];
  for (const plan of plans) {
    const game = await driver.playOnce(plan);
    const fault = faultsOf(game).find(isNew);
    if (fault) faults.push(fault);
    else if (game.clean || game.rules[rule] === "passed") evidence.pass(rule);
    if (isStall(game.end)) break;
  }
  return faults;
}

/** Makes one piece of advice of some faults: the first in full, and the others by name. */
function charge(
  rule: Rule,
  [first, ...others]: readonly Fault[],
  evidence: Evidence,
  name: (game: Judged) => string,
): void {
  if (!first) return;
  const names = others
    .map(({ game }) => name(game))
    .join(", ")
    .replace(/, (?=[^,]*$)/, " or ");
  const message = first.finding.message + (names && ` Nor does it cope with ${names}.`);
  evidence.charge({ ...first, finding: { ...first.finding, rule, kind: "advice", message } });
}

/** A finding of style, if the program does not take its answers as the sample types them. */
export function dialectFault({ dialect }: Driver, trial: Judged): Fault | undefined {
  const usual = { ...dialect, opening: OPENINGS[0] ?? [], pick: PICK_FORMS[0] };
  const list = (lines: readonly string[]): string => lines.map(quote).join(", ");
  const position = { row: 1, col: 2 };
  const differences = [
    [openingLines(dialect, SAMPLE), openingLines(usual, SAMPLE)].map(list),
    [pickLines(dialect, position), pickLines(usual, position)].map(list),
  ].flatMap(([own, sample]) =>
    own === sample ? [] : `takes ${own} where the sample types ${sample}`,
  );
  if (dialect.pauses.size > 0) differences.push("stops for Enter where the sample goes on");
  if (differences.length === 0) return undefined;
  const message = `The program ${differences.join(", and ")}.`;
  return { finding: { rule: "wording", kind: "style", message }, game: trial, turns: 1 };
}
