export { wasmHost } from "./host.ts";
export { type Source, type Start, startPython, takeSnapshot } from "./interpreter.ts";
export type { Order } from "./realm.ts";
export { serve } from "./server.ts";
