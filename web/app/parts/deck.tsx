// The whole deck, to tap.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Card, ids } from "../core";
import { isRed } from "./cards";

/** The button nearest to one in an arrow key's direction. */
function neighbour(
  buttons: HTMLElement[],
  from: HTMLElement,
  key: string,
): HTMLElement | undefined {
  const at = buttons.indexOf(from);
  if (key === "ArrowLeft" || key === "ArrowRight")
    return buttons[at + (key === "ArrowLeft" ? -1 : 1)];
  const onward =
    key === "ArrowDown"
      ? buttons.slice(at + 1)
      : key === "ArrowUp"
        ? buttons.slice(0, at).reverse()
        : [];
  return onward.find((button) => button.offsetLeft === from.offsetLeft);
}

/** A longer suit takes two lines of a narrow screen. */
const MOST_ON_A_PHONE = 8;

/** How long the message about a repeated tap stays. */
const NOTICE_MILLIS = 4000;

/** One tab stop; the arrow keys move within it. */
export function Deck({
  cards,
  taken = [],
  isCovered = false,
  onPick,
}: {
  cards: Card[];
  taken?: Card[];
  /** Doesn't mark the taken cards. */
  isCovered?: boolean;
  onPick: (card: Card) => void;
}): JSX.Element | null {
  const [focused, setFocused] = useState(0);
  const [repeats, setRepeats] = useState(0);
  useLayoutEffect(() => setRepeats(0), [ids(taken)]);
  useLayoutEffect(() => {
    if (repeats === 0) return;
    const timer = setTimeout(() => setRepeats(0), NOTICE_MILLIS);
    return () => clearTimeout(timer);
  }, [repeats]);
  const move = (event: KeyboardEvent): void => {
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const next = neighbour(buttons, event.target as HTMLElement, event.key);
    if (next) event.preventDefault();
    next?.focus();
  };
  if (cards.length === 0) return null;
  const run = cards.filter(({ suit }) => suit === cards[0]?.suit).length;
  return (
    <>
      <div
        class={cards[0]?.suit === null ? "deck numbers" : "deck"}
        style={{ "--run": run, "--narrow-run": run > MOST_ON_A_PHONE ? Math.ceil(run / 2) : run }}
        role="group"
        aria-label="The deck"
        onKeyDown={move}
      >
        {cards.map((card, at) => {
          const isTaken = taken.some(({ face }) => face === card.face);
          return (
            <button
              key={card.id}
              class={`${isRed(card) ? "red" : ""} ${card.rank === 0 ? "ace" : ""}`}
              aria-disabled={isTaken && !isCovered}
              tabIndex={at === Math.min(focused, cards.length - 1) ? 0 : -1}
              onFocus={() => setFocused(at)}
              onClick={() => (isTaken ? setRepeats(repeats + 1) : onPick(card))}
            >
              <span role="img" aria-label={card.name}>
                {card.label}
              </span>
            </button>
          );
        })}
      </div>
      <p class="repeated" aria-live="polite">
        {repeats > 0 && <span key={repeats}>That card is already on the table.</span>}
      </p>
    </>
  );
}
