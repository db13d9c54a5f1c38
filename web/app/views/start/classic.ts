// The two partners of the trick that a visitor first sees.

import { type Answer, type Card, type Setting, attempt, call, ids } from "../../core";

/** The classic trick by the default rules, whatever rules are saved on this device. */
export const FIRST_LOOK: Setting = { routine: "classic" };
export const HAND_SIZE = 5;
export const SHOWN_COUNT = 4;

/** The default rules play alike in every round. */
const ROUND = 1;

/** What the assistant makes of five cards. */
export function assist(hand: Card[]): Answer {
  return call("enter", FIRST_LOOK, "assistant", ROUND, [], ids(hand)).answer as Answer;
}

/** The card that the magician names from four, or `undefined` if no hand leads to their order. */
export function reveal(shown: Card[]): Card | undefined {
  return attempt("enter", FIRST_LOOK, "magician", ROUND, [], ids(shown)).ok?.answer?.hidden[0];
}
