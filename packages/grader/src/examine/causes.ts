import { CAUSES, type Cause } from "@pelman/verifier";
import type { Dealer } from "../talk/dealer.ts";
import type { Sighting } from "../talk/game.ts";
import type { Verdict } from "./blame.ts";
import type { Circumstance } from "./circumstances.ts";

/** What it shows of a program that a fault comes only in one circumstance. */
const ONLY: Readonly<Record<Circumstance, string | undefined>> = {
  "two-digits":
    "only positions with two digits go wrong; split what is typed, and do not take single characters.",
  oblong: "only boards that are not square go wrong; look for rows used where columns are meant.",
  repick: undefined,
  "after-miss":
    "it only happens after a miss, so something from the missed round is not being reset.",
  single: "it only happens once a symbol with a single copy has been picked.",
  "large-group": undefined,
  "after-found": undefined,
};

/** The cause of a rule's fault, if the games that were played tell it from its rivals. */
export function causeOf(
  verdict: Verdict,
  all: readonly Verdict[],
  dealer: Dealer,
): string | undefined {
  const { rule, sightings, needs } = verdict;
  const { opens, axes } = dealer.driver.dialect;
  const [need] = needs.length === 1 ? needs : [];
  if (rule === "deal" && opens !== undefined && !dealer.ownDeal) {
    return `the program opens "${opens.replace("{symbols}", "…")}", and not the file whose name is typed.`;
  }
  if (rule === "deal") return dealCause(sightings, dealer);
  if (
    rule === "reveal" &&
    axes &&
    sightings.some(({ fault }) => fault.code === "other-card-turned")
  ) {
    const { base = 1 } = dealer.driver.terms.assignment;
    const miscounted = CAUSES[base === 0 ? "from-one" : "from-zero"];
    if (axes.row === axes.col) return axes.swapped ? CAUSES.swapped : miscounted;
    return miscounted.replace("positions", axes.row === base ? "columns" : "rows");
  }
  if (rule === "count" && isOneOver(sightings)) return CAUSES["counts-picked"];
  const agreed = rule === "count" ? undefined : sharedCause(sightings);
  if (agreed) return CAUSES[agreed];
  // That a miss is not covered needs no word on when it happens.
  if (sightings.some(({ fault }) => fault.code.startsWith("miss-"))) return undefined;
  const oblong = need === "oblong" ? sidesCause(all) : undefined;
  return oblong ? CAUSES[oblong] : need && ONLY[need];
}

function dealCause(sightings: readonly Sighting[], dealer: Dealer): string | undefined {
  if (dealer.unseeded) {
    return "each run deals another board, so the seed is not used; call random.seed(seed) before dealing.";
  }
  // Only a whole board, and not a small one, tells one wrong deal from another.
  const whole = sightings.filter(({ game: { setup, turns } }) => {
    const cards = setup.rows * setup.cols;
    return cards >= 6 && new Set(turns.map(({ cell }) => cell)).size === cards;
  });
  const telling = whole.filter(({ fault }) => fault.causes?.length);
  // A card that was picked and never shown leaves a board short of telling.
  const cause = 2 * telling.length > whole.length ? sharedCause(telling) : undefined;
  return cause && CAUSES[cause];
}

/** The one cause that fits every sighting. */
function sharedCause([first, ...others]: readonly Sighting[]): Cause | undefined {
  const shared = first?.fault.causes?.filter((cause) =>
    others.every(({ fault }) => fault.causes?.includes(cause)),
  );
  return new Set(shared).size === 1 ? shared?.[0] : undefined;
}

function isOneOver(sightings: readonly Sighting[]): boolean {
  const counts = sightings.map(({ fault }) =>
    fault.code === "wrong-count" && fault.told === fault.round.remaining + 1 ? fault.told : 0,
  );
  return counts.every(Boolean) && new Set(counts).size > 1;
}

/**
 * Swapped sizes overrun a board whichever way it lies. One size used for both overruns it one way
 * only, and falls short the other way.
 */
function sidesCause(verdicts: readonly Verdict[]): Cause | undefined {
  const sightings = verdicts
    .filter(({ needs }) => needs.includes("oblong"))
    .flatMap((one) => one.sightings);
  const ways = (codes: readonly string[]): Set<boolean> =>
    new Set(
      sightings
        .filter(
          ({ fault, game }) => codes.includes(fault.code) && game.setup.rows !== game.setup.cols,
        )
        .map(({ game: { setup } }) => setup.rows > setup.cols),
    );
  const overruns = ways(["crash", "never-ends", "pick-ignored"]);
  const [tall] = overruns;
  if (overruns.size === 2) return ways(["never-ends"]).size === 0 ? "swapped" : undefined;
  const short = ways([
    "wrong-count",
    "round-ends-early",
    "ends-early",
    "wrong-size",
    "miss-stays-up",
  ]);
  return overruns.size === 1 && short.has(!tall) ? "one-size" : undefined;
}
