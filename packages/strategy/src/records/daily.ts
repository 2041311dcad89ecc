import { checkSetup, type Setup, unwrap } from "@pelman/core";
import { boardKeyOf } from "./keys.ts";

const PREFIX = "daily-";

/** The board of a day in the player's own time zone. */
export function dailyBoard(day: Date, preview: boolean): Setup {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return boardOfDay(parts.map((part) => String(part).padStart(2, "0")).join("-"), preview);
}

/** The day, as `2027-01-31`, whose daily board this is, if it is one. */
export function dayOf(setup: Setup): string | undefined {
  if (!/^daily-\d{4}-\d\d-\d\d$/.test(setup.seed) || setup.deck) return undefined;
  const day = setup.seed.slice(PREFIX.length);
  const daily = boardOfDay(day, false);
  const same =
    boardKeyOf(setup) === boardKeyOf(daily) &&
    setup.rows === daily.rows &&
    setup.symbols.join(" ") === daily.symbols.join(" ");
  return same ? day : undefined;
}

/** One size for everyone, so it has to fit the narrowest phone. */
function boardOfDay(day: string, preview: boolean): Setup {
  return unwrap(checkSetup({ deal: "pairs", rows: 6, cols: 6, seed: PREFIX + day, preview }));
}
