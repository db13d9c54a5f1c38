// How far a performance has got. Each tab has its own, which outlasts Back and a reload. It is kept
// out of the address, where the hidden card could be read.

import type { Role } from "../../core";
import { trickOf } from "../../routines";
import { load, save } from "../../storage";

interface Performance {
  round: number;
  /** The cards that each role has been given in this round, as they are typed. */
  cards: Partial<Record<Role, string>>;
}

/** Whether text is a whole number from 1, of at most nine digits. */
export function isRoundNumber(text: string): boolean {
  return /^[1-9]\d{0,8}$/.test(text.trim());
}

/** The stored performance of the trick that `trickKey` identifies, or else a fresh one. */
export function loadPerformance(trickKey: string): Performance {
  try {
    const stored = JSON.parse(load("performance"));
    // The same trick may have been stored in another form, such as `{}` for the classic one.
    const storedKey = JSON.stringify(trickOf(JSON.parse(stored.trick)));
    if (storedKey === trickKey && isRoundNumber(String(stored.round))) {
      return { round: Number(stored.round), cards: { ...stored.cards } };
    }
  } catch {
    // Nothing is stored, or it can't be read.
  }
  return { round: 1, cards: {} };
}

/**
 * Stores one role's cards. The other role's are kept too, while the round is the same. An unchanged
 * performance isn't written, so that merely opening another trick doesn't replace it.
 */
export function savePerformance(trickKey: string, round: number, role: Role, given: string): void {
  const before = loadPerformance(trickKey);
  const isSameRound = before.round === round;
  const isUnchanged = isSameRound && (before.cards[role] ?? "") === given;
  if (isUnchanged) return;
  const cards = isSameRound ? before.cards : {};
  cards[role] = given;
  save("performance", JSON.stringify({ trick: trickKey, round, cards }));
}
