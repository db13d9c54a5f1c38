// Cards, and the cloth that they lie on.

import type { ComponentChildren, JSX } from "preact";
import { unpack } from "../attachments";
import type { Card, Span } from "../core";

let drawings: Record<string, string> = {};
const addresses = new Map<string, string>();

export async function loadFaces(): Promise<void> {
  drawings = await unpack("faces").json();
}

/** The pack has one drawing of a joker, so each gets its number, on a disc of its own colour. */
function joker(number: string): string | undefined {
  const disc = `<circle cx="72" cy="-120" r="38" fill="${number === "1" ? "#23201b" : "#c0182b"}"/>
    <text x="72" y="-99" text-anchor="middle" fill="#fff" font-family="sans-serif" font-size="60"
      font-weight="bold">${number}</text>`;
  return drawings["2J"]?.replace(/<\/svg>\s*$/, `${disc}</svg>`);
}

function picture(face: string): string | undefined {
  const drawing = face.startsWith("JK") ? joker(face.slice(2)) : drawings[face];
  if (drawing !== undefined && !addresses.has(face)) {
    addresses.set(face, URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" })));
  }
  return addresses.get(face);
}

export const isRed = (card: Card): boolean => card.suit === 1 || card.suit === 2;

/** How a card lies, unless that is face up and straight. */
const lie = ({ down, turned }: Card): string[] => [
  ...(down ? ["face down"] : []),
  ...(turned ? ["turned"] : []),
];

export const spoken = (card: Card): string => [card.name, ...lie(card)].join(", ");

/** A card as it lies. One that is face down is labelled, if the reader may know it. */
export function Face({ card }: { card: Card }): JSX.Element {
  const classes = card.turned ? "card sideways" : "card";
  if (card.down || card.face === null) {
    return (
      <span class={`${classes} back`} role="img" aria-label={spoken(card)}>
        {card.face !== null && <b class={isRed(card) ? "red" : undefined}>{card.label}</b>}
      </span>
    );
  }
  const source = picture(card.face);
  return source ? (
    <img class={`${classes} face`} src={source} alt={spoken(card)} draggable={false} />
  ) : (
    <span class={`${classes} face numbered`} style={{ "--digits": Math.min(card.label.length, 7) }}>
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
      {cards.map((card, at) => (
        <span key={at} class={isRed(card) ? "red" : undefined} role="img" aria-label={spoken(card)}>
          {card.label}
          {lie(card).length > 0 && <small> ({lie(card).join(", ")})</small>}
        </span>
      ))}
    </span>
  );
}

/** The library's words, with the cards among them. */
export function Words({ words }: { words: Span[] }): JSX.Element {
  return (
    <>
      {words.map((span, at) =>
        typeof span === "string" ? span : <Inline key={at} cards={[span]} />,
      )}
    </>
  );
}

/** The style that sizes a spread of so many cards. */
export const across = (count: number): Record<string, number> => ({
  "--across": count > 8 ? 7 : Math.max(count, 5),
});

export function Gaps({ count }: { count: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: count }, (_, at) => (
        <li key={at} aria-hidden="true">
          <span class="card gap" />
        </li>
      ))}
    </>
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
    <ol class="spread" aria-label={label} style={across(count)}>
      {cards.map((card, at) => (
        <li key={card.face ?? `unknown ${at}`}>
          {onTap ? (
            <button
              class="bare"
              aria-pressed={taken.some(({ face }) => face === card.face)}
              onClick={() => onTap(card)}
            >
              <Face card={card} />
            </button>
          ) : (
            <Face card={card} />
          )}
        </li>
      ))}
      <Gaps count={gaps} />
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
  children?: ComponentChildren;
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
