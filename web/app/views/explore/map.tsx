// Every small hand of a deck against the number shown, and which of those tricks are possible.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../../core";
import { say } from "../../wording";
import { moveFocus } from "./keys";

/** Says what the squares mean. An "open" trick is possible, but has no built-in method. */
function legend(cells: Cell[]): string {
  const sentences = [say("map_key")];
  if (cells.some((cell) => cell.status === "open")) sentences.push(say("map_key_outlined"));
  return sentences.join(" ");
}

interface DeckMapProps {
  cells: Cell[];
  /** The trick that Explore is showing, which may lie beyond the map. */
  chosen?: { hand: number; show: number };
  onPick: (cell: Cell) => void;
}

/** A line of squares for each size of hand. Each square is a button that chooses its trick. */
export function DeckMap({ cells, chosen, onPick }: DeckMapProps): JSX.Element {
  const handSizes = [...new Set(cells.map((cell) => cell.hand))];
  const current = cells.find(({ hand, show }) => hand === chosen?.hand && show === chosen.show);
  const tabStop = current ?? cells[0];

  // A pick changes the height of what is above the map, and the map must stay under the finger.
  const map = useRef<HTMLDivElement>(null);
  const topBeforePick = useRef<number | undefined>(undefined);
  const topOfMap = (): number => map.current?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    if (topBeforePick.current !== undefined) scrollBy(0, topOfMap() - topBeforePick.current);
    topBeforePick.current = undefined;
  }, [current]);

  /** Chooses a square's trick, first noting where the map is, for the effect above. */
  function pick(cell: Cell): void {
    if (cell !== current) topBeforePick.current = topOfMap();
    onPick(cell);
  }

  function square(cell: Cell): JSX.Element {
    return (
      <td key={cell.show}>
        <button
          class={cell.status}
          aria-label={say("map_square", cell)}
          aria-current={cell === current}
          tabIndex={cell === tabStop ? 0 : -1}
          onClick={() => pick(cell)}
        >
          {cell.show}
        </button>
      </td>
    );
  }

  return (
    <section>
      <h2>{say("map_heading")}</h2>
      <p class="aside">{legend(cells)}</p>
      <div class="stack">
        <div class="map" ref={map} onKeyDown={moveFocus}>
          <table aria-label={say("map_label")}>
            <tbody>
              {handSizes.map((hand) => (
                <tr key={hand}>
                  <th scope="row">{say("map_hand_size", { hand })}</th>
                  {cells.filter((cell) => cell.hand === hand).map(square)}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {chosen && (
          <p class="readout">
            {current
              ? say("map_chosen_square", current)
              : say("map_beyond", { show: chosen.show, hand: chosen.hand })}
          </p>
        )}
      </div>
    </section>
  );
}
