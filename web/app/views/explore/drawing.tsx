// A tiny trick's graph: hands along the top, rows along the bottom.

import type { JSX } from "preact";
import type { Graph } from "../../core";
import { type Pair, handOf, rowOf } from "./pairs";

const WIDTH = 480;
const [HANDS, ROWS] = [17, 87];

interface DrawingProps {
  graph: Graph;
  pairs: Pair[];
  chosen: number;
  /** The lines of a clash or a chain. */
  marked: Pair[];
}

export function Drawing({ graph, pairs, chosen, marked }: DrawingProps): JSX.Element {
  const { hands, rows, edges } = graph;
  const x = (at: number, all: string[]): number => ((at + 0.5) * WIDTH) / all.length;
  const lines = (some: Pair[]): string =>
    some.map(([hand, row]) => `M${x(hand, hands)} ${HANDS}L${x(row, rows)} ${ROWS}`).join("");
  const dots = (all: string[], y: number, partner: typeof rowOf): JSX.Element[] =>
    all.map((name, at) => (
      <circle
        key={name}
        class={partner(pairs, at) === undefined ? undefined : "paired"}
        cx={x(at, all)}
        cy={y}
        r="2.2"
      />
    ));
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HANDS + ROWS}`}
      role="img"
      aria-label="Faint lines join each hand to the rows it can lay, and bold lines are the pairs"
    >
      <text y="6">{hands.length} hands</text>
      <path class="edges" d={lines(edges)} />
      <path class="matched" d={lines(pairs)} />
      <path class="chosen" d={lines(edges.filter(([hand]) => hand === chosen))} />
      <path class="marked" d={lines(marked)} />
      <g>{dots(hands, HANDS, rowOf)}</g>
      <g>{dots(rows, ROWS, handOf)}</g>
      <text y={ROWS + 11}>{rows.length} rows</text>
    </svg>
  );
}
