// Entering a card that lies face down or turned.

import type { JSX } from "preact";
import type { Card, Lie } from "../core";

export const PLAIN: Lie = { down: false, turned: false };

/** A face that the magician doesn't see. */
const UNSEEN = "XX";

/** A card as it is typed. */
export const typed = (face: string | null, { down, turned }: Lie): string =>
  (face ?? UNSEEN) + (down && face !== null ? ":down" : "") + (turned ? ":turned" : "");

export const laid = (card: Card, lie: Lie): Card => ({
  ...card,
  ...lie,
  id: typed(card.face, lie),
});

interface NextLieProps {
  /** The ways to offer. */
  may: Lie;
  lie: Lie;
  onChange: (lie: Lie) => void;
}

/** How the next card to be tapped lies. */
export function NextLie({ may, lie, onChange }: NextLieProps): JSX.Element | null {
  const ways = (["down", "turned"] as const).filter((way) => may[way]);
  if (ways.length === 0) return null;
  return (
    <>
      <span class="aside">The next card is</span>
      <div class="switch" role="group" aria-label="How the next card lies">
        {ways.map((way) => (
          <button
            key={way}
            aria-pressed={lie[way]}
            onClick={() => onChange({ ...lie, [way]: !lie[way] })}
          >
            {way === "down" ? "Face down" : "Turned"}
          </button>
        ))}
      </div>
    </>
  );
}
