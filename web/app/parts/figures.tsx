// The figures of a lesson: a row, a circle, a table and a sum. web/src/lesson.rs defines their
// data.
//
// A `Spot` is a card of a row with the words to put under it, its tag. A spot or a cell is `lit` if
// it is the one that matters in this scene.

import type { JSX } from "preact";
import type { Figure, Span, Spot } from "../core";
import { Face, Words } from "./cards";
import { Circle } from "./circle";
import { classes } from "./classes";

type TableFigure = Extract<Figure, { kind: "table" }>;

/** A longer row goes on to a second line. */
const MOST_ACROSS = 8;
/** A shorter row's cards are drawn no larger than this many would be. */
const FEWEST_ACROSS = 5;

/** Any of the library's figures. */
export function Drawing({ figure }: { figure: Figure }): JSX.Element {
  switch (figure.kind) {
    case "row":
      return (
        <div class="aside-row">
          <TaggedRow spots={figure.spots} allRows={[figure.spots]} />
        </div>
      );
    case "circle":
      return <Circle figure={figure} />;
    case "table":
      return readsByColumn(figure) ? <Tiles table={figure} /> : <Grid table={figure} />;
    case "sum":
      return (
        <p class="sum">
          <Words words={figure.words} />
        </p>
      );
  }
}

/**
 * A Preact `key` for each card, which stays the same from scene to scene so that the card keeps its
 * element. A card whose face is unknown is identified by its order among such cards.
 */
function cardKeys(spots: Spot[]): string[] {
  let unknownCards = 0;
  return spots.map(({ card }) => card.face ?? `unknown ${unknownCards++}`);
}

interface TaggedRowProps {
  /** The row to show now. */
  spots: Spot[];
  /** Every row of the lesson. Room is kept for the longest. */
  allRows: Spot[][];
}

/**
 * A row of cards with a tag under each. When the row changes, its cards glide to their new places.
 */
export function TaggedRow({ spots, allRows }: TaggedRowProps): JSX.Element {
  const longest = Math.max(1, ...allRows.map((row) => row.length));
  const lines = Math.ceil(longest / MOST_ACROSS);
  const across = Math.max(FEWEST_ACROSS, Math.ceil(longest / lines));
  const currentKeys = cardKeys(spots);
  // A card glides only if its element isn't moved in the document. So the elements always have the
  // order of the last row, and the style sheet puts each one in its place.
  const keysInDocumentOrder = [...new Set(allRows.toReversed().flatMap(cardKeys))];

  /** The card with this key, at its place in the current row, or nothing if that row lacks it. */
  function placedCard(key: string): JSX.Element | null {
    const position = currentKeys.indexOf(key);
    const spot = spots[position];
    if (!spot) return null;
    const line = Math.floor(position / across);
    // A line that isn't full is centred.
    const emptyPlaces = Math.max(0, (line + 1) * across - spots.length);
    const place = (position % across) + emptyPlaces / 2;
    return (
      <div
        key={key}
        class={classes({ lit: spot.lit })}
        style={{ "--place": place, "--line": line }}
      >
        <Face card={spot.card} />
        <span class="tag">{spot.tag}</span>
      </div>
    );
  }

  return (
    <div class="stage" style={{ "--across": across, "--lines": lines }}>
      {keysInDocumentOrder.map(placedCard)}
    </div>
  );
}

/**
 * Whether a table is two rows that pair things off, such as each step over its order of cards, and
 * so can be drawn as tiles. One that is two by two stays a grid.
 */
function readsByColumn({ rows }: TableFigure): boolean {
  return rows.length === 2 && rows[0]?.length !== 2;
}

/** A table of two rows, as a tile for each column, so that it can wrap on to more lines. */
function Tiles({ table }: { table: TableFigure }): JSX.Element {
  const [above = [], below = []] = table.rows;
  const litColumn = table.lit?.[1];
  return (
    <ol class="pairs">
      {above.map((words, column) => (
        <li key={column} aria-current={column === litColumn}>
          <b>
            <Words words={words} />
          </b>{" "}
          <Words words={below[column] ?? []} />
        </li>
      ))}
    </ol>
  );
}

/** A table whose first row and first column are headings. */
function Grid({ table }: { table: TableFigure }): JSX.Element {
  const [litRow, litColumn] = table.lit ?? [];

  function cell(words: Span[], row: number, column: number): JSX.Element {
    const isHeading = words.length > 0 && (row === 0 || column === 0);
    const Cell = isHeading ? "th" : "td";
    return (
      <Cell key={column} aria-current={row === litRow && column === litColumn}>
        <Words words={words} />
      </Cell>
    );
  }

  // A wide table scrolls, and the keyboard can scroll it only if it can take the focus.
  return (
    <div class="grid" tabIndex={0}>
      <table>
        <tbody>
          {table.rows.map((cells, row) => (
            <tr key={row}>{cells.map((words, column) => cell(words, row, column))}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
