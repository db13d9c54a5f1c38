// The readout: the panel under a tiny trick's hands, in which the chosen hand is given a row. A
// hand or a row is its index in the graph. finding.tsx describes clashes, chains and shortages.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Graph, type Setting, call } from "../../core";
import { classes } from "../../parts/classes";
import { say, sayRich } from "../../wording";
import { Action, type ActionProps } from "./action";
import { Explanation, type Finding, markedPairs } from "./finding";
import { moveFocus } from "./keys";
import { type Pair, handOf, rowOf, withPairs } from "./pairs";

/** The next hand after this one that has no row, going round to the start if need be. */
function nextUnpairedHand(graph: Graph, pairs: Pair[], hand: number): number | undefined {
  const unpaired = [...graph.hands.keys()].filter(
    (other) => other !== hand && rowOf(pairs, other) === undefined,
  );
  return unpaired.find((other) => other > hand) ?? unpaired[0];
}

interface RowsOfHandProps {
  setting: Setting;
  graph: Graph;
  pairs: Pair[];
  hand: number;
  finding?: Finding;
  onFind: (finding: Finding) => void;
  onEdit: (pairs: Pair[]) => void;
  onChooseHand: (hand: number) => void;
}

/** The rows that a hand can lay, any finding about them, and two buttons for what to do next. */
export function RowsOfHand(props: RowsOfHandProps): JSX.Element {
  const { setting, graph, pairs, hand, finding, onFind, onEdit, onChooseHand } = props;
  const rowGroup = useRef<HTMLDivElement>(null);
  const rows = graph.edges.filter(([from]) => from === hand).map(([, row]) => row);
  // The first marked pair is the chosen hand's, so this is the row that the finding would give it.
  const markedRow = markedPairs(finding)[0]?.[1];

  // On a phone the readout may scroll, or lie partly below the screen.
  const explanation = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (finding) explanation.current?.scrollIntoView({ block: "nearest" });
  }, [finding]);

  /** Takes a free row, gives up the hand's own, or reports a clash. */
  function chooseRow(row: number): void {
    const owner = handOf(pairs, row);
    if (owner === undefined) {
      onEdit(withPairs(pairs, [[hand, row]]));
    } else if (owner === hand) {
      onEdit(pairs.filter(([other]) => other !== hand));
    } else {
      onFind({ kind: "clash", wanted: [hand, row], held: [owner, row] });
    }
  }

  /**
   * Focuses this row's button, or else the first row's. An action calls it when its own button is
   * about to change, so that a second Enter doesn't start a different action.
   */
  function focusRow(row?: number): void {
    const at = rows.findIndex((other) => other === row);
    const buttons = rowGroup.current?.querySelectorAll("button");
    buttons?.[Math.max(at, 0)]?.focus({ preventScroll: true });
  }

  /** Makes these pairs, taking their rows from any hands that hold them. */
  function makePairs(added: Pair[]): void {
    focusRow(added[0]?.[1]);
    onEdit(withPairs(pairs, added));
  }

  /** Asks the library for a chain of swaps that gives the hand this row, or else any row. */
  function findChain(wantedRow?: number): void {
    const outcome = call("chain", setting, pairs, hand, wantedRow ?? null);
    if (outcome.kind === "pairs") {
      onFind(outcome);
      return;
    }
    focusRow(wantedRow);
    onFind({ ...outcome, assuming: wantedRow === undefined ? "nothing" : "wantedRow" });
  }

  /** The left button, which looks for a chain of swaps, or makes the one that has been found. */
  function firstAction(): ActionProps {
    if (finding?.kind === "clash") {
      return { label: say("pairing_free_row"), onClick: () => findChain(finding.wanted[1]) };
    }
    if (finding?.kind === "pairs") {
      const label = say(finding.pairs.length > 1 ? "pairing_make_swaps" : "pairing_take_row");
      return { label, onClick: () => makePairs(finding.pairs) };
    }
    const isUnpaired = rowOf(pairs, hand) === undefined;
    return { label: say("pairing_find_row"), isEnabled: isUnpaired, onClick: () => findChain() };
  }

  /** The right button, which takes the row in a clash, and otherwise goes to an unpaired hand. */
  function secondAction(): ActionProps {
    if (finding?.kind === "clash") {
      return { label: say("pairing_take_anyway"), onClick: () => makePairs([finding.wanted]) };
    }
    const next = nextUnpairedHand(graph, pairs, hand);
    return {
      label: say("pairing_next_unpaired"),
      isEnabled: next !== undefined,
      mayRepeat: true,
      onClick: () => onChooseHand(next ?? hand),
    };
  }

  function describeOwner(row: number): string {
    const owner = handOf(pairs, row);
    if (owner === undefined) return say("pairing_row_is_free");
    if (owner === hand) return say("pairing_row_is_own");
    return say("pairing_row_is_taken", { hand: graph.hands[owner] ?? "" });
  }

  return (
    <div class="readout">
      <p>{sayRich("pairing_rows_of_hand", { hand: <b>{graph.hands[hand]}</b> })}</p>
      <div
        class="bar rows"
        role="group"
        aria-label={say("pairing_rows")}
        ref={rowGroup}
        onKeyDown={moveFocus}
      >
        {rows.map((row, at) => (
          <button
            key={at}
            data-once
            class={classes({ marked: row === markedRow })}
            aria-pressed={handOf(pairs, row) === hand}
            onClick={() => chooseRow(row)}
          >
            <b>{graph.rows[row]}</b> <small>{describeOwner(row)}</small>
          </button>
        ))}
      </div>
      <div aria-live="polite" class="stack finding" ref={explanation}>
        {finding && <Explanation finding={finding} graph={graph} pairs={pairs} />}
      </div>
      <div class="bar">
        <Action {...firstAction()} />
        <Action {...secondAction()} />
      </div>
    </div>
  );
}
