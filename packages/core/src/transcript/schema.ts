import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { DEALS } from "../setup.ts";
import { TRANSCRIPT_VERSION } from "./transcript.ts";

const whole = v.pipe(v.number(), v.integer());
const positive = v.pipe(whole, v.minValue(1));

/** The one definition of a header line. The published JSON Schema is generated from it. */
export const HEADER_SCHEMA = v.object({
  format: v.literal("pelman"),
  version: v.literal(TRANSCRIPT_VERSION),
  deal: v.picklist(DEALS),
  rows: positive,
  cols: positive,
  rng: v.picklist(["cpython", "seedrandom"]),
  seed: v.pipe(v.string(), v.maxLength(LIMITS.seedLength)),
  symbols: v.array(v.string()),
  groupSize: v.optional(positive),
  preview: v.optional(v.boolean()),
  players: v.optional(v.array(v.object({ name: v.string(), bot: v.optional(v.string()) }))),
  deck: v.fallback(v.optional(v.object({ id: v.string(), name: v.string() })), undefined),
  startedAt: v.optional(v.string()),
});

/** The one definition of a pick's line. Whether the pick is legal is for the verifier to say. */
export const PICK_SCHEMA = v.object({
  t: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER))),
  row: whole,
  col: whole,
  symbol: v.string(),
  outcome: v.picklist(["open", "found", "miss"]),
  remaining: v.optional(whole),
});
