// What the pairs have run into: a clash, a chain of swaps, or hands that are short of rows.

import type { JSX } from "preact";
import type { Graph } from "../../core";
import { type Pair, handOf } from "./pairs";

export type Finding =
  | { kind: "clash"; wanted: Pair; held: Pair }
  | { kind: "pairs"; pairs: Pair[] }
  | { kind: "short"; hands: number[]; rows: number[]; given?: "this row" | "your pairs" };

const PREMISES = {
  "this row": "No chain frees it. If this hand takes it, ",
  "your pairs": "It can’t be finished without a swap. With your pairs as they are, ",
  none: "No swaps can help: ",
};

/** The lines that the drawing picks out. */
export function linesOf(finding?: Finding): Pair[] {
  if (finding?.kind === "clash") return [finding.wanted, finding.held];
  return finding?.kind === "pairs" ? finding.pairs : [];
}

export const handsOf = (finding?: Finding): number[] =>
  finding?.kind === "short" ? finding.hands : linesOf(finding).map(([hand]) => hand);

interface AccountProps {
  finding: Finding;
  graph: Graph;
  pairs: Pair[];
}

export function Account({ finding, graph: { hands, rows }, pairs }: AccountProps): JSX.Element {
  if (finding.kind === "clash") {
    const [[hand, row], [owner]] = [finding.wanted, finding.held];
    return (
      <p>
        Clash: <b>{hands[owner]}</b> already lays <b>{rows[row]}</b>. The magician couldn’t tell it
        from <b>{hands[hand]}</b>.
      </p>
    );
  }
  if (finding.kind === "pairs") {
    return (
      <ol aria-label="The chain of swaps">
        {finding.pairs.map(([hand, row], at) => {
          const owner = handOf(pairs, row);
          const isLast = at === finding.pairs.length - 1;
          const last = owner === undefined ? ", which is free" : ", which the first gave up";
          return (
            <li key={hand}>
              <b>{hands[hand]}</b> takes <b>{rows[row]}</b>
              {isLast ? (
                last
              ) : (
                <>
                  {" "}
                  from <b>{hands[owner ?? hand]}</b>
                </>
              )}
              .
            </li>
          );
        })}
      </ol>
    );
  }
  const list = (places: number[], names: string[]): string =>
    places.map((at) => names[at]).join(", ");
  const [members, open] = [finding.hands.length, finding.rows.length];
  return (
    <>
      <p>
        {PREMISES[finding.given ?? "none"]}
        {members === 1
          ? "the marked hand has no row left."
          : `the ${members} marked hands have only ${open} ${open === 1 ? "row" : "rows"} between them.`}
      </p>
      <details>
        <summary>Which?</summary>
        <p>Hands: {list(finding.hands, hands)}.</p>
        {open > 0 && <p>Rows: {list(finding.rows, rows)}.</p>}
      </details>
    </>
  );
}
