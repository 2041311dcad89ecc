import { type Cell, printable, quote } from "@pelman/core";

/** What a frame's pick did, to be put in any language. `typed` is the pick as it was written. */
export type FrameEvent =
  | { readonly kind: "dealt" }
  | ({ readonly typed: string } & (
      | { readonly kind: "nonsense" | "off-board" | "face-up" }
      | { readonly kind: "open"; readonly symbol: string; readonly remaining: number }
      | { readonly kind: "found" | "won"; readonly symbol: string }
      /** The round began with the card at `first`. */
      | {
          readonly kind: "miss";
          readonly symbol: string;
          readonly sought: string;
          readonly first: Cell;
        }
      /** These are of a log of pairs. `faces` is empty unless the program showed them all. */
      | { readonly kind: "no-card" | "found-before" | "same-card" | "void" }
      | {
          readonly kind: "first" | "pair" | "last-pair" | "no-pair";
          readonly faces: readonly string[];
        }
    ));

/** An event as a short sentence. */
export function captionOf(event: FrameEvent): string {
  if (event.kind === "dealt") return "The cards are dealt.";
  const pick = printable(event.typed);
  const faces = "faces" in event ? event.faces : [];
  const cards = faces.length > 0 ? `${pick} is ${faces.join(" and ")}` : pick;
  switch (event.kind) {
    case "nonsense":
      return `${quote(event.typed)} is not a position.`;
    case "off-board":
      return `${pick} is off the board.`;
    case "face-up":
      return `${pick} is already up.`;
    case "open":
      return `${pick} is ${event.symbol}: ${event.remaining} more to find.`;
    case "miss":
      return `${pick} is ${event.symbol}, not ${event.sought}: a miss.`;
    case "found":
      return `${pick} is ${event.symbol}: all found.`;
    case "won":
      return `${pick} is ${event.symbol}: all found, and the game is won.`;
    case "no-card":
      return `${quote(event.typed)} names no card.`;
    case "found-before":
      return `${pick}: already found.`;
    case "same-card":
      return `${pick}: the same card again.`;
    case "void":
      return `${pick}: the turn does not count.`;
    case "first":
      return `${cards}: the first card.`;
    case "pair":
      return `${cards}: a pair.`;
    case "last-pair":
      return `${cards}: a pair, and the game is won.`;
    case "no-pair":
      return `${cards}: a miss.`;
  }
}
