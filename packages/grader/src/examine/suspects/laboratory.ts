import type { Exchange } from "@pelman/verifier";
import * as v from "valibot";
import type { Stage } from "../../talk/stage.ts";
import type { Case, Dossier, Ruling, Stop } from "./case.ts";
import { scriptFor } from "./script.ts";

/** A Python program: the paths of its files, and of the one that starts it. */
export interface Subject {
  readonly entry: string;
  readonly sources: readonly string[];
}

/** What to try: the likeliest edits that `work` allows on the first game, or some `on` some. */
export type Orders = Pick<Dossier, "frame" | "dealt"> &
  (
    | { readonly work: number }
    | { readonly edits: readonly number[]; readonly on: readonly number[] }
  );

const SpotSchema = v.tuple([v.string(), v.number()]);
const numbers = v.array(v.number());

/** The program ran in the process that printed this, so nothing about it is taken on trust. */
const ReportSchema = v.object({
  /** For each game, its run as the program stands. */
  baseline: numbers,
  /** How many passing picks the failing one was compared with. */
  neighbours: v.number(),
  /** The statements that the first game runs. */
  lines: v.array(
    v.object({ spot: SpotSchema, peculiarity: v.number(), distance: v.nullable(v.number()) }),
  ),
  trials: v.array(
    v.object({
      edit: v.number(),
      odds: v.number(),
      foreseeing: v.boolean(),
      spots: v.array(SpotSchema),
      runs: numbers,
    }),
  ),
  runs: v.array(
    v.object({
      typed: v.array(v.union([v.number(), v.string()])),
      outputs: numbers,
      end: v.string(),
    }),
  ),
  texts: v.array(v.string()),
});

/** A file's path, and a line of it. */
export type Spot = v.InferOutput<typeof SpotSchema>;

/** What the script found, with each run known by a number. */
export type Report = v.InferOutput<typeof ReportSchema> & {
  /** Judges a run of one of the games. */
  rulingOn(game: number, run: number): Ruling;
};

/** Has the script replay `games`, in one session. Throws if it does not come to a report. */
export async function experiment(
  stage: Stage,
  subject: Subject,
  games: readonly Case[],
  orders: Orders,
): Promise<Report> {
  const script = scriptFor({
    ...subject,
    ...orders,
    games: games.map(({ entropy, seed, args, files, lines, sound }) => ({
      ...{ entropy, seed, args, files, sound },
      lines: lines.map(({ text, role, frame }) => ({ text, role, frame })),
    })),
  });
  const { output } = await stage.runScript(script);
  const report = v.parse(ReportSchema, JSON.parse(output.trimEnd().split("\n").at(-1) ?? ""));

  const rulings = new Map<string, Ruling>();
  function rulingOn(game: number, run: number): Ruling {
    const key = `${game} ${run}`;
    const ruling = rulings.get(key) ?? judge(games[game] as Case, run);
    rulings.set(key, ruling);
    return ruling;
  }

  function judge(game: Case, run: number): Ruling {
    const { typed, outputs, end } = report.runs[run] as Report["runs"][number];
    const exchanges = outputs.map((text, index): Exchange => {
      const answer = typed[index - 1];
      const line = typeof answer === "number" ? game.lines[answer] : { text: answer };
      return { ...line, typed: line?.text, output: report.texts[text] ?? "" };
    });
    return game.judge(exchanges, stopOf(end));
  }

  return { ...report, rulingOn };
}

function stopOf(end: string): Stop {
  if (end === "waiting" || end === "asking" || end === "hung") return { kind: end };
  if (end === "exited") return { kind: end, status: 0 };
  return { kind: "crashed", crash: { error: end, message: "" } };
}
