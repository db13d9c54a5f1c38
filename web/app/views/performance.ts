// How far a performance has got. Each tab has its own, which outlasts Back and a reload. It is kept
// out of the address, where the hidden card could be read.

import type { Role } from "../core";

export interface Place {
  round: number;
  /** The cards that each role has been given in this round, as they are typed. */
  cards: Partial<Record<Role, string>>;
}

const KEY = "cheney.performance";

export const isRound = (text: string): boolean => /^[1-9]\d{0,8}$/.test(text.trim());

/** Stands in for session storage where that is blocked or full. */
let unsaved: string | undefined;

/** Another trick's performance, or one that can't be read, gives a fresh start. */
export function readPlace(trick: string): Place {
  try {
    const kept = JSON.parse(unsaved ?? sessionStorage.getItem(KEY) ?? "");
    if (kept.trick === trick && isRound(String(kept.round)))
      return { round: Number(kept.round), cards: { ...kept.cards } };
  } catch {
    // Nothing is kept.
  }
  return { round: 1, cards: {} };
}

export function writePlace(trick: string, place: Place): void {
  const text = JSON.stringify({ trick, ...place });
  try {
    sessionStorage.setItem(KEY, text);
    unsaved = undefined;
  } catch {
    unsaved = text;
  }
}
