// Which routine a link asks for. How each is played is the library's business.

import { useMemo } from "preact/hooks";
import { type Reply, type Setting, type Trick, attempt } from "./core";
import type { Parameters } from "./route";
import { variantOf } from "./variants";

/** The routine that the page opens with. */
export const CLASSIC = "classic";
/** The 124-card trick, whose cards are numbered from 0 to suit the mental method. */
export const LARGEST = "kleber";

/** A link's `method` may name these two routines by the size of their decks. */
const ROUTINES_BY_DECK_SIZE = new Map([
  ["52", CLASSIC],
  ["124", LARGEST],
]);

/** The routine that a link names, if any. */
export function routineOf({ routine, method = "" }: Parameters): string | undefined {
  return routine ?? ROUTINES_BY_DECK_SIZE.get(method);
}

/**
 * The setting that a link asks for, less its rules: a routine, or a trick's sizes, variant and
 * method. A link that only names the classic routine gives the same setting as one that asks for
 * nothing.
 */
export function trickOf(parameters: Parameters): Setting {
  const { routine, deck, hand, show, from, method, codebook } = parameters;
  const variant = variantOf(parameters);
  const trick = ROUTINES_BY_DECK_SIZE.has(method ?? "")
    ? { routine: routineOf(parameters), ...variant }
    : { routine, deck, hand, show, from, method, codebook, ...variant };
  const givenParts = Object.values(trick).filter((part) => part !== undefined);
  return trick.routine === CLASSIC && givenParts.length === 1 ? {} : trick;
}

/** The changes to a link that replace its trick with this routine, or with the default one. */
export function toRoutine(routine?: string): Parameters {
  return {
    routine,
    deck: undefined,
    hand: undefined,
    show: undefined,
    from: undefined,
    method: undefined,
    codebook: undefined,
    ...variantOf({}),
  };
}

/** The library's description of a setting's trick, or the reason that it can't be played. */
export function useTrick(setting: Setting): Reply<Trick> {
  // A view makes a new setting each time it is drawn, so settings are compared by their JSON.
  return useMemo(() => attempt("describe", setting), [JSON.stringify(setting)]);
}
