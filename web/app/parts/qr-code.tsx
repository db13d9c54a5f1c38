// A link as a QR code, for a second device to open.

import type { JSX } from "preact";
import { encode } from "uqr";
import { say } from "../wording";

/** The blank squares that a scanner needs on each side of the code. */
const MARGIN = 4;
/** The most bytes that any QR code holds. */
const MOST_BYTES = 2953;

/** The code, black on white in any colour scheme. `text` must be ASCII, as an address is. */
export function QrCode({ text }: { text: string }): JSX.Element | null {
  if (text.length > MOST_BYTES) return null;
  const { size, data } = encode(text, { border: MARGIN });
  const squares = data.flatMap((line, y) =>
    line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={say("share_code")}>
      <path d={squares.join("")} />
    </svg>
  );
}
