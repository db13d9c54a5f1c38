// Cards, and the cloth that they lie on.
//
// A `Card` comes from web/src/cards.rs. Its `face` is its short name, such as "9D", or `null` if
// the reader isn't to know it. Its `label` is the name to draw, such as "9♦", and its `name` is in
// words.

import type { ComponentChildren, JSX } from "preact";
import type { Card, Span } from "../core";
import { say } from "../wording";
import { classes } from "./classes";
import { imageUrl } from "./faces";

/** The library's numbers for the red suits. */
const DIAMONDS = 1;
const HEARTS = 2;

/** A numbered card's type shrinks to fit its digits, but no further than for this many. */
const MOST_DIGITS_TO_FIT = 7;

/** A spread of up to this many cards has one line. */
const MOST_IN_ONE_LINE = 8;
/** A longer spread has lines of this many. */
const CARDS_PER_WRAPPED_LINE = 7;
/** A shorter spread's cards are drawn no larger than this many would be. */
const FEWEST_ACROSS = 5;

export function isRed(card: Card): boolean {
  return card.suit === DIAMONDS || card.suit === HEARTS;
}

/**
 * Whether a card has no suit. That is so of a numbered deck's cards, so callers ask it of a deck's
 * first card to tell the kind of deck. It is also so of a joker, and of a card whose face is
 * unknown.
 */
export function isNumbered(card?: Card): boolean {
  return card?.suit === null;
}

/** Whether a card is among these, however it lies. */
export function includesCard(cards: Card[], card: Card): boolean {
  return cards.some(({ face }) => face === card.face);
}

/** How a card lies, as the name of a variant in the catalogue's messages. */
function orientationOf({ down, turned }: Card): "plain" | "down" | "turned" | "down_turned" {
  if (down && turned) return "down_turned";
  if (down) return "down";
  if (turned) return "turned";
  return "plain";
}

/** What a screen reader says for a card: its name, and how it lies. */
export function spoken(card: Card): string {
  return say("card_spoken", { name: card.name, orientation: orientationOf(card) });
}

/** A card as it lies. One that is face down is labelled, if the reader may know it. */
export function Face({ card }: { card: Card }): JSX.Element {
  const shape = card.turned ? "card sideways" : "card";
  if (card.down || card.face === null) {
    return (
      <span class={`${shape} back`} role="img" aria-label={spoken(card)}>
        {card.face !== null && <b class={classes({ red: isRed(card) })}>{card.label}</b>}
      </span>
    );
  }
  const url = imageUrl(card.face, card.label);
  if (url) return <img class={`${shape} face`} src={url} alt={spoken(card)} draggable={false} />;
  const digits = Math.min(card.label.length, MOST_DIGITS_TO_FIT);
  return (
    <span class={`${shape} face numbered`} style={{ "--digits": digits }}>
      {card.label}
    </span>
  );
}

/** The back of a card, which says nothing about its face. */
export function Back(): JSX.Element {
  return <span class="card back" role="img" aria-label={say("card_back")} />;
}

/** A card's label, with a note of how it lies unless that is face up and straight. */
function InlineCard({ card }: { card: Card }): JSX.Element {
  const orientation = orientationOf(card);
  return (
    <span class={classes({ red: isRed(card) })} role="img" aria-label={spoken(card)}>
      {card.label}
      {orientation !== "plain" && <small> {say("card_orientation_note", { orientation })}</small>}
    </span>
  );
}

/** Cards in a line of text. */
export function Inline({ cards }: { cards: Card[] }): JSX.Element {
  return (
    <span class="inline">
      {/* The spaces are real ones, so that the cards can be copied as text. */}
      {cards.flatMap((card, at) => [at > 0 && " ", <InlineCard key={at} card={card} />])}
    </span>
  );
}

/** A sentence from the library, which is a list of pieces of text and cards. */
export function Words({ words }: { words: Span[] }): JSX.Element {
  return (
    <>
      {words.map((span, at) =>
        typeof span === "string" ? span : <Inline key={at} cards={[span]} />,
      )}
    </>
  );
}

/** The style that sizes the cards of a spread, by how many share a line. */
export function spreadStyle(count: number): Record<string, number> {
  if (count > MOST_IN_ONE_LINE) return { "--across": CARDS_PER_WRAPPED_LINE };
  return { "--across": Math.max(count, FEWEST_ACROSS) };
}

/** Empty places in a spread. */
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
  /** How many empty places follow the cards. */
  gaps?: number;
  /** Cards that are set a little apart, face down. */
  hidden?: Card[];
  /** Shows the hidden cards face up. */
  isRevealed?: boolean;
  /** Makes each card a button. */
  onTap?: (card: Card) => void;
  /** The cards whose buttons are pressed. */
  taken?: Card[];
  /** Words to put under each card. */
  tags?: string[];
}

/** A row whose face-down cards are turned over, from the left, to show these faces. */
export function turnedOver(row: Card[], faces: Card[]): Card[] {
  const remaining = [...faces];
  return row.map((card) => (card.down ? (remaining.shift() ?? card) : card));
}

/** Cards laid side by side on the cloth. */
export function Spread(props: SpreadProps): JSX.Element {
  const { label, cards, gaps = 0, hidden = [], isRevealed, onTap, taken = [], tags } = props;
  const count = cards.length + gaps + hidden.length;
  return (
    <ol
      class={classes({ spread: true, tagged: tags !== undefined })}
      aria-label={label}
      style={spreadStyle(count)}
    >
      {cards.map((card, at) => (
        <li key={card.face ?? `unknown ${at}`}>
          {onTap ? (
            <button
              class="bare"
              aria-pressed={includesCard(taken, card)}
              onClick={() => onTap(card)}
            >
              <Face card={card} />
            </button>
          ) : (
            <Face card={card} />
          )}
          {tags && <span class="tag">{tags[at]}</span>}
        </li>
      ))}
      <Gaps count={gaps} />
      {hidden.map((card, at) => (
        <li
          key={`hidden${at}`}
          class={classes({ apart: true, turned: isRevealed })}
          data-tag={say("card_hidden_tag")}
        >
          {isRevealed ? <Face card={card} /> : <Back />}
        </li>
      ))}
    </ol>
  );
}

interface ClothProps {
  caption: ComponentChildren;
  children?: ComponentChildren;
}

/** The green table, with a caption that a screen reader announces whenever it changes. */
export function Cloth({ caption, children }: ClothProps): JSX.Element {
  return (
    <div class="cloth">
      {children}
      <p class="caption" aria-live="polite">
        {caption}
      </p>
    </div>
  );
}
