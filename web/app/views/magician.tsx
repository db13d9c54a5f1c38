// The magician alone, for a visitor who suspects that Start's magician peeks. It opens in a second
// tab or on a second device, and is told nothing but four cards.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Card, call } from "../core";
import { Cloth, Spread } from "../parts/cards";
import { Onward } from "../parts/controls";
import { Deck } from "../parts/deck";
import { say } from "../wording";
import { FIRST_LOOK, SHOWN_COUNT, reveal } from "./start/classic";

/** Takes four cards in order, and names the fifth. */
export function MagicianAlone(): JSX.Element {
  const [{ cards: deck }] = useState(() => call("describe", FIRST_LOOK));
  const [given, setGiven] = useState<Card[]>([]);
  const missing = SHOWN_COUNT - given.length;
  const named = missing === 0 ? reveal(given) : undefined;

  function caption(): string {
    if (given.length === 0) return say("alone_ask");
    if (missing > 0) return say("show_pick_more", { missing });
    return named ? say("show_named", { card: named.mention }) : say("alone_stumped");
  }

  return (
    <div class="stack show">
      <Cloth caption={caption()}>
        <h2>{say("show_magician")}</h2>
        <Spread
          label={say("picker_cards_so_far")}
          cards={given}
          gaps={missing}
          hidden={named ? [named] : []}
          isRevealed
          onTap={(card) => setGiven(given.filter((other) => other !== card))}
        />
      </Cloth>
      {missing > 0 ? (
        <Deck cards={deck} taken={given} onPick={(card) => setGiven([...given, card])} />
      ) : (
        <div class="bar">
          <Onward onClick={() => setGiven([])}>{say("alone_again")}</Onward>
        </div>
      )}
    </div>
  );
}
