// The whole deck, as a grid of buttons to tap.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Card, ids } from "../core";
import { say } from "../wording";
import { includesCard, isNumbered, isRed } from "./cards";
import { classes } from "./classes";

/** A suit with more cards than this takes two lines of a narrow screen. */
const MOST_ACROSS_A_PHONE = 8;

/** The library's number for an ace's rank. Each ace starts a line of the grid. */
const ACE = 0;

/** How long the notice about a repeated card stays. */
const NOTICE_MILLIS = 4000;

/** The button nearest to `from` in an arrow key's direction. */
function neighbour(
  buttons: HTMLElement[],
  from: HTMLElement,
  key: string,
): HTMLElement | undefined {
  const at = buttons.indexOf(from);
  const isInSameColumn = (button: HTMLElement): boolean => button.offsetLeft === from.offsetLeft;
  switch (key) {
    case "ArrowLeft":
      return buttons[at - 1];
    case "ArrowRight":
      return buttons[at + 1];
    case "ArrowUp":
      return buttons.slice(0, at).findLast(isInSameColumn);
    case "ArrowDown":
      return buttons.slice(at + 1).find(isInSameColumn);
    default:
      return undefined;
  }
}

/** Moves the focus among the deck's buttons, if the key is an arrow that leads to one. */
function followArrowKey(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const next = neighbour(buttons, event.target as HTMLElement, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** The style that gives each suit a line of its own, or two on a narrow screen. */
function gridStyle(cards: Card[]): Record<string, number> {
  const suitLength = cards.filter(({ suit }) => suit === cards[0]?.suit).length;
  const narrowLength = suitLength > MOST_ACROSS_A_PHONE ? Math.ceil(suitLength / 2) : suitLength;
  return { "--run": suitLength, "--narrow-run": narrowLength };
}

interface DeckProps {
  /** Empty if the deck is too large to tap. */
  cards: Card[];
  /** The cards that are on the table already, and can't be picked again. */
  taken?: Card[];
  /** Doesn't mark the taken cards, since the audience may be watching. */
  isCovered?: boolean;
  onPick: (card: Card) => void;
}

/**
 * A button for each card, and a notice when a taken card is tapped. The deck is one tab stop, and
 * the arrow keys move within it.
 */
export function Deck(props: DeckProps): JSX.Element | null {
  const { cards, taken = [], isCovered = false, onPick } = props;
  const [focused, setFocused] = useState(0);
  // Each tap on a taken card restarts the notice's timer, and has a screen reader say it again.
  const [repeatedTaps, setRepeatedTaps] = useState(0);
  useLayoutEffect(() => setRepeatedTaps(0), [ids(taken)]);
  useLayoutEffect(() => {
    if (repeatedTaps === 0) return;
    const timer = setTimeout(() => setRepeatedTaps(0), NOTICE_MILLIS);
    return () => clearTimeout(timer);
  }, [repeatedTaps]);

  function tap(card: Card): void {
    if (includesCard(taken, card)) setRepeatedTaps(repeatedTaps + 1);
    else onPick(card);
  }

  if (cards.length === 0) return null;
  // The deck may have shrunk since the focus was last in it.
  const tabStop = Math.min(focused, cards.length - 1);
  return (
    <>
      <div
        class={classes({ deck: true, numbers: isNumbered(cards[0]) })}
        style={gridStyle(cards)}
        role="group"
        aria-label={say("deck_label")}
        onKeyDown={followArrowKey}
      >
        {cards.map((card, at) => (
          <button
            key={card.id}
            class={classes({ red: isRed(card), ace: card.rank === ACE })}
            aria-disabled={!isCovered && includesCard(taken, card)}
            tabIndex={at === tabStop ? 0 : -1}
            onFocus={() => setFocused(at)}
            onClick={() => tap(card)}
          >
            <span role="img" aria-label={card.name}>
              {card.label}
            </span>
          </button>
        ))}
      </div>
      <p class="repeated" aria-live="polite">
        {repeatedTaps > 0 && <span key={repeatedTaps}>{say("deck_card_taken")}</span>}
      </p>
    </>
  );
}
