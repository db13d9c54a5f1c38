// The pairs that a person has made for a tiny trick, as they are stored.

import { useEffect, useState } from "preact/hooks";
import { type Setting, attempt } from "../../core";
import { hold, load, save } from "../../storage";

/** The places of a hand and a row. */
export type Pair = [hand: number, row: number];

export const rowOf = (pairs: Pair[], hand: number): number | undefined =>
  pairs.find((pair) => pair[0] === hand)?.[1];

export const handOf = (pairs: Pair[], row: number): number | undefined =>
  pairs.find((pair) => pair[1] === row)?.[0];

/** These pairs with new ones, in the place of any that shared a hand or a row with them. */
export const withPairs = (pairs: Pair[], added: Pair[]): Pair[] =>
  pairs
    .filter(([hand, row]) => rowOf(added, hand) === undefined && handOf(added, row) === undefined)
    .concat(added)
    .sort(([a], [b]) => a - b);

function parse(text: string, setting: Setting): Pair[] | undefined {
  try {
    const { version, pairs } = JSON.parse(text);
    return version === 1 && attempt("book", setting, pairs).ok ? pairs : undefined;
  } catch {
    return undefined;
  }
}

/** The keys whose stored value can't be read, and must not be overwritten. */
const damaged = new Set<string>();

interface OwnPairs {
  /** None until the person changes something. */
  own?: Pair[];
  change: (pairs?: Pair[]) => void;
  undo?: () => void;
  /** Why the pairs won't outlast the page. */
  fault?: string;
}

export function useOwnPairs(name: string, setting: Setting): OwnPairs {
  const key = `pairs.${name}` as const;
  const read = (): (Pair[] | undefined)[] => {
    const text = load(key);
    const pairs = parse(text, setting);
    if (text !== "" && !pairs) damaged.add(key);
    return [pairs];
  };
  const [history, setHistory] = useState(read);
  useEffect(() => {
    const follow = (event: StorageEvent): void => {
      if (event.key?.endsWith(key)) setHistory(read());
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const write = (next: typeof history): void => {
    const pairs = next.at(-1);
    (damaged.has(key) ? hold : save)(key, pairs ? JSON.stringify({ version: 1, pairs }) : "");
    setHistory(next);
  };
  return {
    own: history.at(-1),
    change: (pairs) => write([...history, pairs]),
    undo: history.length > 1 ? () => write(history.slice(0, -1)) : undefined,
    fault: damaged.has(key)
      ? "the pairs that were saved can't be read, and are left as they are; export your pairs to keep them"
      : undefined,
  };
}
