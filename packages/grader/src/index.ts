export * from "./contract.ts";
export { createGrader } from "./grader.ts";
export type { Host } from "./run/host.ts";
