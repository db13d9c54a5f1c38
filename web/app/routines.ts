// Which routine a link asks for. How each is played is the library's business.

import { useMemo } from "preact/hooks";
import { type Reply, type Setting, type Trick, attempt } from "./core";
import type { Parameters } from "./route";

/** The routine that the page opens with. */
export const CLASSIC = "classic";
/** The 124-card trick, numbered from 0 as the mental method wants. */
export const LARGEST = "kleber";

/** A link may name these two by the size of their decks, as its `method`. */
const BY_SIZE = new Map([
  ["52", CLASSIC],
  ["124", LARGEST],
]);

export const routineOf = ({ routine, method = "" }: Parameters): string | undefined =>
  routine ?? BY_SIZE.get(method);

/** A link's routine, or the trick that it spells out. */
export function trickOf(parameters: Parameters): Setting {
  const { routine, deck, hand, show, from, method, codebook } = parameters;
  return BY_SIZE.has(method ?? "")
    ? { routine: routineOf(parameters) }
    : { routine, deck, hand, show, from, method, codebook };
}

/** The changes to a link that put this routine in the place of its trick. */
export const toRoutine = (routine?: string): Parameters => ({
  routine,
  deck: undefined,
  hand: undefined,
  show: undefined,
  from: undefined,
  method: undefined,
  codebook: undefined,
});

export const useTrick = (setting: Setting): Reply<Trick> =>
  useMemo(() => attempt("describe", setting), [JSON.stringify(setting)]);
