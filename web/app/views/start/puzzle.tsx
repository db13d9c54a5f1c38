// The puzzle that the trick sets: there seem to be twice as many cards to choose from as there are
// messages to send.

import type { JSX } from "preact";
import type { Card } from "../../core";
import { type Game, linkTo } from "../../model";
import { includesCard, isRed } from "../../parts/cards";
import { classes } from "../../parts/classes";
import { takeFocus } from "../../parts/controls";
import { say } from "../../wording";

/** Every order of some items. */
function ordersOf<T>(items: T[]): T[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** A card's name on a tiny white card. */
function Chip({ card }: { card: Card }): JSX.Element {
  return <span class={classes({ chip: true, red: isRed(card) })}>{card.label}</span>;
}

interface PuzzleProps {
  deck: Card[];
  /** The four cards that the visitor's magician was given. */
  shown: Card[];
  game: Game;
  onAgain: () => void;
}

/** The cards that could be hidden, beside the orders of the visitor's own four. */
export function Puzzle({ deck, shown, game, onAgain }: PuzzleProps): JSX.Element {
  const unseen = deck.filter((card) => !includesCard(shown, card));
  const orders = ordersOf(shown);
  return (
    <div class="stack door puzzle">
      <h2 tabIndex={-1} ref={takeFocus}>
        {say("puzzle_heading")}
      </h2>
      <p>{say("puzzle_only_order")}</p>
      <div class="partners">
        <figure class="cloth">
          <figcaption class="caption">{say("puzzle_cards", { count: unseen.length })}</figcaption>
          <div class="unseen-cards" aria-hidden="true">
            {unseen.map((card) => (
              <Chip key={card.id} card={card} />
            ))}
          </div>
        </figure>
        <figure class="cloth">
          <figcaption class="caption">{say("puzzle_orders", { count: orders.length })}</figcaption>
          <div class="orders" aria-hidden="true">
            {orders.map((order, at) => (
              <span key={at}>
                {order.map((card) => (
                  <Chip key={card.id} card={card} />
                ))}
              </span>
            ))}
          </div>
        </figure>
      </div>
      <p>{say("puzzle_question")}</p>
      <div class="bar">
        <a class="button primary large" href={linkTo("learn", { ...game, trick: {} })}>
          {say("puzzle_learn")}
        </a>
        <button onClick={onAgain}>{say("show_again")}</button>
      </div>
    </div>
  );
}
