export * from "./contract.ts";
export { openGrader } from "./grader.ts";
export { programAt } from "./run/entry.ts";
