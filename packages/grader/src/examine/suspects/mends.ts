import type { Code, Rule } from "@pelman/verifier";
import type { Stage } from "../../talk/stage.ts";
import type { Dossier, Ruling } from "./case.ts";
import { experiment, type Report, type Spot, type Subject } from "./laboratory.ts";

/** An edit after which the example passes, and how it does on the other games. */
export interface Mend {
  /** How usual a slip it would undo, and how suspect its place is. */
  readonly odds: number;
  /** It asks the rule whether a card is up, and so works in more places than real code would. */
  readonly foreseeing: boolean;
  /** The lines that a tutor might point at for it, the best first. */
  readonly spots: readonly Spot[];
  /** The rule was seen to hold, so the edit does not merely keep it from being tried. */
  readonly proven: boolean;
  /** Games that still have the fault, or a new one. */
  readonly failures: number;
  /** Games that still have a fault of another finding. */
  readonly leftovers: number;
  /** Games that were right, and in which the program now says something else. */
  readonly changes: number;
}

/** All that is known of where a fault comes from. */
export interface Evidence {
  readonly lines: Report["lines"];
  readonly neighbours: number;
  readonly mends: readonly Mend[];
  /** The rules that those games break, if one edit mends them all. */
  readonly cured: readonly Rule[];
}

/** How long to look. These are counts, so that a regrade finds the same. */
export interface Budget {
  /** Characters of output from edits on the example, near enough. */
  readonly work: number;
  /** Different runs of the example to judge. */
  readonly rulings: number;
  readonly rounds: number;
}

/** The likeliest edits play every other game. If none will do, more play those that told most. */
const ROUNDS = [
  { edits: 50, games: Infinity },
  { edits: 200, games: 3 },
];

/** Edits in one place that go before those in others. */
const MOST_ALIKE = 6;

/** An edit that fails in so many more games than the best is out of the running. */
const BEHIND = 2;

/** These may hold in no game that is typed blind, and no edit can keep them from being tried. */
const ALWAYS_TRIED: readonly Rule[] = ["deal", "reveal"];

/** Whether an edit makes every game right. */
export function isComplete({ failures, proven }: Mend): boolean {
  return failures === 0 && proven;
}

/**
 * Tries edits on a finding's example, and those that mend it on its other games. `rules` are the
 * finding's own and those that follow from it.
 */
export async function gatherEvidence(
  stage: Stage,
  subject: Subject,
  { example, others, ...moment }: Dossier,
  rules: readonly Rule[],
  { work, rulings, rounds }: Budget,
): Promise<Evidence | undefined> {
  const games = [example, ...others];
  const first = await experiment(stage, subject, games, { ...moment, work });
  const standard = new Standard(first, rules);
  if (!standard.showsFault) return undefined;

  const mends: Mend[] = [];
  const candidates = mendsOfExample(first, standard, rulings);
  for (const round of ROUNDS.slice(0, rounds)) {
    if (mends.some(isComplete)) break;
    const edits = Array.from({ length: round.edits }).flatMap(() => candidates.next().value ?? []);
    if (edits.length === 0) break;
    const on = standard.hardest.slice(0, round.games);
    const report = await experiment(stage, subject, games, { ...moment, edits, on });
    mends.push(...standard.assess(report, on));
  }
  const cures = mends.some((mend) => isComplete(mend) && mend.leftovers === 0);
  const { lines, neighbours } = first;
  return { lines, neighbours, mends, cured: cures ? standard.broken : [] };
}

/** The edits after which the example passes, the likeliest first. */
function* mendsOfExample(
  report: Report,
  standard: Standard,
  rulings: number,
): Generator<number, undefined> {
  const judged = new Set<number>();
  const places = new Map<string, number>();
  const deferred: number[] = [];
  for (const { edit, spots, runs } of report.trials) {
    const [run = 0] = runs;
    if (judged.size < rulings) judged.add(run);
    if (!judged.has(run) || standard.fails(0, report.rulingOn(0, run))) continue;
    const alike = places.get(String(spots)) ?? 0;
    places.set(String(spots), alike + 1);
    if (alike < MOST_ALIKE) yield edit;
    else deferred.push(edit);
  }
  yield* deferred;
}

/** What an edit is held to: it ends the fault, and leaves no game worse than it was. */
class Standard {
  readonly #rules: readonly Rule[];
  readonly #before: readonly Ruling[];
  readonly #known: ReadonlySet<Code>;
  /** For each game, how many edits it has shown to be wrong. */
  readonly #refutations: number[] = [];

  constructor({ baseline, rulingOn }: Report, rules: readonly Rule[]) {
    this.#rules = rules;
    this.#before = baseline.map((run, game) => rulingOn(game, run));
    this.#known = new Set(this.#before.flatMap(faultsIn).map(({ code }) => code));
  }

  /** The games other than the example, those that more edits have failed first. */
  get hardest(): number[] {
    const count = (game: number): number => this.#refutations[game] ?? 0;
    return [...this.#before.keys()].slice(1).sort((a, b) => count(b) - count(a));
  }

  get broken(): Rule[] {
    return [...new Set(this.#before.flatMap(faultsIn).map(({ rule }) => rule))];
  }

  /** Whether the example goes wrong in a replay too. */
  get showsFault(): boolean {
    return faultsIn(this.#before[0] as Ruling).some(({ rule }) => this.#rules.includes(rule));
  }

  fails(game: number, ruling: Ruling): boolean {
    const usual = this.#before[game] as Ruling;
    const isWrong = faultsIn(ruling).some(
      ({ rule, code }) => this.#rules.includes(rule) || !this.#known.has(code),
    );
    // On another deal, the same picks try other rules.
    if (isWrong || faultsIn(usual).length > 0 || this.#rules.includes("deal"))
      return isWrong || ruling.blind;
    return ruling.blind ? !usual.blind : [...usual.held].some((rule) => !ruling.held.has(rule));
  }

  assess({ trials, baseline, rulingOn }: Report, games: readonly number[]): Mend[] {
    let fewest = Infinity;
    return trials.map(({ odds, foreseeing, spots, runs }) => {
      const tally = { failures: 0, leftovers: 0, changes: 0, proven: false };
      for (const [index, game] of games.entries()) {
        if (tally.failures >= fewest + BEHIND) break;
        const run = runs[index] as number;
        const usual = this.#before[game] as Ruling;
        const ruling = run === baseline[game] ? usual : rulingOn(game, run);
        tally.proven ||= this.#rules.some(
          (one) => ALWAYS_TRIED.includes(one) || ruling.held.has(one),
        );
        const fails = this.fails(game, ruling);
        if (fails) this.#refutations[game] = (this.#refutations[game] ?? 0) + 1;
        if (fails) tally.failures++;
        else if (faultsIn(ruling).length > 0) tally.leftovers++;
        else if (ruling !== usual && faultsIn(usual).length === 0) tally.changes++;
      }
      if (tally.proven) fewest = Math.min(fewest, tally.failures);
      return { odds, foreseeing, spots, ...tally };
    });
  }
}

function faultsIn({ faults }: Ruling): Ruling["faults"] {
  return faults.filter(({ kind }) => kind === "logic");
}
