// Every small hand of a deck against the number shown, and which of those tricks are possible.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../../core";
import { moveFocus } from "./keys";

const MEANINGS = { plays: "possible", open: "possible, not built in", impossible: "impossible" };

const meaning = ({ hand, show, status }: Cell): string =>
  `${show} shown of ${hand}: ${MEANINGS[status]}`;

export function DeckMap({
  cells,
  chosen,
  onPick,
}: {
  cells: Cell[];
  chosen?: { hand: number; show: number };
  onPick: (cell: Cell) => void;
}): JSX.Element {
  const hands = [...new Set(cells.map((cell) => cell.hand))];
  const current = cells.find(({ hand, show }) => hand === chosen?.hand && show === chosen.show);
  // A pick changes the height of what is above the map, and the map must stay under the finger.
  const map = useRef<HTMLDivElement>(null);
  const topAtPick = useRef<number | undefined>(undefined);
  const top = (): number => map.current?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    if (topAtPick.current !== undefined) scrollBy(0, top() - topAtPick.current);
    topAtPick.current = undefined;
  }, [current]);
  const pick = (cell: Cell): void => {
    if (cell !== current) topAtPick.current = top();
    onPick(cell);
  };
  return (
    <section>
      <h2>What this deck allows</h2>
      <p class="aside">
        Each line is a size of hand, and each square a number to show. Filled squares are possible.
        {cells.some((cell) => cell.status === "open") &&
          " So are outlined ones, which have no strategy built in."}
      </p>
      <div class="stack">
        <div class="map" ref={map} onKeyDown={moveFocus}>
          <table aria-label="Cards to show, by the size of the hand">
            <tbody>
              {hands.map((hand) => (
                <tr key={hand}>
                  <th scope="row">of {hand}</th>
                  {cells
                    .filter((cell) => cell.hand === hand)
                    .map((cell) => (
                      <td key={cell.show}>
                        <button
                          class={cell.status}
                          aria-label={meaning(cell)}
                          aria-current={cell === current}
                          tabIndex={cell === (current ?? cells[0]) ? 0 : -1}
                          onClick={() => pick(cell)}
                        >
                          {cell.show}
                        </button>
                      </td>
                    ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {chosen && (
          <p class="readout">
            {current
              ? `${meaning(current)}.`
              : `${chosen.show} shown of ${chosen.hand} lies beyond the map.`}
          </p>
        )}
      </div>
    </section>
  );
}
