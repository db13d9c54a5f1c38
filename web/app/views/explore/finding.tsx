// A finding is what a person has run into while pairing a tiny trick's hands with rows: a clash, a
// chain of swaps, or hands that are short of rows. A hand or a row is its index in the trick's
// graph.
//
// Chains and shortages come from the library, whose names for their kinds are "pairs" and "short".

import type { JSX } from "preact";
import type { Graph } from "../../core";
import { type RichText, say, sayRich } from "../../wording";
import { type Pair, handOf } from "./pairs";

/** A hand wants a row that another hand holds. */
interface Clash {
  kind: "clash";
  wanted: Pair;
  held: Pair;
}

/** Pairs to make, in which each hand but the last takes its row from the next. */
interface Chain {
  kind: "pairs";
  pairs: Pair[];
}

/** Some hands that outnumber the rows open to them. */
interface Shortage {
  kind: "short";
  hands: number[];
  rows: number[];
  /** What was held fixed: nothing, the row that a hand wants, or all the person's pairs. */
  assuming: keyof typeof SHORTAGE_MESSAGES;
}

export type Finding = Clash | Chain | Shortage;

const SHORTAGE_MESSAGES = {
  nothing: "finding_shortage",
  wantedRow: "finding_shortage_if_taken",
  ownPairs: "finding_shortage_with_pairs",
} as const;

/** The lines that the drawing picks out. */
export function markedPairs(finding?: Finding): Pair[] {
  if (finding?.kind === "clash") return [finding.wanted, finding.held];
  if (finding?.kind === "pairs") return finding.pairs;
  return [];
}

/** The hands whose buttons are picked out. */
export function markedHands(finding?: Finding): number[] {
  if (finding?.kind === "short") return finding.hands;
  return markedPairs(finding).map(([hand]) => hand);
}

interface ExplanationProps {
  finding: Finding;
  graph: Graph;
  /** The pairs as they are now. */
  pairs: Pair[];
}

/** A finding in words. */
export function Explanation({ finding, graph, pairs }: ExplanationProps): JSX.Element {
  switch (finding.kind) {
    case "clash":
      return explainClash(finding, graph);
    case "pairs":
      return explainChain(finding, graph, pairs);
    case "short":
      return explainShortage(finding, graph);
  }
}

function explainClash({ wanted, held }: Clash, { hands, rows }: Graph): JSX.Element {
  const [handIndex, rowIndex] = wanted;
  const [ownerIndex] = held;
  const hand = <b>{hands[handIndex]}</b>;
  const row = <b>{rows[rowIndex]}</b>;
  const owner = <b>{hands[ownerIndex]}</b>;
  return <p>{sayRich("finding_clash", { owner, row, hand })}</p>;
}

/** Lists a chain's swaps in order, each with the hand that holds the row now, if any. */
function explainChain(chain: Chain, { hands, rows }: Graph, pairs: Pair[]): JSX.Element {
  function describeSwap([hand, row]: Pair, isLast: boolean): RichText {
    const names = { hand: <b>{hands[hand]}</b>, row: <b>{rows[row]}</b> };
    const owner = handOf(pairs, row);
    if (owner === undefined) return sayRich("finding_takes_free", names);
    // A chain that doesn't end at a free row ends at the one that its first hand held.
    if (isLast) return sayRich("finding_takes_given_up", names);
    return sayRich("finding_takes_from", { ...names, owner: <b>{hands[owner]}</b> });
  }
  return (
    <ol aria-label={say("finding_chain")}>
      {chain.pairs.map((pair, at) => (
        <li key={pair[0]}>{describeSwap(pair, at === chain.pairs.length - 1)}</li>
      ))}
    </ol>
  );
}

/** Says how many hands share how few rows, with their names folded away under that. */
function explainShortage({ hands, rows, assuming }: Shortage, graph: Graph): JSX.Element {
  const handNames = hands.map((hand) => graph.hands[hand]).join(", ");
  const rowNames = rows.map((row) => graph.rows[row]).join(", ");
  return (
    <>
      <p>{say(SHORTAGE_MESSAGES[assuming], { hands: hands.length, rows: rows.length })}</p>
      <details>
        <summary>{say("finding_which")}</summary>
        <p>{say("finding_hands", { hands: handNames })}</p>
        {rows.length > 0 && <p>{say("finding_rows", { rows: rowNames })}</p>}
      </details>
    </>
  );
}
