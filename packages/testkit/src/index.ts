export * from "./adapter.ts";
export * from "./arbitraries.ts";
export * from "./invariants.ts";
export * from "./model.ts";
export * from "./moves.ts";
export * from "./settings.ts";
