// Entering a card that lies face down or turned.

import type { JSX } from "preact";
import type { Card } from "../core";
import { say, sayRich } from "../wording";
import { SentenceWithControl } from "./controls";

/** How a card lies. The same shape says which ways a routine allows. */
export type Orientation = Pick<Card, "down" | "turned">;

/** Face up and straight. */
export const PLAIN: Orientation = { down: false, turned: false };

/** What is typed for a face that the magician doesn't see. */
export const UNSEEN_FACE = "XX";

const LABELS = { down: "orientation_down", turned: "orientation_turned" } as const;

/** Whether a routine's cards may lie any way but plain. */
export function allowsOrientations(allowed: Orientation): boolean {
  return allowed.down || allowed.turned;
}

/** A card as it is typed, such as "9D:turned". A face of `null` is one that isn't seen. */
export function typedCard(face: string | null, { down, turned }: Orientation): string {
  let text = face ?? UNSEEN_FACE;
  // An unseen card is face down already.
  if (down && face !== null) text += ":down";
  if (turned) text += ":turned";
  return text;
}

/** The same card lying another way. Its `id` changes too, since that says how it lies. */
export function withOrientation(card: Card, orientation: Orientation): Card {
  return { ...card, ...orientation, id: typedCard(card.face, orientation) };
}

interface NextOrientationProps {
  /** The ways to offer. */
  allowed: Orientation;
  value: Orientation;
  onChange: (value: Orientation) => void;
}

/** Toggles that say how the next card to be tapped lies. */
export function NextOrientation(props: NextOrientationProps): JSX.Element | null {
  const { allowed, value, onChange } = props;
  const ways = (["down", "turned"] as const).filter((way) => allowed[way]);
  if (ways.length === 0) return null;
  const orientations = (
    <div class="switch" role="group" aria-label={say("orientation_label")}>
      {ways.map((way) => (
        <button
          key={way}
          aria-pressed={value[way]}
          onClick={() => onChange({ ...value, [way]: !value[way] })}
        >
          {say(LABELS[way])}
        </button>
      ))}
    </div>
  );
  return <SentenceWithControl parts={sayRich("orientation_next_card", { orientations })} />;
}
