// A ring of cards, and the walk from a key to the card that it stands for.

import type { JSX } from "preact";
import type { Figure } from "../core";
import { isRed } from "./cards";

/** With more cards than this, or longer labels, the cards are dots with their labels outside. */
const MOST_BEADS = 26;
const LONGEST_ON_A_BEAD = 3;

export function Circle({ cards, labels, path }: Extract<Figure, { kind: "circle" }>): JSX.Element {
  const count = cards.length;
  const isRanks = labels[0] !== cards[0]?.label;
  const longest = Math.max(...labels.map((label) => label.length));
  const isDots = count > MOST_BEADS || longest > LONGEST_ON_A_BEAD;
  const bead = isDots ? 4 : 15;
  const radius = Math.max(88, (count * (isDots ? 15 : 33)) / (2 * Math.PI));
  const edge = radius + bead + 7 + (isDots ? 8 * longest : 0);

  const turn = 360 / count;
  const at = (place: number, distance: number): { x: number; y: number } => {
    const angle = (place * turn * Math.PI) / 180;
    return { x: distance * Math.sin(angle), y: -distance * Math.cos(angle) };
  };
  const spoke = (place: number): string => {
    const side = place * turn > 180 ? -1 : 1;
    return `rotate(${place * turn - 90 * side}) translate(${side * (radius + 9 + 4 * longest)})`;
  };

  const [start, ...counted] = path;
  const isClockwise = start === undefined || counted[0] === (start + 1) % count;
  const names = (places: number[]): string => places.map((place) => cards[place]?.name).join(", ");
  return (
    <svg
      class={isDots || !isRanks ? "circle fine" : "circle"}
      viewBox={`${-edge} ${-edge} ${2 * edge} ${2 * edge}`}
      style={{ "--edge-of-ring": edge, "--pace": `${Math.min(0.45, 4 / path.length)}s` }}
      role="img"
      aria-label={
        start === undefined
          ? `A circle of ${names([...cards.keys()])}`
          : `From ${names([start])}, count ${names(counted)}`
      }
    >
      <circle class="ring" r={radius} />
      {cards.map((card, place) => {
        const { x, y } = at(place, radius);
        const state = place === start ? "start" : counted.includes(place) ? "walked" : "";
        return (
          <g key={place} class={`${state} ${isDots ? "dot" : "bead"}`}>
            <circle cx={x} cy={y} r={bead} />
            <text
              class={!isRanks && isRed(card) ? "red" : undefined}
              {...(isDots ? { transform: spoke(place) } : { x, y })}
            >
              {labels[place]}
            </text>
          </g>
        );
      })}
      {counted.map((place, step) => (
        <text
          key={place}
          class="count"
          {...at(place, radius - bead - 13)}
          style={{ "--step": step + 1 }}
        >
          {step + 1}
        </text>
      ))}
      {start !== undefined && (
        <circle
          class="walker"
          cy={-radius}
          r={bead + 3}
          style={{
            "--from": `${start * turn}deg`,
            "--to": `${(start + (isClockwise ? 1 : -1) * counted.length) * turn}deg`,
            "--steps": counted.length,
          }}
        />
      )}
    </svg>
  );
}
