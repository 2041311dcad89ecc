const name = process.env.PELMAN_MUTATE;

export default {
  testRunner: "vitest",
  vitest: { configFile: "test/vitest.mutation.config.ts", related: false },
  mutate: [`packages/${name}/src/*.ts`, "!**/*.test.ts", "!**/*.d.ts"],
  ignorePatterns: ["/apps", "/docs", "dist", ".turbo"],
  disableTypeChecks: false,
  incremental: true,
  incrementalFile: `reports/mutation-${name}.incremental.json`,
  reporters: ["clear-text", "html", "json", "progress-append-only"],
  clearTextReporter: { logTests: false, reportTests: false },
  htmlReporter: { fileName: `reports/mutation-${name}.html` },
  jsonReporter: { fileName: `reports/mutation-${name}.json` },
  thresholds: { high: 95, low: 90, break: 90 },
};
