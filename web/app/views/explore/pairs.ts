// Pairs of a hand and a row, and the storing of those that a person has made for a tiny trick.

import { useMemo } from "preact/hooks";
import { type Setting, attempt } from "../../core";
import { isUnreadable, load, loadParsed, save, useStored } from "../../storage";

/** The indices of a hand and a row in the trick's graph. */
export type Pair = [hand: number, row: number];

/** The row that a hand is paired with, if any. */
export function rowOf(pairs: Pair[], hand: number): number | undefined {
  return pairs.find((pair) => pair[0] === hand)?.[1];
}

/** The hand that a row is paired with, if any. */
export function handOf(pairs: Pair[], row: number): number | undefined {
  return pairs.find((pair) => pair[1] === row)?.[0];
}

/** Adds pairs in the place of any that shared a hand or a row with them, and sorts by hand. */
export function withPairs(pairs: Pair[], added: Pair[]): Pair[] {
  const kept = pairs.filter(
    ([hand, row]) => rowOf(added, hand) === undefined && handOf(added, row) === undefined,
  );
  return [...kept, ...added].sort(([hand], [otherHand]) => hand - otherHand);
}

/** The pairs in stored text, if the library can make a codebook of them for this trick. */
function parsePairs(text: string, setting: Setting): Pair[] | undefined {
  try {
    const { version, pairs } = JSON.parse(text);
    const isValid = version === 1 && attempt("book", setting, pairs).ok;
    return isValid ? pairs : undefined;
  } catch {
    return undefined;
  }
}

function asStored(pairs?: Pair[]): string {
  return pairs ? JSON.stringify({ version: 1, pairs }) : "";
}

/** Undo goes back through at most this many changes. */
const MOST_TO_UNDO = 100;

interface OwnPairs {
  /** This is `undefined` until the person changes something, and after a reset. */
  ownPairs?: Pair[];
  setOwnPairs: (pairs: Pair[] | undefined) => void;
  canUndo: boolean;
  undo: () => void;
  /** What is stored can't be read, so changes last only for this visit. */
  isDamaged: boolean;
}

/** The person's pairs for the trick with this name, which are stored with their Undo. */
export function useOwnPairs(name: string, setting: Setting): OwnPairs {
  const key = `pairs.${name}` as const;

  // This has a line for each earlier state, as it was stored. An empty line stands for no pairs of
  // the person's own.
  const undoKey = `pairs.${name}.undo` as const;
  const text = useStored(key);
  const canUndo = useStored(undoKey) !== "";
  const ownPairs = useMemo(() => loadParsed(key, (text) => parsePairs(text, setting)), [text]);

  function earlierStates(): string[] {
    return load(undoKey).split("\n").slice(0, -1);
  }

  function store(state: string, earlier: string[]): void {
    save(key, state);
    save(
      undoKey,
      earlier
        .slice(-MOST_TO_UNDO)
        .map((line) => `${line}\n`)
        .join(""),
    );
  }

  function setOwnPairs(pairs: Pair[] | undefined): void {
    store(asStored(pairs), [...earlierStates(), asStored(ownPairs)]);
  }

  function undo(): void {
    const earlier = earlierStates();
    store(earlier.pop() ?? "", earlier);
  }

  return { ownPairs, setOwnPairs, canUndo, undo, isDamaged: isUnreadable(key) };
}
