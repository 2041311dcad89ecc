export * from "./assignment.ts";
export { judgePairsDialogue } from "./check/pairs.ts";
export { judgeDialogue } from "./check/pymatch.ts";
export type { Grid } from "./grid.ts";
export {
  type Dialogue,
  type Exchange,
  formatDialogue,
  formatExchanges,
  type PairsDialogue,
  withoutFooter,
} from "./input/dialogue.ts";
export { type Charge, YIELDING } from "./judge/blame.ts";
export { type Cause, type Code, type Fault, faultOf } from "./judge/fault.ts";
export type { GameJudgement } from "./judge/game.ts";
export { judgePairs, type PairsJudgement } from "./judge/pairs/game.ts";
export { gaugesIn } from "./judge/pairs/gauges.ts";
export { praisedIn } from "./judge/pairs/praise.ts";
export { Referee } from "./judge/pairs/referee.ts";
export { undrawnIn } from "./judge/pairs/reveal.ts";
export { runFault } from "./judge/rules/runs.ts";
export * from "./judge/standing.ts";
export { memo, memoFor } from "./memo.ts";
export type {
  Crash,
  Ending,
  Experiments,
  Gauge,
  Halt,
  PairsEnding,
  PairsStep,
  PairsTerms,
  Sketch,
} from "./observation.ts";
export { Onlooker } from "./read/dialogue.ts";
export { BoardPattern } from "./read/pairs/board-pattern.ts";
export { withCardsCovered } from "./read/pairs/covering.ts";
export { linesOf, partsOf, readPairsStep } from "./read/pairs/onlooker.ts";
export { cardsIn, MOST_PAIRS_CARDS, sketchesIn } from "./read/pairs/sketches.ts";
export type { FrameEvent } from "./replay/event.ts";
export { replayOf } from "./replay/kept-games.ts";
export { type Listing, listingOf, rowOf } from "./replay/listing.ts";
export type { Frame, Lines, Replay } from "./replay/replay.ts";
export { CAUSES } from "./result/causes.ts";
export * from "./result/finding.ts";
export * from "./result/finding-text.ts";
export { describeHalt } from "./result/messages.ts";
export { blocked, rivalled, suspected, unclear } from "./result/untested.ts";
export * from "./result/verification.ts";
export * from "./rule.ts";
export { type Axes, axesFrom, fillLines, formatPick, variantOf } from "./variant.ts";
export * from "./verify.ts";
