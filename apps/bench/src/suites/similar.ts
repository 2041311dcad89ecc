import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findSimilar, type Program } from "@pelman/gradebook";
import { type Figure, ratio } from "../figure.ts";
import { ROOT, sideBySide, time } from "../measure.ts";

const FOLDERS = ["solutions/correct", "pairs/correct", "pairs/faulty"];
/** One student in this many hands in the last one's program, under other names. */
const COPY_EVERY = 20;

/** The search for similar programs, inside one process, so that no start-up flatters the ratio. */
export function* suite(): Generator<Figure> {
  const programs = classOf(1000);
  yield ratio(
    "Similar pairs among 1,000 programs against 100",
    sideBySide(9, searching(programs), searching(programs.slice(0, 100))),
    { atMost: 12 },
  );
}

/** Programs of 60 lines, pieced together from the fixtures, so that each piece is in many of them. */
function classOf(students: number): Program[] {
  const lines = FOLDERS.map((folder) => join(ROOT, "fixtures", folder))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith(".py"))
    .flatMap((path) => readFileSync(path, "utf8").split("\n"))
    .filter((line) => line.trim() !== "" && !line.includes('"""'));
  let state = 1;
  const piece = (): string[] => {
    state = (state * 48_271) % 2_147_483_647;
    return lines.slice(state % lines.length).slice(0, 3);
  };
  let text = "";
  return Array.from({ length: students }, (_, n) => {
    text =
      n % COPY_EVERY === 1
        ? text.replace(/\b(board|cards|row|col)\b/g, "my_$1")
        : Array.from({ length: 20 }, piece).flat().join("\n");
    return { id: String(n), files: [{ name: "game.py", text }] };
  });
}

/** Times a search, which has to find every copy and nothing else. */
function searching(programs: readonly Program[]): () => number {
  return () => {
    let found: string[] = [];
    const ms = time(() => {
      found = findSimilar(programs).map(({ ids }) => ids[1]);
    });
    const copies = found.filter((id) => Number(id) % COPY_EVERY === 1).length;
    if (copies !== found.length || copies !== programs.length / COPY_EVERY) {
      throw new Error(`${found.length} pairs were found, and ${copies} of them are copies.`);
    }
    return ms;
  };
}
