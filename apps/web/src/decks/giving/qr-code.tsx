import { t } from "@lingui/core/macro";
import type { JSX } from "solid-js";
import { encode } from "uqr";

/** 137 squares a side. Past that, a projector has too few pixels for each, and a camera too. */
const DENSEST_VERSION = 30;

/** The white margin that scanners need, in squares. */
const QUIET_ZONE = 4;

/** A QR code's rows. A square is dark if it is true. */
export type Squares = readonly (readonly boolean[])[];

/** The QR code of an address, unless it would be too dense to scan. */
export function squaresOf(address: string): Squares | undefined {
  try {
    // A screen is neither torn nor stained, so larger squares help more than redundancy.
    return encode(address, { ecc: "L", maxVersion: DENSEST_VERSION, border: QUIET_ZONE }).data;
  } catch {
    return undefined;
  }
}

/** A QR code, black on white in either theme. */
export function QrCode(props: { squares: Squares }): JSX.Element {
  const path = (): string =>
    props.squares
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={t`QR code of the link`}
      viewBox={`0 0 ${props.squares.length} ${props.squares.length}`}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path()} fill="#000" />
    </svg>
  );
}
