import { plural, t } from "@lingui/core/macro";
import { formatTime, type Player, type Table } from "@pelman/core";
import { isTimed } from "@pelman/strategy";
import { isolate } from "../language/direction.ts";

/** The most characters of a name that the page takes or shows. */
export const NAME_LENGTH = 24;

/** A player's name, cut short if a file or a link gave a long one. */
export function playerName({ name }: Player): string {
  const start = [...name.slice(0, 2 * NAME_LENGTH)].slice(0, NAME_LENGTH).join("");
  return start === name ? name : `${start}…`;
}

/** How a finished game ended, in a few words. */
export function verdictOf({ view, transcript }: Table): string {
  const [first = 0, second] = view.scores;
  if (second === undefined) return t`Board cleared`;
  if (first === second) return t`A draw`;
  const player = isolate(playerName(transcript.setup.players[first > second ? 0 : 1] as Player));
  return t`${player} wins`;
}

/** A finished game's rounds and, if it had a clock, its time; or its two scores. */
export function scoreOf({ view, elapsed, transcript }: Table): string {
  const [higher = 0, lower] = view.scores.toSorted((a, b) => b - a);
  if (lower !== undefined) return t({ message: `${higher} to ${lower}`, comment: "Two scores" });
  const { rounds } = view;
  const time = formatTime(elapsed);
  return isTimed(transcript)
    ? t`${plural(rounds, { one: "# round", other: "# rounds" })} in ${time}`
    : plural(rounds, { one: "# round", other: "# rounds" });
}
