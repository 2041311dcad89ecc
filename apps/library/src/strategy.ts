export {
  BOTS,
  type BotName,
  explainPick,
  type Label,
  type NextBotPick,
  type Par,
  parFor,
  type Review,
  type ReviewedPick,
  reviewGame,
  seatBots,
  summarise,
} from "@pelman/strategy";
