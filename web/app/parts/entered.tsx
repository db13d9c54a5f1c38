// The cards of a round so far. Each is a button, which chooses it to be changed.

import type { JSX } from "preact";
import type { Card } from "../core";
import { Back, Face, Gaps, across, spoken } from "./cards";

interface EnteredProps {
  cards: Card[];
  wanted: number;
  /** Shows only backs. */
  isCovered: boolean;
  /** The place of the card that is being changed. */
  chosen?: number;
  onChoose: (place?: number) => void;
}

export function Entered({ cards, wanted, isCovered, chosen, onChoose }: EnteredProps): JSX.Element {
  return (
    <ol class="spread entered" aria-label="Cards so far" style={across(wanted)}>
      {cards.map((card, at) => (
        <li key={at}>
          <button
            class="bare"
            aria-label={`Change card ${at + 1}${isCovered ? "" : `, ${spoken(card)}`}`}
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
