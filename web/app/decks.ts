// The decks that the page offers to teach. How each is played is the library's business.

import type { Setting } from "./core";

interface Taught {
  /** The value of `method` in a link. */
  name: string;
  label: string;
  setting: Setting;
  /** The hand that Learn opens with. */
  example: string;
}

const STANDARD: Taught = { name: "52", label: "52 cards", setting: {}, example: "JC 8D 6H AD 2C" };

/** Numbered from 0, as the mental method wants. */
export const LARGEST: Taught = {
  name: "124",
  label: "124 cards",
  setting: { deck: "124", from: "0" },
  example: "17 38 62 116 120",
};

const DECKS = [STANDARD, LARGEST];

export const DECK_OPTIONS = DECKS.map(({ name, label }): [string, string] => [name, label]);

export const deckOf = (name?: string): Taught =>
  DECKS.find((deck) => deck.name === name) ?? STANDARD;
