export * from "./dialogue.ts";
export * from "./finding.ts";
export * from "./finding-text.ts";
export * from "./replay.ts";
export * from "./verification.ts";
export * from "./verify.ts";
