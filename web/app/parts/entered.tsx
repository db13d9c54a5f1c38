// The cards that have been entered so far in a round.

import type { JSX } from "preact";
import type { Card } from "../core";
import { say } from "../wording";
import { Back, Face, Gaps, spoken, spreadStyle } from "./cards";

interface EnteredCardsProps {
  cards: Card[];
  /** How many cards the round needs. */
  wanted: number;
  /** Shows only backs. */
  isCovered: boolean;
  /** The position of the card that is being changed, from 0. */
  chosen?: number;
  onChoose: (position?: number) => void;
}

/**
 * The cards so far, followed by gaps for those still to come. Each card is a button that chooses it
 * to be changed, and a second tap cancels that choice.
 */
export function EnteredCards(props: EnteredCardsProps): JSX.Element {
  const { cards, wanted, isCovered, chosen, onChoose } = props;

  /** What a screen reader says for a card's button. Here `position` counts from 1. */
  function buttonLabel(card: Card, position: number): string {
    if (isCovered) return say("picker_change_covered_card", { position });
    return say("picker_change_card", { position, card: spoken(card) });
  }

  return (
    <ol class="spread entered" aria-label={say("picker_cards_so_far")} style={spreadStyle(wanted)}>
      {cards.map((card, at) => (
        <li key={at}>
          <button
            class="bare"
            aria-label={buttonLabel(card, at + 1)}
            aria-pressed={at === chosen}
            onClick={() => onChoose(at === chosen ? undefined : at)}
          >
            {isCovered ? <Back /> : <Face key={card.id} card={card} />}
          </button>
        </li>
      ))}
      <Gaps count={wanted - cards.length} />
    </ol>
  );
}
