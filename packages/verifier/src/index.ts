export * from "./read/dialogue.ts";
export * from "./replay/replay.ts";
export * from "./result/finding.ts";
export * from "./result/finding-text.ts";
export * from "./result/standing.ts";
export * from "./result/verification.ts";
export * from "./verify.ts";
