import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding, GameName } from "@pelman/verifier";
import type { Figure } from "../figure.ts";
import { PELMAN, ROOT, run } from "../measure.ts";

const CORPUS = join(ROOT, "fixtures/slips");
const SETS = { "held-out": "written apart from the method", tuning: "that it was tuned on" };
const KINDS = ["expression", "misplaced", "omission"] as const;
const MOST_UNTESTED = 15;

/** A mistake to make in a correct program, and the lines that a tutor would then point at. */
interface Slip {
  readonly name: string;
  readonly kind: (typeof KINDS)[number];
  readonly file: string;
  readonly edits: readonly { readonly from: string; readonly to: string }[];
  readonly lines: readonly number[];
}

/** A program with no logic finding is `unfound`, and a finding with no suspects `silent`. */
interface Result {
  readonly kind: Slip["kind"];
  readonly outcome: "first" | "later" | "miss" | "silent" | "unfound";
  /** How many rules it is charged, and how many points go untested. */
  readonly charged: number;
  readonly untested: number;
}

/** How often the first finding's suspects have the line of a program's one slip, and what that slip costs. */
export function* suite(scratch: string): Generator<Figure> {
  for (const [set, label] of Object.entries(SETS)) {
    const results = (["pymatch", "pairs"] as const).flatMap((game) =>
      measure(join(CORPUS, set), game, join(scratch, set, game)),
    );
    const count = (outcomes: readonly Result["outcome"][], among = results): number =>
      among.filter(({ outcome }) => outcomes.includes(outcome)).length;
    const byKind = (part: Result["outcome"][], whole?: Result["outcome"][]): string =>
      KINDS.map((kind) => {
        const some = results.filter((result) => result.kind === kind);
        return `${kind} ${count(part, some)} of ${whole ? count(whole, some) : some.length}`;
      }).join(", ");
    const [hits, lists]: [Result["outcome"][], Result["outcome"][]] = [
      ["first", "later"],
      ["first", "later", "miss"],
    ];
    yield {
      name: `One-slip programs ${label}: a labelled line is among the first finding's suspects`,
      value: (100 * count(hits)) / results.length,
      unit: "%",
      target: { atLeast: 70 },
      detail: `${byKind(hits)}; ${count(["first"])} had it first, ${count(["silent"])} had no list, ${count(["unfound"])} no finding`,
    };
    yield {
      name: "Of their lists, those with no labelled line",
      value: (100 * count(["miss"])) / count(lists),
      unit: "%",
      target: { atMost: 15 },
      detail: byKind(["miss"], lists),
    };
    const overcharged = results.filter(({ charged }) => charged > 1);
    const hidden = results.filter(({ untested }) => untested > MOST_UNTESTED);
    yield {
      name: "Of those programs, the ones charged more than one rule",
      value: (100 * overcharged.length) / results.length,
      unit: "%",
      target: { atMost: 0 },
      detail: `${overcharged.length} of ${results.length}; ${hidden.length} had over ${MOST_UNTESTED} points untested`,
    };
  }
}

/** Grades a set's faulty programs for one game, as a class. */
function measure(set: string, game: GameName, folder: string): Result[] {
  const slips = new Map<string, Slip>();
  for (const base of readdirSync(set)) {
    const read = (file: string): string => readFileSync(join(set, base, file), "utf8");
    const listing: { game: GameName; slips: Slip[] } = JSON.parse(read("slips.json"));
    for (const slip of listing.game === game ? listing.slips : []) {
      const id = `student-${slips.size}`;
      slips.set(id, slip);
      mkdirSync(join(folder, id), { recursive: true });
      for (const file of readdirSync(join(set, base)).filter((name) => name.endsWith(".py"))) {
        const edits = file === slip.file ? slip.edits : [];
        const text = edits.reduce(
          (sofar, { from, to }) => sofar.replace(from, () => to),
          read(file),
        );
        writeFileSync(join(folder, id, file), text);
      }
    }
  }
  const args = [PELMAN, "grade", "--json", `--assignment=${game}`, folder];
  const rows: { id: string; findings: Finding[]; untestedPoints: number }[] = run(
    process.execPath,
    args,
    {
      status: [1, 2],
    },
  )
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  if (rows.length !== slips.size)
    throw new Error(`${rows.length} rows for ${slips.size} programs.`);
  return rows.map(({ id, findings, untestedPoints: untested }) => {
    const slip = slips.get(id) as Slip;
    const charged = findings.filter(({ kind, follows }) => kind === "logic" && !follows).length;
    return { kind: slip.kind, outcome: outcomeOf(slip, findings), charged, untested };
  });
}

function outcomeOf(slip: Slip, findings: readonly Finding[]): Result["outcome"] {
  const finding = findings.find(({ kind }) => kind === "logic");
  if (!finding?.suspects) return finding ? "silent" : "unfound";
  const place = finding.suspects.findIndex(
    ({ file, line }) => file.split("/").at(-1) === slip.file && slip.lines.includes(line),
  );
  return place < 0 ? "miss" : place === 0 ? "first" : "later";
}
