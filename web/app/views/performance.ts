// How far a performance has got. Each tab has its own, which outlasts Back and a reload. It is kept
// out of the address, where the hidden card could be read.

import type { Role } from "../core";
import { load, save } from "../storage";

interface Place {
  round: number;
  /** The cards that each role has been given in this round, as they are typed. */
  cards: Partial<Record<Role, string>>;
}

export const isRound = (text: string): boolean => /^[1-9]\d{0,8}$/.test(text.trim());

/** Another trick's performance, or one that can't be read, gives a fresh start. */
export function readPlace(trick: string): Place {
  try {
    const kept = JSON.parse(load("performance"));
    if (kept.trick === trick && isRound(String(kept.round)))
      return { round: Number(kept.round), cards: { ...kept.cards } };
  } catch {
    // Nothing is kept.
  }
  return { round: 1, cards: {} };
}

/** Keeps one role's cards, and the other's too while the round is the same. */
export function keepPlace(trick: string, round: number, role: Role, given: string): void {
  const before = readPlace(trick);
  const isSameRound = before.round === round;
  if (isSameRound && (before.cards[role] ?? "") === given) return;
  const cards = { ...(isSameRound && before.cards), [role]: given };
  save("performance", JSON.stringify({ trick, round, cards }));
}
