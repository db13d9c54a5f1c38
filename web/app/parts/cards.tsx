// Cards, and the cloth that they lie on.

import type { ComponentChildren, JSX } from "preact";
import { type Card, unpack } from "../core";

let drawings: Record<string, string> = {};
const addresses = new Map<string, string>();

export async function loadFaces(): Promise<void> {
  drawings = await unpack("faces").json();
}

function picture(card: Card): string | undefined {
  const drawing = drawings[card.id.startsWith("JK") ? "2J" : card.id];
  if (drawing !== undefined && !addresses.has(card.id)) {
    addresses.set(card.id, URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" })));
  }
  return addresses.get(card.id);
}

export const isRed = (card: Card): boolean => card.suit === 1 || card.suit === 2;

export function Face({ card }: { card: Card }): JSX.Element {
  const source = picture(card);
  return source ? (
    <img class="card face" src={source} alt={card.name} draggable={false} />
  ) : (
    <span class="card face numbered" style={{ "--digits": Math.min(card.label.length, 7) }}>
      {card.label}
    </span>
  );
}

export const Back = (): JSX.Element => (
  <span class="card back" role="img" aria-label="a card face down" />
);

/** Cards in a line of text. */
export function Inline({ cards }: { cards: Card[] }): JSX.Element {
  return (
    <span class="inline">
      {cards.map((card) => (
        <span
          key={card.id}
          class={isRed(card) ? "red" : undefined}
          role="img"
          aria-label={card.name}
        >
          {card.label}
        </span>
      ))}
    </span>
  );
}

interface SpreadProps {
  label: string;
  cards: Card[];
  /** Empty places after the cards. */
  gaps?: number;
  /** Cards set a little apart, and whether they are face up. */
  hidden?: Card[];
  turned?: boolean;
  /** Makes each card a button. */
  onTap?: (card: Card) => void;
  taken?: Card[];
}

export function Spread({
  label,
  cards,
  gaps = 0,
  hidden = [],
  turned,
  onTap,
  taken = [],
}: SpreadProps): JSX.Element {
  const count = cards.length + gaps + hidden.length;
  return (
    <ol class="spread" aria-label={label} style={{ "--across": Math.min(Math.max(count, 5), 7) }}>
      {cards.map((card) => (
        <li key={card.id}>
          {onTap ? (
            <button
              class="bare"
              aria-pressed={taken.some(({ id }) => id === card.id)}
              onClick={() => onTap(card)}
            >
              <Face card={card} />
            </button>
          ) : (
            <Face card={card} />
          )}
        </li>
      ))}
      {Array.from({ length: gaps }, (_, at) => (
        <li key={`gap${at}`} aria-hidden="true">
          <span class="card gap" />
        </li>
      ))}
      {hidden.map((card, at) => (
        <li key={`hidden${at}`} class={turned ? "apart turned" : "apart"}>
          {turned ? <Face card={card} /> : <Back />}
        </li>
      ))}
    </ol>
  );
}

export function Cloth({
  caption,
  children,
}: {
  caption: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="cloth">
      {children}
      <p class="caption" aria-live="polite">
        {caption}
      </p>
    </div>
  );
}
