import { SAMPLE } from "../plan/setup.ts";
import type { Driver } from "../talk/driver.ts";
import type { Evidence } from "./evidence.ts";
import { type Fault, isSquare } from "./judged.ts";

/** Games of each sort that it takes to say that a fault goes with the sort. */
const A_PATTERN = 5;

/**
 * The likely cause of a shrunk fault. Many games show patterns that the judge of one cannot see.
 */
export async function causeOf(
  fault: Fault,
  evidence: Evidence,
  driver: Driver,
): Promise<string | undefined> {
  const { rule, cause } = fault.finding;
  const faults = evidence.faults(rule);
  if (rule === "deal") {
    if (await isUnseeded(driver)) {
      return "it is never seeded, so each run deals another board; call random.seed(seed) first.";
    }
    // On a small board, many a wrong deal fits by chance.
    const causes = faults.map(({ finding }) => finding.cause);
    const votes = (one: string | undefined): number =>
      causes.filter((other) => other === one).length;
    return causes.find((one) => 2 * votes(one) > causes.length);
  }
  // One game on an oblong board suggests swapped sides; the same fault on square ones refutes it.
  const onSquares = faults.filter(({ game }) => isSquare(game));
  const upheld = onSquares.length === 0 || onSquares.some(({ finding }) => finding.cause === cause);
  if (cause && (upheld || isSquare(fault.game))) return cause;

  const keptOnSquares = evidence.games.filter(
    (game) => isSquare(game) && game.rules[rule] === "passed",
  );
  if (keptOnSquares.length >= A_PATTERN && onSquares.length === 0) {
    return "only boards that are not square go wrong; look for rows used where columns are meant.";
  }
  const followsMiss = ({ game, turns }: Fault): boolean =>
    game.turns.slice(0, turns - 1).some(({ effect }) => effect === "miss");
  if (
    rule !== "win" &&
    rule !== "cover" &&
    rule !== "redraw" &&
    faults.length >= A_PATTERN &&
    [fault, ...faults].every(followsMiss)
  ) {
    return "it only happens after a miss, so something from the missed round is not being reset.";
  }
  return undefined;
}

async function isUnseeded(driver: Driver): Promise<boolean> {
  const faces = async (entropy: string): Promise<string | undefined> => {
    const { board } = await driver.playOnce({ setup: SAMPLE }, entropy);
    return board && Array.from(board.cards, (card) => board.symbols[card]).join();
  };
  const [one, other] = [await faces("one"), await faces("other")];
  return one !== undefined && other !== undefined && one !== other;
}
