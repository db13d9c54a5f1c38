// A deck to print and cut out.

import type { JSX } from "preact";
import type { Card } from "../../core";
import { Face, isNumbered } from "../../parts/cards";

const CARDS_PER_PAGE = 16;

/** A card's number, large in the middle and small in two corners. */
function NumberedFace({ card }: { card: Card }): JSX.Element {
  return (
    <>
      <small>{card.label}</small>
      <b>{card.label}</b>
      <small>{card.label}</small>
    </>
  );
}

/** Every card of a deck, on pages to cut up. */
export function CutOutDeck({ cards }: { cards: Card[] }): JSX.Element {
  const CardFace = isNumbered(cards[0]) ? NumberedFace : Face;
  const pages: Card[][] = [];
  for (let first = 0; first < cards.length; first += CARDS_PER_PAGE) {
    pages.push(cards.slice(first, first + CARDS_PER_PAGE));
  }
  return (
    <>
      {pages.map((page, at) => (
        <div key={at} class="paper cutout">
          {page.map((card) => (
            <div key={card.id}>
              <CardFace card={card} />
            </div>
          ))}
        </div>
      ))}
    </>
  );
}
