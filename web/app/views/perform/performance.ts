// How far a performance has got. Each tab has its own for each trick, which outlasts Back and a
// reload. It is kept out of the address, where the hidden card could be read.
//
// Only what the person entered is stored, and never an answer. So a change of rules can't lose a
// card, and the answer on the screen is always that of the rules in force.

import type { Role, Setting } from "../../core";
import { partnerOf } from "../../parts/role";
import { trickOf } from "../../routines";
import { load, save, useStored } from "../../storage";

const VERSION = 2;
const MOST_TO_UNDO = 100;
const MOST_MISSES = 10;

/** A change that took cards away, as Undo needs it. */
interface Replacement {
  /** The cards before the change. */
  cards: string[];
  /** The round before the change, if the change ended it. */
  round?: number;
  /** How many cards the change left. Undo first takes back any later ones, one by one. */
  cardsLeft: number;
}

/** What one role has been given. */
interface Table {
  /** The ids of the cards in this round. */
  cards: string[];
  /** The latest is last. */
  replacements: Replacement[];
}

/** A round in which the page, as the magician, had to guess. */
export interface Miss {
  round: number;
  row: string;
  /** The rules file that was in force. */
  rules: string;
  /** The index of the last guess that was asked for. It is past the end if the guesses ran out. */
  lastGuess: number;
}

export interface Performance extends Record<Role, Table> {
  round: number;
  misses: Miss[];
}

/** Each trick's performance, by the JSON of its setting without the rules. */
type Performances = Record<string, Performance>;

function tableWith(cards: string[]): Table {
  return { cards, replacements: [] };
}

const FRESH: Performance = {
  round: 1,
  assistant: tableWith([]),
  magician: tableWith([]),
  misses: [],
};

/** Whether text is a whole number from 1, of at most nine digits. */
export function isRoundNumber(text: string): boolean {
  return /^[1-9]\d{0,8}$/.test(text.trim());
}

/** The format without a version, which holds one trick and each role's cards as one text. */
interface FirstFormat {
  trick: string;
  round: number;
  cards: Partial<Record<Role, string>>;
}

function fromFirstFormat({ trick, round, cards }: FirstFormat): Performances {
  const table = (role: Role): Table => tableWith(cards[role] ? cards[role].split(",") : []);
  // The same trick may have been stored in another form, such as by the classic routine's name.
  const key = JSON.stringify(trickOf(JSON.parse(trick)));
  return { [key]: { ...FRESH, round, assistant: table("assistant"), magician: table("magician") } };
}

function readPerformances(text: string): Performances {
  try {
    const stored = JSON.parse(text);
    return stored.version === VERSION ? { ...stored.performances } : fromFirstFormat(stored);
  } catch {
    // Nothing is stored, or it can't be read.
    return {};
  }
}

/** A trick's performance. The component is drawn again whenever it changes. */
export function usePerformance(trick: Setting): Performance {
  return readPerformances(useStored("performance"))[JSON.stringify(trick)] ?? FRESH;
}

export function changePerformance(trick: Setting, change: (old: Performance) => Performance): void {
  const performances = readPerformances(load("performance"));
  const key = JSON.stringify(trick);
  performances[key] = change(performances[key] ?? FRESH);
  save("performance", JSON.stringify({ version: VERSION, performances }));
}

/** The table with other cards, and a way back to these. `round` is that of a round which ends. */
function replaced(table: Table, cards: string[], round?: number): Table {
  const replacement = { cards: table.cards, round, cardsLeft: cards.length };
  return { cards, replacements: [...table.replacements, replacement].slice(-MOST_TO_UNDO) };
}

/** The performance with one role's cards changed in any way. */
export function withCards(performance: Performance, role: Role, cards: string[]): Performance {
  const table = performance[role];
  const keepsEveryCard = table.cards.every((card, at) => card === cards[at]);
  return { ...performance, [role]: keepsEveryCard ? { ...table, cards } : replaced(table, cards) };
}

/** The performance in its next round, which `role` has asked for. Both tables are cleared. */
export function inNextRound(performance: Performance, role: Role): Performance {
  const { round } = performance;
  const next = { ...performance, round: round + 1, [role]: replaced(performance[role], [], round) };
  const partner = partnerOf(role);
  if (next[partner].cards.length > 0) next[partner] = replaced(next[partner], [], round);
  return next;
}

export function canUndo(performance: Performance, role: Role): boolean {
  const { cards, replacements } = performance[role];
  return cards.length > 0 || replacements.length > 0;
}

/** The performance before one role's last change. */
export function undone(performance: Performance, role: Role): Performance {
  const { cards, replacements } = performance[role];
  const last = replacements.at(-1);
  if (!last || cards.length > last.cardsLeft) {
    return { ...performance, [role]: { cards: cards.slice(0, -1), replacements } };
  }
  const table = { cards: last.cards, replacements: replacements.slice(0, -1) };
  return { ...performance, round: last.round ?? performance.round, [role]: table };
}

/** The performance with a note of a miss, in the place of any earlier one of the same round. */
export function withMiss(performance: Performance, miss: Miss): Performance {
  const others = performance.misses.filter(({ round }) => round !== miss.round);
  return { ...performance, misses: [...others, miss].slice(-MOST_MISSES) };
}
