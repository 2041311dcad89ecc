import { readFileSync } from "node:fs";
import { targetOf } from "./mutation-target.mjs";

const name = process.env.PELMAN_MUTATE ?? "";
const sample = process.env.PELMAN_SAMPLE === "true";
const { source, runner } = targetOf(name);
const report = `reports/mutation-${name.replaceAll("/", "-")}`;

const everyTenthLine = source
  .flatMap((file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .map((_, index) => `${file}:${index + 1}-${index + 1}`),
  )
  .filter((_, index) => index % 10 === 0);

export default {
  plugins: ["@stryker-mutator/vitest-runner", import.meta.resolve("./mutation-runner.mjs")],
  testRunner: runner,
  vitest: { configFile: "test/vitest.mutation.config.ts", related: false },
  mutate: sample ? everyTenthLine : source,
  ignorePatterns: ["/apps", "/docs", "dist", ".turbo"],
  disableTypeChecks: false,
  // A timeout counts as a kill, so a busy machine must not cause one. Most endless loops are
  // stopped long before, by Stryker's count of how often the mutant ran.
  timeoutMS: 60_000,
  dryRunTimeoutMinutes: 20,
  incremental: !sample,
  incrementalFile: `${report}.incremental.json`,
  reporters: ["clear-text", "html", "json", "progress-append-only"],
  clearTextReporter: { logTests: false, reportTests: false },
  htmlReporter: { fileName: `${report}.html` },
  jsonReporter: { fileName: `${report}.json` },
  thresholds: { high: 95, low: 90, break: 90 },
};
