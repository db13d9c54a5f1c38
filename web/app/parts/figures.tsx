// The figures of a lesson: a row, a circle, a table and a sum.

import type { JSX } from "preact";
import type { Figure, Span, Spot } from "../core";
import { Face, Words } from "./cards";
import { Circle } from "./circle";

export function Drawing({ figure }: { figure: Figure }): JSX.Element {
  switch (figure.kind) {
    case "row":
      return (
        <div class="aside-row">
          <Stage spots={figure.spots} rows={[figure.spots]} />
        </div>
      );
    case "circle":
      return <Circle {...figure} />;
    case "table":
      return figure.rows.length === 2 && figure.rows[0]?.length !== 2 ? (
        <Pairs {...figure} />
      ) : (
        <Grid {...figure} />
      );
    case "sum":
      return (
        <p class="sum">
          <Words words={figure.words} />
        </p>
      );
  }
}

/** A longer row goes on to a second line. */
const MOST_ACROSS = 8;

/** Who each card is from scene to scene. Those whose faces aren't known go by their order. */
function identities(spots: Spot[]): string[] {
  let unknown = 0;
  return spots.map(({ card }) => card.face ?? `unknown ${unknown++}`);
}

/** A row of tagged cards, with room for any of `rows`, among which the cards glide. */
export function Stage({ spots, rows }: { spots: Spot[]; rows: Spot[][] }): JSX.Element {
  const most = Math.max(1, ...rows.map((row) => row.length));
  const lines = Math.ceil(most / MOST_ACROSS);
  const across = Math.max(5, Math.ceil(most / lines));
  const present = identities(spots);
  // A card glides only if it keeps its order in the document, which is that of the last row.
  const cast = new Set(rows.toReversed().flatMap(identities));
  return (
    <div class="stage" style={{ "--across": across, "--lines": lines }}>
      {[...cast].map((who) => {
        const at = present.indexOf(who);
        const spot = spots[at];
        if (!spot) return null;
        const line = Math.floor(at / across);
        const spare = Math.max(0, (line + 1) * across - spots.length);
        return (
          <div
            key={who}
            class={spot.lit ? "lit" : undefined}
            style={{ "--place": (at % across) + spare / 2, "--line": line }}
          >
            <Face card={spot.card} />
            <span class="tag">{spot.tag}</span>
          </div>
        );
      })}
    </div>
  );
}

interface TableProps {
  rows: Span[][][];
  lit: [number, number] | null;
}

/** A table of two rows, as a tile for each column, so that it can run on to more lines. */
function Pairs({ rows: [above = [], below = []], lit }: TableProps): JSX.Element {
  return (
    <ol class="pairs">
      {above.map((words, column) => (
        <li key={column} aria-current={column === lit?.[1]}>
          <b>
            <Words words={words} />
          </b>{" "}
          <Words words={below[column] ?? []} />
        </li>
      ))}
    </ol>
  );
}

function Grid({ rows, lit }: TableProps): JSX.Element {
  const cell = (words: Span[], row: number, column: number): JSX.Element => {
    const Cell = words.length > 0 && (row === 0 || column === 0) ? "th" : "td";
    return (
      <Cell key={column} aria-current={row === lit?.[0] && column === lit[1]}>
        <Words words={words} />
      </Cell>
    );
  };
  return (
    <div class="grid" tabIndex={0}>
      <table>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>{cells.map((words, column) => cell(words, row, column))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
