import { plural, t } from "@lingui/core/macro";
import { printable } from "@pelman/core";
import type { Frame } from "@pelman/verifier";
import { leftToRight } from "../../language/direction.ts";
import { listed, quoted } from "../../language/format.ts";
import type { CardName } from "../../review/commentary.ts";

/** What a frame's pick did, in the player's language. */
export function describeFrame({ event, picked = -1 }: Frame, nameOf: CardName): string {
  if (event.kind === "dealt") return t`The cards are dealt.`;
  const pick = leftToRight(printable(event.typed));
  const typed = quoted(event.typed);
  const card = "symbol" in event ? nameOf({ cell: picked, symbol: event.symbol }) : "";
  const faces = "faces" in event ? listed(event.faces) : "";
  const shown = faces
    ? t({ message: `${pick} is ${faces}`, comment: "A pick, and the card or cards that it showed" })
    : pick;
  switch (event.kind) {
    case "nonsense":
    case "no-card":
      return t`${typed} names no card.`;
    case "off-board":
      return t`${pick} is off the board.`;
    case "face-up":
    case "same-card":
      return t`${pick} is already up.`;
    case "found-before":
      return t`${pick} is already found.`;
    case "void":
      return t`${pick}: the turn does not count.`;
    case "open": {
      const { remaining } = event;
      return t`${pick} is ${card}: ${plural(remaining, { one: "# more to find", other: "# more to find" })}.`;
    }
    case "miss": {
      const sought = nameOf({ cell: event.first, symbol: event.sought });
      return t`${pick} is ${card}, which does not match ${sought}: a miss.`;
    }
    case "found":
      return t`${pick} is ${card}: all found.`;
    case "won":
      return t`${pick} is ${card}: all found, and the game is won.`;
    case "first":
      return t`${shown}: the first card.`;
    case "pair":
      return t`${shown}: a pair.`;
    case "last-pair":
      return t`${shown}: a pair, and the game is won.`;
    case "no-pair":
      return t`${shown}: a miss.`;
  }
}
