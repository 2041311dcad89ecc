import { quote } from "@pelman/core";
import { type Fault, faultOf, type Rule } from "@pelman/verifier";
import { type Plan, samplePlan } from "../plan/plans.ts";
import { ABCD, AWKWARD_FILES } from "../plan/setup.ts";
import { isStall } from "../run/session.ts";
import type { Dealer } from "../talk/dealer.ts";
import { openingLines, pickLines } from "../talk/dialect.ts";
import type { Driver } from "../talk/driver.ts";
import { type Game, isReadable, type Sighting } from "../talk/game.ts";

/** What came of trying what the assignment does not demand. */
export interface Advice {
  readonly rule: Rule;
  /** The first thing that went wrong, if anything did. */
  readonly sighting?: Sighting;
  /** Puts that fault's message in its setting. */
  explain(message: string): string;
}

const NONSENSE: readonly Plan["nonsense"][] = [
  "letters",
  "nothing",
  { row: 0, col: 0 },
  { row: 3, col: 3 },
];

/** It deals all four symbols, and deals otherwise if an empty fifth is read from the file. */
const SETUP = { rows: 2, cols: 2, seed: "101", file: ABCD };

/** Tries nonsense for a position, and other symbol files. `broken` are the rules that fail anyway. */
export async function advise(dealer: Dealer, broken: ReadonlySet<Rule>): Promise<Advice[]> {
  const plan = { setup: SETUP, finish: true };
  const control = await dealer.play(plan);
  if (control.judgement.picks === 0 || isStall(control.end)) return [];

  /** Plays variations on that game, and gives a fault for each that goes wrong in a new way. */
  async function faultsIn(rule: Rule, plans: readonly Plan[]): Promise<Sighting[]> {
    const sightings: Sighting[] = [];
    for (const variation of plans) {
      const board = await dealer.boardOf(dealer.ownDeal ? SETUP : variation.setup);
      const game = await dealer.driver.playOnce(variation, {
        board: rule === "symbols" && dealer.ownDeal ? undefined : board,
        ownDeal: dealer.ownDeal,
      });
      const { faults } = game.judgement;
      // A board that is dealt at random now and then looks like a misread file's.
      const byChance = (one: Fault): boolean =>
        dealer.unseeded &&
        one.code === "misread-file" &&
        game.setup.file.symbols.includes(one.shown);
      const fault =
        faults.find((one) => one.rule === rule && !byChance(one)) ??
        faults.find(
          (one) =>
            one.kind === "logic" &&
            one.code !== "no-count" &&
            !one.after &&
            !broken.has(one.rule) &&
            (one.sure === "seen" || one.frame === 2),
        );
      if (fault && isReadable(game)) sightings.push({ fault, game });
      if (isStall(game.end)) break;
    }
    return sightings;
  }

  const blunders = await faultsIn(
    "bad-input",
    NONSENSE.map((nonsense) => ({ ...plan, nonsense })),
  );
  const typed = ({ turns: [turn], exchanges }: Game): string => {
    const line = exchanges[turn?.after ?? 0]?.typed;
    return line ? quote(line) : "an empty line";
  };
  const files = Object.entries(AWKWARD_FILES);
  const misread = await faultsIn(
    "symbols",
    files.map(([, file]) => ({ ...plan, setup: { ...SETUP, file } })),
  );
  const holding = ({ setup }: Game): string =>
    `a file with ${files.find(([, { text }]) => text === setup.file.text)?.[0]}`;
  const file = misread[0]?.game.setup.file;
  return [
    {
      rule: "bad-input",
      sighting: blunders[0],
      explain: (message) => message + alsoWith(blunders, typed),
    },
    {
      rule: "symbols",
      sighting: misread[0],
      explain: (message) =>
        `Things go wrong if ${file?.name} holds ${JSON.stringify(file?.text)}. ${message}${alsoWith(misread, holding)}`,
    },
  ];
}

/** A fault of style, if the program does not take its answers as the sample types them. */
export function dialectFault({ dialect, terms }: Driver, trial: Game): Sighting | undefined {
  const { assignment } = terms;
  const { setup } = samplePlan(assignment);
  const position = { row: 1, col: 2 };
  const pause = dialect.pauses.size > 0 ? [""] : [];
  const takes = [
    ...openingLines(dialect, setup),
    ...pickLines({ pick: dialect.pick }, assignment.base, setup, position),
    ...pause,
  ];
  const sample = [
    ...openingLines({ opening: assignment.setup }, setup),
    ...pickLines(assignment, assignment.base, setup, position),
  ];
  if (takes.join("\n") === sample.join("\n")) return undefined;
  const moment = { frame: 1, typed: "", sure: "seen", rivals: [] } as const;
  return { fault: faultOf({ code: "other-answers", takes, sample }, moment), game: trial };
}

/** The first fault is told in full, and the others by name. */
function alsoWith([, ...others]: readonly Sighting[], name: (game: Game) => string): string {
  const names = others
    .map(({ game }) => name(game))
    .join(", ")
    .replace(/, (?=[^,]*$)/, " or ");
  return names && ` Nor does it cope with ${names}.`;
}
