import { readdirSync, readFileSync } from "node:fs";

const name = process.env.PELMAN_MUTATE;
const sample = process.env.PELMAN_SAMPLE === "true";

const files = readdirSync(`packages/${name}/src`, { recursive: true })
  .filter((file) => /(?<!\.test|\.d)\.ts$/.test(file) && !file.startsWith("testing"))
  .map((file) => `packages/${name}/src/${file}`);

const everyTenthLine = files
  .flatMap((file) =>
    readFileSync(file, "utf8")
      .split("\n")
      .map((_, index) => `${file}:${index + 1}-${index + 1}`),
  )
  .filter((_, index) => index % 10 === 0);

export default {
  testRunner: "vitest",
  vitest: { configFile: "test/vitest.mutation.config.ts", related: false },
  mutate: sample ? everyTenthLine : files,
  ignorePatterns: ["/apps", "/docs", "dist", ".turbo"],
  disableTypeChecks: false,
  incremental: !sample,
  incrementalFile: `reports/mutation-${name}.incremental.json`,
  reporters: ["clear-text", "html", "json", "progress-append-only"],
  clearTextReporter: { logTests: false, reportTests: false },
  htmlReporter: { fileName: `reports/mutation-${name}.html` },
  jsonReporter: { fileName: `reports/mutation-${name}.json` },
  thresholds: { high: 95, low: 90, break: 90 },
};
