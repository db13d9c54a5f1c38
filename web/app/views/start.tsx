// The view Start, where a visitor sees the trick for the first time. It always plays the classic
// trick by the default rules, so that a second device agrees with it.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Card, call } from "../core";
import type { ViewProps } from "../model";
import { Back, Face } from "../parts/cards";
import { say } from "../wording";
import { FIRST_LOOK } from "./start/classic";
import { Puzzle } from "./start/puzzle";
import { Show } from "./start/show";

/** The cards of the picture on the first screen. */
const FANNED = ["JC", "8D", "QH", "AS"];

/** The invitation, then the trick, and then the puzzle that it sets. */
export function Start({ game }: ViewProps): JSX.Element {
  const [hasBegun, setBegun] = useState(false);
  // The cards that were shown, once the visitor has asked how it is done.
  const [puzzling, setPuzzling] = useState<Card[]>();
  const [{ cards: deck }] = useState(() => call("describe", FIRST_LOOK));
  useLayoutEffect(() => scrollTo(0, 0), [hasBegun, puzzling]);

  if (puzzling) {
    return (
      <Puzzle deck={deck} shown={puzzling} game={game} onAgain={() => setPuzzling(undefined)} />
    );
  }
  if (hasBegun) return <Show deck={deck} onPuzzled={setPuzzling} />;
  const fanned = FANNED.flatMap((face) => deck.filter((card) => card.face === face));
  return (
    <div class="stack door">
      <div class="cloth fan" aria-hidden="true">
        {fanned.map((card) => (
          <Face key={card.id} card={card} />
        ))}
        <Back />
      </div>
      <h2>{say("start_heading")}</h2>
      <p>{say("start_promise")}</p>
      <div class="bar">
        <button class="primary large" onClick={() => setBegun(true)}>
          {say("start_begin")}
        </button>
      </div>
    </div>
  );
}
