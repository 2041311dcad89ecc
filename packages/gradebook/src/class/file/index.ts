export { formatChange, parseChange } from "./change.ts";
export * from "./class-file.ts";
