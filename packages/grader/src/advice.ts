import { quote } from "@pelman/core";
import type { Rule } from "@pelman/verifier";
import { OPENINGS, openingLines, PICK_FORMS, pickLines } from "./dialect.ts";
import type { Driver } from "./driver.ts";
import { isStall } from "./ending.ts";
import type { Evidence } from "./evidence.ts";
import { ABCD, AWKWARD_FILES, SAMPLE } from "./game-setup.ts";
import { type Fault, faultsOf, type Judged } from "./judged.ts";
import type { Plan } from "./plans.ts";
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

  /** Plays variations on the control game, and names each that goes wrong in a new way. */
  async function vary(
    rule: Rule,
    plans: readonly Plan[],
    name: (game: Judged) => string,
    say: (names: string) => string,
  ): Promise<void> {
    const faults: Fault[] = [];
    for (const varied of plans) {
      const game = await driver.playOnce(varied);
      const fault = faultsOf(game).find(
        ({ finding }) =>
          finding.rule === rule ||
          (finding.kind === "logic" && evidence.faults(finding.rule).length === 0),
      );
      if (fault) faults.push(fault);
      else if (game.clean || game.rules[rule] === "passed") evidence.pass(rule);
      if (isStall(game.end)) break;
    }
    const [first] = faults;
    if (!first) return;
    const message = `${say(faults.map(({ game }) => name(game)).join("; "))} ${first.finding.message}`;
    evidence.charge({ ...first, finding: { ...first.finding, rule, kind: "advice", message } });
  }

  await vary(
    "bad-input",
    NONSENSE.map((nonsense) => ({ ...plan, nonsense })),
    ({ turns }) => quote(turns[0]?.typed ?? ""),
    (names) => `These should each bring the prompt again: ${names}.`,
  );
  const files = Object.entries(AWKWARD_FILES);
  await vary(
    "symbols",
    files.map(([, file]) => ({ ...plan, setup: { ...plan.setup, file } })),
    ({ setup }) => String(files.find(([, file]) => file === setup.file)?.[0]),
    (names) => `A symbol file goes wrong if it has: ${names}.`,
  );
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
