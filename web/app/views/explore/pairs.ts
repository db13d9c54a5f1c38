// Pairs of a hand and a row, and the storing of those that a person has made for a tiny trick.

import { useEffect, useState } from "preact/hooks";
import { type Setting, attempt } from "../../core";
import { isUnreadable, loadParsed, save } from "../../storage";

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

/** Each state of the person's pairs in this visit, the current one last. */
type UndoStack = (Pair[] | undefined)[];

interface OwnPairs {
  /** This is `undefined` until the person changes something, and after a reset. */
  ownPairs?: Pair[];
  setOwnPairs: (pairs: Pair[] | undefined) => void;
  canUndo: boolean;
  undo: () => void;
  /** What is stored can't be read, so changes last only for this visit. */
  isDamaged: boolean;
}

/** The person's pairs for the trick with this name, which are stored as they change. */
export function useOwnPairs(name: string, setting: Setting): OwnPairs {
  const key = `pairs.${name}` as const;

  /** A stack that holds only the stored pairs. */
  function loadStack(): UndoStack {
    return [loadParsed(key, (text) => parsePairs(text, setting))];
  }

  const [stack, setStack] = useState(loadStack);
  // A change in another tab replaces the pairs here, and can't be undone here.
  useEffect(() => {
    function follow(event: StorageEvent): void {
      if (event.key?.endsWith(key)) setStack(loadStack());
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);

  /** Makes this the undo stack, and stores the pairs on top of it. */
  function saveStack(next: UndoStack): void {
    const pairs = next.at(-1);
    save(key, pairs ? JSON.stringify({ version: 1, pairs }) : "");
    setStack(next);
  }

  return {
    ownPairs: stack.at(-1),
    setOwnPairs: (pairs) => saveStack([...stack, pairs]),
    canUndo: stack.length > 1,
    undo: () => saveStack(stack.slice(0, -1)),
    isDamaged: isUnreadable(key),
  };
}
