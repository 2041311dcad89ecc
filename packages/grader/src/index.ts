export * from "./contract.ts";
export { programAt } from "./entry.ts";
export { openGrader } from "./grader.ts";
