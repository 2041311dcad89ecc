import { plural, t } from "@lingui/core/macro";
import { cellAt, type Player, type RecordedPick, type Table } from "@pelman/core";
import type { Faces } from "../board/faces.tsx";
import { playerName, scoreOf, verdictOf } from "../games/scores.ts";
import { isolate } from "../language/direction.ts";
import { language } from "../language/i18n.ts";
import type { Play } from "./play.ts";

/** What has just happened, and who is next. It names a card only while it is up. */
export function narrate(play: Play, cardName: Faces["nameAt"]): string {
  const { table, refusal } = play;
  if (table.view.won) {
    const [verdict, score] = [verdictOf(table), scoreOf(table)];
    return t`${verdict}. ${score}.`;
  }
  if (play.phase === "preview") return t`Watch the cards, or pick one to begin.`;
  const refused = refusal && (refusal === "face-up" ? t`Already up.` : t`Not your turn.`);
  const sentences = [refused, lastPick(table, cardName), nextPlayer(table)];
  return sentences.filter(Boolean).join(" ") || t`Pick any card.`;
}

function lastPick({ transcript, showing }: Table, cardName: Faces["nameAt"]): string | undefined {
  const { setup, picks } = transcript;
  const last = picks.at(-1);
  if (!last) return undefined;
  if (last.outcome === "miss" && !showing) return t`Covered again.`;

  // A deck's group has several faces, and hearing them together is the lesson.
  const named = last.outcome === "found" && setup.deck ? picks.slice(-setup.groupSize) : [last];
  const nameOf = (pick: RecordedPick): string =>
    isolate(cardName(cellAt(setup, pick), pick.symbol));
  const name = new Intl.ListFormat(language()).format(new Set(named.map(nameOf)));
  // Someone who cannot see the board has to hear which card the other player turned.
  const { row, col, remaining = 0 } = last;
  const card = setup.players.length > 1 ? t`${name} at row ${row}, column ${col}` : name;
  switch (last.outcome) {
    case "open":
      return setup.deck
        ? t`Turned ${card}. ${plural(remaining, { one: "# card goes with it", other: "# cards go with it" })}.`
        : t`Turned ${card}. ${plural(remaining, { one: "# copy remains", other: "# copies remain" })}.`;
    case "found":
      return t`Found ${card}.`;
    case "miss":
      return t`No match: ${card}.`;
  }
}

function nextPlayer({ view, transcript }: Table): string | undefined {
  const { players } = transcript.setup;
  if (players.length < 2 || view.round) return undefined;
  const player = isolate(playerName(players[view.turn] as Player));
  return t`${player} to pick.`;
}
