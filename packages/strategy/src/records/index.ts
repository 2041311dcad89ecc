export * from "./bests.ts";
export * from "./daily.ts";
export * from "./keys.ts";
