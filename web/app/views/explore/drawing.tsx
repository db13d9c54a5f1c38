// A tiny trick's graph: a dot for each hand along the top, and one for each row along the bottom.

import type { JSX } from "preact";
import type { Graph } from "../../core";
import { classes } from "../../parts/classes";
import { say } from "../../wording";
import { type Pair, handOf, rowOf } from "./pairs";

const WIDTH = 480;
const HEIGHT = 104;
const HANDS_Y = 17;
const ROWS_Y = 87;

/** Where a dot goes, when `count` of them are spread evenly across the picture. */
function xOf(index: number, count: number): number {
  return ((index + 0.5) * WIDTH) / count;
}

/** An SVG path with a line from the hand to the row of each pair. */
function pathOf(pairs: Pair[], { hands, rows }: Graph): string {
  const lines = pairs.map(
    ([hand, row]) => `M${xOf(hand, hands.length)} ${HANDS_Y}L${xOf(row, rows.length)} ${ROWS_Y}`,
  );
  return lines.join("");
}

interface DotsProps {
  names: string[];
  y: number;
  isPaired: (index: number) => boolean;
}

/** The line of dots for the hands, or for the rows. */
function Dots({ names, y, isPaired }: DotsProps): JSX.Element {
  return (
    <g>
      {names.map((name, at) => (
        <circle
          key={name}
          class={classes({ paired: isPaired(at) })}
          cx={xOf(at, names.length)}
          cy={y}
          r="2.2"
        />
      ))}
    </g>
  );
}

interface GraphDrawingProps {
  graph: Graph;
  pairs: Pair[];
  chosenHand: number;
  /** The lines to pick out: those of a clash or a chain, which finding.tsx describes. */
  marked: Pair[];
}

/** Every row that each hand can lay, with the pairs and the chosen hand's lines drawn over them. */
export function GraphDrawing({ graph, pairs, chosenHand, marked }: GraphDrawingProps): JSX.Element {
  const { hands, rows, edges } = graph;
  const chosenEdges = edges.filter(([hand]) => hand === chosenHand);
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={say("pairing_graph")}
    >
      <text y={HANDS_Y - 11}>{say("pairing_graph_hands", { count: hands.length })}</text>
      <path class="edges" d={pathOf(edges, graph)} />
      <path class="matched" d={pathOf(pairs, graph)} />
      <path class="chosen" d={pathOf(chosenEdges, graph)} />
      <path class="marked" d={pathOf(marked, graph)} />
      <Dots names={hands} y={HANDS_Y} isPaired={(hand) => rowOf(pairs, hand) !== undefined} />
      <Dots names={rows} y={ROWS_Y} isPaired={(row) => handOf(pairs, row) !== undefined} />
      <text y={ROWS_Y + 11}>{say("pairing_graph_rows", { count: rows.length })}</text>
    </svg>
  );
}
