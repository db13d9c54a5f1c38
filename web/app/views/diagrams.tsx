// The two drawings of the Explore view.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cell, Graph } from "../core";

const SIDE = 14;
const MEANINGS = { plays: "possible", open: "possible, not built in", impossible: "impossible" };

/** Hands across and cards shown upward, with a line between the possible and the impossible. */
export function Frontier({
  cells,
  chosen,
  onPick,
}: {
  cells: Cell[];
  chosen?: { hand: number; show: number };
  onPick: (cell: Cell) => void;
}): JSX.Element {
  const most = cells.at(-1)?.hand ?? 2;
  const x = (hand: number): number => (hand - 2) * SIDE;
  const y = (show: number): number => (most - 1 - show) * SIDE;
  const hands = Array.from({ length: most - 1 }, (_, at) => at + 2);
  const fewest = hands.map(
    (hand) =>
      cells.find((cell) => cell.hand === hand && cell.status !== "impossible")?.show ?? hand,
  );
  const frontier = hands
    .map((hand, at) => `${at ? "V" : "M0 "}${y((fewest[at] ?? hand) - 1)}H${x(hand + 1)}`)
    .join("");
  const isMarked = (count: number): boolean => most <= 12 || count % 5 === 0;
  const size = (most - 1) * SIDE;
  return (
    <section>
      <h2>What this deck allows</h2>
      <figure>
        <svg
          class="map"
          style={{ maxWidth: (size + 44) * 1.5 }}
          viewBox={`-36 -4 ${size + 44} ${size + 40}`}
          role="img"
          aria-label={`The fewest cards to show: ${hands.map((hand, at) => `${fewest[at] === hand ? "none" : fewest[at]} of ${hand}`).join(", ")}`}
        >
          {cells.map((cell) => (
            <rect
              key={`${cell.hand} ${cell.show}`}
              class={cell.status}
              data-trick={`${cell.hand} ${cell.show}`}
              x={x(cell.hand) + 1}
              y={y(cell.show) + 1}
              width={SIDE - 2}
              height={SIDE - 2}
              rx="2"
              onClick={() => onPick(cell)}
            >
              <title>{`${cell.show} shown of ${cell.hand}: ${MEANINGS[cell.status]}`}</title>
            </rect>
          ))}
          <path d={frontier} />
          {chosen && chosen.hand <= most && (
            <circle cx={x(chosen.hand) + SIDE / 2} cy={y(chosen.show) + SIDE / 2} r="4" />
          )}
          {hands.filter(isMarked).map((hand) => (
            <text key={hand} x={x(hand) + SIDE / 2} y={size + 10}>
              {hand}
            </text>
          ))}
          {hands
            .map((hand) => hand - 1)
            .filter(isMarked)
            .map((show) => (
              <text key={show} x="-10" y={y(show) + SIDE / 2}>
                {show}
              </text>
            ))}
          <text x={size / 2} y={size + 27}>
            hand
          </text>
          <text transform={`translate(-27 ${size / 2}) rotate(-90)`}>shown</text>
        </svg>
        <figcaption>
          Tap a square. Above the frontier, every trick is possible.
          {cells.some((cell) => cell.status === "open") &&
            " A hollow square has no strategy built in."}
          {chosen && chosen.hand > most && ` A hand of ${chosen.hand} lies beyond the map.`}
        </figcaption>
      </figure>
    </section>
  );
}

export function Matching({ graph }: { graph: Graph }): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const height = Math.max(graph.hands.length, graph.rows.length) * 15;
  const y = (at: number, all: string[]): number => ((at + 0.5) * height) / all.length;
  const lines = (edges: [number, number][]): string =>
    edges.map(([hand, row]) => `M76 ${y(hand, graph.hands)}L284 ${y(row, graph.rows)}`).join("");
  return (
    <section>
      <h2>Hands and rows</h2>
      <figure>
        <figcaption>
          Faint lines join each hand to the rows it can lay. Bold ones give {graph.matched.length}{" "}
          of the {graph.hands.length} hands a row of their own. Tap a hand.
        </figcaption>
        <svg
          class="graph"
          viewBox={`0 0 360 ${height}`}
          role="img"
          aria-label={`A matching: ${graph.matched.map(([hand, row]) => `${graph.hands[hand]} shows ${graph.rows[row]}`).join("; ")}`}
        >
          <path class="edges" d={lines(graph.edges)} />
          <path class="matched" d={lines(graph.matched)} />
          <path class="chosen" d={lines(graph.edges.filter(([hand]) => hand === chosen))} />
          {graph.hands.map((hand, at) => (
            <text
              key={hand}
              class={at === chosen ? "hand chosen" : "hand"}
              x="70"
              y={y(at, graph.hands)}
              onClick={() => setChosen(at)}
            >
              {hand}
            </text>
          ))}
          {graph.rows.map((row, at) => (
            <text key={row} x="290" y={y(at, graph.rows)}>
              {row}
            </text>
          ))}
        </svg>
      </figure>
    </section>
  );
}
