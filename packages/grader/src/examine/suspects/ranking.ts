import type { Spot } from "./laboratory.ts";
import { type Evidence, isComplete, type Mend } from "./mends.ts";

const MOST_SUSPECTS = 3;

/** What is left of a mend's weight for each thing that tells against it. */
const DOUBTS = { foreseeing: 0.25, unproven: 0.05, failure: 0.05, leftover: 0.7, change: 0.4 };

/** What is left of a weight: for a mend's next line, a place's next mend, and once a line is named. */
const FADING = { line: 0.7, mend: 0.5, named: 0.12 };

/** A line with less of all the weight is not worth a student's time. */
const LEAST_SHARE = 0.03;

/** Coverage alone speaks for so few lines, so peculiar, beside so many passing picks. */
const COVERAGE = { lines: 5, peculiarity: 0.7, neighbours: 6 };

/** Some lines, one of which holds the slip if this explanation is the true one. */
interface Lead {
  readonly spots: readonly Spot[];
  weight: number;
}

/** The lines to name, the likeliest first. None, unless the evidence comes together on a few. */
export function rank(evidence: Evidence, crashed: boolean): Spot[] {
  const { mends } = evidence;
  if (!mends.some(isComplete))
    return choose(crashed ? crashLeads(evidence) : peculiarLeads(evidence));
  // Many edits get a program past a crash, so the line that crashed keeps a place.
  const crash = crashed ? evidence.lines.find(({ distance }) => distance === 0)?.spot : undefined;
  const chosen = choose(leadsOf(mends));
  if (!crash || chosen.some((spot) => String(spot) === String(crash))) return chosen;
  return [...chosen.slice(0, MOST_SUSPECTS - 1), crash];
}

/** The line that crashed, and those that wrote what it read. */
function crashLeads({ lines }: Evidence): Lead[] {
  return lines.flatMap(({ spot, distance }) =>
    distance !== null && distance <= 1 ? { spots: [spot], weight: distance === 0 ? 1 : 0.2 } : [],
  );
}

/** The lines that run as the game goes wrong and in no passing pick, if they are few. */
function peculiarLeads({ lines, neighbours }: Evidence): Lead[] {
  const peculiar = lines.filter(({ peculiarity }) => peculiarity >= COVERAGE.peculiarity);
  if (neighbours < COVERAGE.neighbours || peculiar.length > COVERAGE.lines) return [];
  return peculiar.map(({ spot, peculiarity, distance }) => ({
    spots: [spot],
    weight: peculiarity + 1 / (2 + (distance ?? Infinity)),
  }));
}

/** Many ways of mending one place say little more than the best of them. */
function leadsOf(mends: readonly Mend[]): Lead[] {
  const seen = new Map<string, number>();
  const leads = mends.map((mend) => ({ spots: mend.spots, weight: weightOf(mend) }));
  return leads
    .sort((a, b) => b.weight - a.weight)
    .map(({ spots, weight }) => {
      const earlier = seen.get(String(spots[0])) ?? 0;
      seen.set(String(spots[0]), earlier + 1);
      return { spots, weight: weight * FADING.mend ** earlier };
    });
}

function weightOf({ odds, foreseeing, proven, failures, leftovers, changes }: Mend): number {
  return (
    odds *
    (foreseeing ? DOUBTS.foreseeing : 1) *
    (proven ? 1 : DOUBTS.unproven) *
    DOUBTS.failure ** failures *
    DOUBTS.leftover ** leftovers *
    DOUBTS.change ** Math.min(changes, 2)
  );
}

/** Takes the line that most of the weight points at, and then the one that most of the rest does. */
function choose(leads: readonly Lead[]): Spot[] {
  const total = leads.reduce((sum, { weight }) => sum + weight, 0);
  const chosen = new Map<string, Spot>();
  while (chosen.size < MOST_SUSPECTS) {
    const votes = new Map<string, { spot: Spot; weight: number }>();
    for (const { spots, weight } of leads) {
      for (const [place, spot] of spots.entries()) {
        const key = String(spot);
        const sofar = votes.get(key)?.weight ?? 0;
        if (!chosen.has(key))
          votes.set(key, { spot, weight: sofar + weight * FADING.line ** place });
      }
    }
    const [best] = [...votes.values()].sort((a, b) => b.weight - a.weight);
    if (!best || best.weight < LEAST_SHARE * total) break;
    chosen.set(String(best.spot), best.spot);
    for (const lead of leads) {
      if (lead.spots.some((spot) => String(spot) === String(best.spot)))
        lead.weight *= FADING.named;
    }
  }
  return [...chosen.values()];
}
