import { createCandidates } from "./candidates.ts";
import { type Passage, passageOf, placesIn, sharedRuns } from "./passages.ts";
import { NO_PHRASE, PHRASE, type Shape, type SourceText, shapeOf } from "./shape.ts";

/** One student's source files. Files of other kinds may be among them. */
export interface Program {
  readonly id: string;
  readonly files: readonly SourceText[];
}

/** Two programs that are much alike. It is a reason to look, and no proof of anything. */
export interface SimilarPair {
  /** In the order that the programs were given in. */
  readonly ids: readonly [string, string];
  /** The share of their own code that the two have in common, from 0 to 1. */
  readonly similarity: number;
  /** In the order of the first program. */
  readonly passages: readonly Passage[];
}

/** How programs are compared. */
export interface Comparing {
  /** Code that the class was given, which counts for nobody. */
  readonly starter?: readonly SourceText[];
  /** The least similarity that is worth a look. */
  readonly atLeast?: number;
}

/** A program without the code that is everyone's, and how many tokens that leaves. */
interface Own {
  readonly id: string;
  readonly shape: Shape;
  readonly size: number;
}

const SIMILAR = 0.6;
/** Fewer tokens than this, about six lines, are alike by chance. */
const LEAST_SHARED = 60;
/** So few students are never "most of the class", however small it is. */
const A_FEW = 5;

/** The pairs of programs that share most of their structure, the most alike first. */
export function findSimilar(
  programs: readonly Program[],
  { starter = [], atLeast = SIMILAR }: Comparing = {},
): SimilarPair[] {
  const whole = programs.map(({ files }) => shapeOf(files));
  const common = new Set([...shapeOf(starter).phrases, ...sharedByMost(whole)]);
  const owns = programs.map(({ id }, index): Own => {
    const shape = without(whole[index] as Shape, common);
    return { id, shape, size: tokensIn(shape) };
  });
  const candidates = createCandidates(programs.length);
  const pairs: SimilarPair[] = [];
  for (const { id, shape, size } of owns) {
    const places = placesIn(shape);
    for (const index of candidates.add(places.keys())) {
      const other = owns[index] as Own;
      const runs = sharedRuns(other.shape, shape, places);
      const shared = runs.reduce((sum, { length }) => sum + length, 0);
      const similarity = (2 * shared) / (other.size + size);
      if (shared < LEAST_SHARED || similarity < atLeast) continue;
      const passages = runs.map((run) => passageOf(other.shape, shape, run));
      pairs.push({ ids: [other.id, id], similarity, passages });
    }
  }
  return pairs.sort((x, y) => y.similarity - x.similarity);
}

function sharedByMost(shapes: readonly Shape[]): number[] {
  const most = Math.max(A_FEW, shapes.filter(({ lines }) => lines.length > 0).length / 2);
  const counts = new Map<number, number>();
  for (const { phrases } of shapes)
    for (const phrase of new Set(phrases)) counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
  return [...counts.keys()].filter((phrase) => (counts.get(phrase) as number) > most);
}

function without(shape: Shape, common: ReadonlySet<number>): Shape {
  return { ...shape, phrases: shape.phrases.map((one) => (common.has(one) ? NO_PHRASE : one)) };
}

/** How many tokens lie in some phrase. */
function tokensIn({ phrases }: Shape): number {
  let count = 0;
  let end = 0;
  phrases.forEach((phrase, at) => {
    if (phrase === NO_PHRASE) return;
    count += at + PHRASE - Math.max(at, end);
    end = at + PHRASE;
  });
  return count;
}
