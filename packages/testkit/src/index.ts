export * from "./adapter.ts";
export * from "./arbitraries.ts";
export * from "./invariants.ts";
export * from "./settings.ts";
