export { BOTS, type BotName, type BotProfile, findBot } from "./bots/profiles.ts";
export { type NextBotPick, seatBots } from "./bots/seats.ts";
export { type Simulation, type SimulationRequest, simulate } from "./bots/simulation.ts";
export { type Par, parFor } from "./par.ts";
export * from "./records/bests.ts";
export * from "./records/daily.ts";
export * from "./records/keys.ts";
export { explainPick, formatTenths, type Grounds, groundsOf } from "./review/commentary.ts";
export { SUSPICIOUS_RATIO } from "./review/evidence.ts";
export type { Label, ReviewedPick } from "./review/labeller.ts";
export type { MissedGroup } from "./review/missed.ts";
export { PackedPicks } from "./review/packed-picks.ts";
export { practiceCards } from "./review/practice.ts";
export { type ProgressPoint, progressOf } from "./review/progress.ts";
export { type GameResult, resultOf } from "./review/result.ts";
export {
  type ForgottenCard,
  type PackedReview,
  type Play,
  type Review,
  reviewGame,
  reviewPlay,
} from "./review/review.ts";
export { formatOdds, summarise } from "./review/summary.ts";
export { recallRate, reopenings, type Tally } from "./review/tally.ts";
