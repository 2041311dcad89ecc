export * from "./finding.ts";
export * from "./replay.ts";
export * from "./verification.ts";
