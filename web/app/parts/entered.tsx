// The cards that have been entered so far in a round.

import type { JSX } from "preact";
import type { Answer, Card } from "../core";
import { say } from "../wording";
import { Back, Face, Gaps, spoken, spreadStyle } from "./cards";
import { classes } from "./classes";

/** An entered card, as it lies on the cloth. */
export interface Place {
  /** Its index among the cards in the order in which they were entered. */
  index: number;
  /** What may be seen of it. Without this it is only a back. */
  card?: Card;
  /** Whether it is a hidden card, which lies apart from the row. */
  isHidden?: boolean;
}

/**
 * Where the entered cards lie. A hand that has been played lies as its answer does, so that its
 * cards can be told apart although it is covered. Other cards lie as they were entered.
 */
export function placesOf(given: Card[], isCovered: boolean, answer?: Answer | null): Place[] {
  if (!answer) return given.map((card, index) => ({ index, card: isCovered ? undefined : card }));
  const indexOf = ({ face }: Card): number => given.findIndex((card) => card.face === face);
  const row = answer.shown.map((card, at) => ({
    index: indexOf(card),
    card: isCovered ? answer.seen[at] : card,
  }));
  // Hidden cards that lie face down in the row have their places already.
  if (row.length === given.length) return row;
  const hidden = answer.hidden.map((card) => ({
    index: indexOf(card),
    card: isCovered ? undefined : card,
    isHidden: true,
  }));
  return [...row, ...hidden];
}

/** What a screen reader says for a card's button. Here `position` counts from 1. */
function buttonLabel({ card, isHidden }: Place, position: number): string {
  if (card) return say("picker_change_card", { position, card: spoken(card) });
  return say(isHidden ? "picker_change_hidden_card" : "picker_change_covered_card", { position });
}

interface EnteredCardsProps {
  places: Place[];
  /** How many cards the round needs. */
  wanted: number;
  /** The position of the card that is being changed, from 0. */
  chosen?: number;
  onTap: (position: number) => void;
}

/** The cards so far, each of them a button, followed by gaps for those still to come. */
export function EnteredCards({ places, wanted, chosen, onTap }: EnteredCardsProps): JSX.Element {
  return (
    <ol class="spread entered" aria-label={say("picker_cards_so_far")} style={spreadStyle(wanted)}>
      {places.map((place, at) => (
        <li key={at} class={classes({ apart: place.isHidden })} data-tag={say("card_hidden_tag")}>
          <button
            class="bare"
            aria-label={buttonLabel(place, at + 1)}
            aria-pressed={at === chosen}
            onClick={() => onTap(at)}
          >
            {place.card ? <Face key={place.card.id} card={place.card} /> : <Back />}
          </button>
        </li>
      ))}
      <Gaps count={wanted - places.length} />
    </ol>
  );
}
