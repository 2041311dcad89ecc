import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { checkSetup, formatHeader, formatPick, LIMITS, unwrap } from "@pelman/core";
import { verify } from "@pelman/verifier";
import { type Figure, ratio } from "../figure.ts";
import { PELMAN, ROOT, run, sideBySide, time, timeNode } from "../measure.ts";

const PICKS = 1_000_000;

const READ_AND_PARSE = `
const input = require("node:fs").createReadStream(process.argv[1]);
require("node:readline").createInterface({ input }).on("line", (line) => JSON.parse(line));
`;

const REPORT_PEAK = `process.on("exit", () => console.log(process.resourceUsage().maxRSS));`;

const SAMPLE = readFileSync(join(ROOT, "fixtures/logs/sample-run.txt"), "utf8");
const OPENING = SAMPLE.slice(0, SAMPLE.indexOf("Enter position"));
const MISS = `Enter position to guess: 1 2
. A .\n. . .\n. . .
Enter position to guess that matches A, there are 5 remaining: 1 1
No match this time:\nD A .\n. . .\n. . .
Try again!\n. . .\n. . .\n. . .
`;

const fill = (piece: string, bytes: number): string => piece.repeat(bytes / piece.length);

/** Legal logs of about a given size, each grown in another way. */
const LOGS: Readonly<Record<string, (bytes: number) => string>> = {
  "many games": (bytes) => fill(SAMPLE, bytes),
  "one long game": (bytes) => OPENING + fill(MISS, bytes),
  "one huge line": (bytes) => `${OPENING}${fill("1 2, . ", bytes)}\n${MISS}`,
};

/** Verifying long transcripts and logs. */
export function* suite(scratch: string): Generator<Figure> {
  const transcript = join(scratch, "million.jsonl");
  writeMisses(transcript);
  yield ratio(
    "`verify` on a million picks against `readline` and `JSON.parse`",
    sideBySide(
      5,
      () => timeNode([PELMAN, "verify", transcript]),
      () => timeNode(["-e", READ_AND_PARSE, transcript]),
    ),
    { atMost: 2 },
  );

  const hook = join(scratch, "peak.cjs");
  writeFileSync(hook, REPORT_PEAK);
  const peakOf = (file: string, ...flags: string[]): number => {
    const output = run(process.execPath, [...flags, "-r", hook, PELMAN, "verify", file]);
    return (Number(output.trim().split("\n").at(-1)) * 1024) / 1e6;
  };
  const memory = { unit: " MB", detail: "peak resident set" };
  const name = "Memory to verify a million picks";
  yield { ...memory, name, value: peakOf(transcript), target: { atMost: 200 } };

  for (const [shape, make] of Object.entries(LOGS)) {
    const [large, small] = [5_000_000, 500_000].map((bytes) => logTimer(make(bytes)));
    const times = sideBySide(7, large as () => number, small as () => number);
    yield ratio(`A log of 5 MB against 0.5 MB: ${shape}`, times, { atMost: 12 });
  }

  const log = join(scratch, "largest.txt");
  writeFileSync(log, OPENING + fill(MISS, LIMITS.logBytes - OPENING.length));
  const value = peakOf(log, "--max-old-space-size=512");
  yield { ...memory, name: "Memory to verify a game of 64 MiB", value, target: { atMost: 512 } };
}

function logTimer(text: string): () => number {
  const bytes = Buffer.from(text);
  return () =>
    time(() => {
      const { verdict, picks } = verify(bytes);
      if (verdict !== "valid" || picks === 0) throw new Error("The benchmark's log was misjudged.");
    });
}

function writeMisses(path: string): void {
  const setup = unwrap(checkSetup({ deal: "pymatch", rows: 3, cols: 3, seed: "1234" }));
  const file = openSync(path, "w");
  writeSync(file, formatHeader({ setup }));
  for (let start = 0; start < PICKS; start += 10_000) {
    let batch = "";
    for (let pick = start; pick < start + 10_000; pick += 2) {
      const t = pick * 700;
      batch += formatPick({ t, row: 1, col: 2, symbol: "A", outcome: "open", remaining: 5 });
      batch += formatPick({ t: t + 700, row: 1, col: 1, symbol: "D", outcome: "miss" });
    }
    writeSync(file, batch);
  }
  closeSync(file);
}
