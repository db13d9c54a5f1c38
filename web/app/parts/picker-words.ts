// What the picker says: its example of what to type, and why it refuses a card.

import { type Card, type Fault, type Role, type Setting, type Trick, call } from "../core";
import { currentLanguage, say } from "../wording";
import { isNumbered } from "./cards";

/** The seed of the row that is given as an example. */
const EXAMPLE_SEED = "1";

/**
 * Why some cards were refused, said from the error's kind alone. The library's own message names the
 * cards, and may say what the method needs, so it won't do while an audience is watching.
 */
export function discreetError({ kind }: Fault): string {
  switch (kind) {
    case "RepeatedCard":
      return say("picker_repeated_card");
    case "OutsideDeck":
      return say("picker_outside_deck");
    case "WrongCount":
      return say("picker_too_many_cards");
    default:
      return say("picker_unreadable");
  }
}

/**
 * Cards as a person would type them. Short names are made of English initials, so another language
 * has the name in words, for which the box has room only once.
 */
function asTyped(cards: Card[]): string {
  if (currentLanguage() === "en") return cards.map((card) => card.id).join(" ");
  return cards[0]?.name ?? "";
}

/** The box's placeholder, with an example of what can be typed. */
export function typingHint(setting: Setting, trick: Trick, role: Role, round: number): string {
  const [lowest = "", highest = ""] = trick.ends.map((card) => card.id);
  if (isNumbered(trick.ends[0])) return say("picker_hint_numbers", { lowest, highest });
  if (role === "assistant") return say("picker_hint_cards", { cards: asTyped(trick.ends) });
  // Not every two cards start a row, so a magician's example is taken from a real one.
  const [dealt] = call("deal", setting, EXAMPLE_SEED, round, /* count */ 1);
  const start = dealt?.answer.seen.slice(0, 2) ?? [];
  return say("picker_hint_cards", { cards: asTyped(start) });
}
