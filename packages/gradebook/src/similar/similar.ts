import { createCandidates } from "./candidates.ts";
import { type Passage, passageOf, sharedRuns } from "./passages.ts";
import { NO_PHRASE, PHRASE, type Shape, type SourceText, shapeOf } from "./shape.ts";
import { Vocabulary } from "./vocabulary.ts";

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
  const vocabulary = new Vocabulary();
  const given = new Set(shapeOf(starter, vocabulary).phrases);
  const whole = programs.map(({ files }) => shapeOf(files, vocabulary));
  const isUsual = sharedByMost(whole, vocabulary.length);
  const owns = programs.map(({ id }, index): Own => {
    const shape = without(whole[index] as Shape, (phrase) => given.has(phrase) || isUsual(phrase));
    return { id, shape, size: tokensIn(shape, (phrase) => phrase !== NO_PHRASE) };
  });
  const candidates = createCandidates(programs.length, vocabulary.length);
  const pairs: SimilarPair[] = [];
  for (const { id, shape, size } of owns) {
    for (const index of candidates.add(shape.phrases)) {
      const other = owns[index] as Own;
      const needed = Math.max(LEAST_SHARED, (atLeast * (other.size + size)) / 2);
      // Most candidates fall short even if a token may be matched twice, which is quickly seen.
      if (tokensIn(other.shape, candidates.has) < needed) continue;
      const runs = sharedRuns(other.shape, shape);
      const shared = runs.reduce((sum, { length }) => sum + length, 0);
      if (shared < needed) continue;
      const similarity = (2 * shared) / (other.size + size);
      const passages = runs.map((run) => passageOf(other.shape, shape, run));
      pairs.push({ ids: [other.id, id], similarity, passages });
    }
  }
  return pairs.sort((x, y) => y.similarity - x.similarity);
}

/** Whether more than half of the class has a phrase, of so many. */
function sharedByMost(shapes: readonly Shape[], phrases: number): (phrase: number) => boolean {
  const most = Math.max(A_FEW, shapes.filter(({ lines }) => lines.length > 0).length / 2);
  const holders = new Int32Array(phrases);
  const lastHolder = new Int32Array(phrases).fill(-1);
  shapes.forEach((shape, program) => {
    for (const phrase of shape.phrases) {
      if (lastHolder[phrase] !== program) holders[phrase] = (holders[phrase] as number) + 1;
      lastHolder[phrase] = program;
    }
  });
  return (phrase) => (holders[phrase] as number) > most;
}

function without(shape: Shape, isCommon: (phrase: number) => boolean): Shape {
  return { ...shape, phrases: shape.phrases.map((one) => (isCommon(one) ? NO_PHRASE : one)) };
}

/** How many tokens lie in some phrase that counts. */
function tokensIn({ phrases }: Shape, counts: (phrase: number) => boolean): number {
  let count = 0;
  let end = 0;
  phrases.forEach((phrase, at) => {
    if (!counts(phrase)) return;
    count += at + PHRASE - Math.max(at, end);
    end = at + PHRASE;
  });
  return count;
}
