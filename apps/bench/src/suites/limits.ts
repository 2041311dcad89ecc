import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkSetup, formatHeader, formatPick, LIMITS, unwrap } from "@pelman/core";
import { zipSync } from "fflate";
import { type Figure, ratio } from "../figure.ts";
import { PELMAN, run, sideBySide, time, timeNode } from "../measure.ts";

/** A limit, and the command for an input of a given size. `save` writes a file, and names it. */
interface Limit {
  readonly name: string;
  readonly most: number;
  /** Words of the message that refuses it. */
  readonly refusal: string;
  command(size: number, save: (contents: Uint8Array, extension?: string) => string): string[];
}

const DEAL = ["deal", "--deal", "pymatch"];
const HEADER = formatHeader({
  setup: unwrap(checkSetup({ deal: "pymatch", rows: 3, cols: 3, seed: "1234" })),
});
const RECORDED_MISS =
  formatPick({ row: 1, col: 2, symbol: "A", outcome: "open", remaining: 5 }) +
  formatPick({ row: 1, col: 1, symbol: "D", outcome: "miss" });
const LOGGED_GAME = `Size: 1, 2, 1234\nFile: abcd.sym\n. .\nPick: 1 1\nD .\nPick: 1 2\nD A\n`;

const CASES: readonly Limit[] = [
  {
    name: "A board of 1,000,000 cards",
    most: LIMITS.cards,
    refusal: "limit of 1,000,000 cards",
    command: (size) => [...DEAL, "--seed=1", "--rows=1", `--cols=${size}`],
  },
  {
    name: "A symbol file of 1 MiB",
    most: LIMITS.symbolFileBytes,
    refusal: "limit of 1 MiB",
    command(size, save) {
      const words = Array.from({ length: size / 4 }, (_, index) => index.toString(36));
      return [...DEAL, "--seed=1", "--symbols", save(Buffer.alloc(size, words.join(" ")))];
    },
  },
  {
    name: "A seed of 4,300 digits",
    most: LIMITS.seedLength,
    refusal: "limit of 4,300 characters",
    command: (size) => [...DEAL, "--seed", "7".repeat(size)],
  },
  {
    name: "A transcript of 256 MiB",
    most: LIMITS.transcriptBytes,
    refusal: "limit of 256 MiB",
    command: (size, save) => ["verify", save(filled(size, HEADER, RECORDED_MISS))],
  },
  {
    name: "A log of 64 MiB",
    most: LIMITS.logBytes,
    refusal: "limit of 64 MiB",
    command: (size, save) => ["verify", save(filled(size, LOGGED_GAME, "debug: still here\n"))],
  },
  {
    name: "A zip of 10,000 entries",
    most: 10_000,
    refusal: "10,000 entries",
    command(size, save) {
      const entries = Array.from({ length: size }, (_, n) => [
        `${n}.txt`,
        Buffer.from(LOGGED_GAME),
      ]);
      return ["grade", save(zipSync(Object.fromEntries(entries)), ".zip")];
    },
  },
  {
    name: "A zip that unpacks to 1 GiB",
    most: 2 ** 30,
    refusal: "1 GiB",
    command(size, save) {
      const files = 128;
      const entries = Array.from({ length: files }, (_, n) => {
        const share = Math.floor(size / files) + (n === 0 ? size % files : 0);
        return [`${n}.txt`, filled(share, LOGGED_GAME, `${"#".repeat(999)}\n`)];
      });
      return ["grade", save(zipSync(Object.fromEntries(entries), { level: 1 }), ".zip")];
    },
  },
  {
    name: "A gradebook export of 20,000 rows",
    most: 20_000,
    refusal: "20,000 rows",
    command(size, save) {
      const rows = Array.from({ length: size - 2 }, (_, n) => `"King, Ada ${n}",${1000 + n},A,`);
      const table = ["Student,ID,Section,PyMatch (1)", "Points Possible,,,20", ...rows];
      const path = save(Buffer.from(table.join("\n")), ".csv");
      return ["grade", save(Buffer.from(LOGGED_GAME)), "--gradebook", path, "--out", `${path}.out`];
    },
  },
  {
    name: "An assignment file of 16 KiB",
    most: 2 ** 14,
    refusal: "limit of 16 KiB",
    command(size, save) {
      const assignment = save(filled(size, "game: pymatch\n", "# A remark.\n"), ".yaml");
      return ["verify", save(Buffer.from(LOGGED_GAME)), "--assignment", assignment];
    },
  },
  {
    name: "A word list of 10,000 pairs",
    most: 10_000,
    refusal: "10,000",
    command(size, save) {
      const rows = Array.from({ length: size }, (_, n) => `word ${n},palabra ${n}\n`);
      return ["deal", "--seed=1", "--deck", save(Buffer.from(rows.join("")), ".csv")];
    },
  },
];

/** Each limit from both sides, through the command, with a heap of 512 MB. */
export function* suite(scratch: string): Generator<Figure> {
  for (const { name, most, refusal, command } of CASES) {
    const prepare = (label: string, size: number): string[] => {
      const args = command(size, (contents, extension = ".txt") => {
        writeFileSync(join(scratch, label + extension), contents);
        return join(scratch, label + extension);
      });
      return ["--max-old-space-size=512", PELMAN, ...args];
    };
    const full = prepare("full", most);
    const tenth = prepare("tenth", Math.floor(most / 10));
    const past = prepare("past", most + 1);
    const timeRefusal = (): number =>
      time(() => run(process.execPath, past, { status: 2, saying: refusal }));

    const linear = sideBySide(
      1,
      () => timeNode(full),
      () => timeNode(tenth),
    );
    yield ratio(`${name}, against a tenth of it`, linear, { atMost: 12 });
    const refused = sideBySide(3, timeRefusal, () => timeNode(["-e", "0"]));
    yield ratio("… and refusing one more, against `node -e 0`", refused, { atMost: 10 });
  }
}

/** Exactly `size` bytes: a start, whole repeats of a piece, and then blank lines. */
function filled(size: number, start: string, piece: string): Uint8Array {
  const bytes = Buffer.alloc(size, "\n");
  const repeats = Math.floor((size - start.length) / piece.length);
  bytes.write(start);
  return bytes.fill(piece, start.length, start.length + repeats * piece.length);
}
