export { wasmHost } from "./host.ts";
export { type Source, type Start, takeSnapshot } from "./interpreter.ts";
export type { Order } from "./realm.ts";
export { serve } from "./server.ts";
