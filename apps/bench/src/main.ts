import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { formatFigure, isMet, type Suite } from "./figure.ts";

const SUITES: Readonly<Record<string, () => Promise<{ suite: Suite }>>> = {
  engine: () => import("./suites/engine.ts"),
  verifier: () => import("./suites/verifier.ts"),
  grader: () => import("./suites/grader.ts"),
  suspects: () => import("./suites/suspects.ts"),
  slips: () => import("./suites/slips.ts"),
  strategy: () => import("./suites/strategy.ts"),
  web: () => import("./suites/web.ts"),
  gradebook: () => import("./suites/gradebook.ts"),
  class: () => import("./suites/class.ts"),
  similar: () => import("./suites/similar.ts"),
  limits: () => import("./suites/limits.ts"),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !(name in SUITES));
if (unknown) {
  console.error(`There is no suite "${unknown}"; choose from ${Object.keys(SUITES).join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
console.log("| Benchmark | Measured | Target | From |\n|---|---|---|---|");
for (const [name, load] of Object.entries(SUITES)) {
  if (!names.includes(name)) continue;
  const scratch = mkdtempSync(join(tmpdir(), "pelman-bench-"));
  try {
    for await (const figure of (await load()).suite(scratch)) {
      console.log(formatFigure(figure));
      if (!isMet(figure)) process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
