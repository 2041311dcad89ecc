/// <reference types="node" />
export { symbolFileAt } from "./file.ts";
export { itemAt } from "./items.ts";
export { withNeighbours } from "./neighbours.ts";
export { MANIFEST, OUT_FILES, SET_ASIDE, UNFINISHED } from "./out-files.ts";
export { programAt } from "./program.ts";
