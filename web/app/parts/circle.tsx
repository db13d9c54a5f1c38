// The figure of a circle: a ring of cards, and the walk round it from a key to the card that the
// key stands for. The key is the shown card that the magician counts from.
//
// The SVG's origin is the ring's centre. The cards' indices run clockwise from 0 at the top, and a
// figure's `path` has the indices that the walk passes, the key's first. Each card is a bead with
// its label inside, or on a crowded ring a dot with its label outside.

import type { JSX } from "preact";
import type { Figure } from "../core";
import { say } from "../wording";
import { isRed } from "./cards";
import { classes } from "./classes";

type CircleFigure = Extract<Figure, { kind: "circle" }>;

/** With more cards than this, or longer labels, the cards are dots. */
const MOST_BEADS = 26;
const LONGEST_LABEL_ON_A_BEAD = 3;

/** A card's radius, and the length of the ring that it takes up. */
const BEAD = { radius: 15, spacing: 33 };
const DOT = { radius: 4, spacing: 15 };
const SMALLEST_RING_RADIUS = 88;
const LETTER_WIDTH = 8;

/** The space round the whole picture. */
const MARGIN = 7;
/** From the ring out to the near end of a dot's label. */
const DOT_LABEL_GAP = 9;
/** From a card's edge in to the middle of its step's number. */
const STEP_NUMBER_GAP = 13;

/** A long walk speeds up, so that it ends in time. */
const SECONDS_PER_STEP = 0.45;
const MOST_SECONDS_PER_WALK = 4;

interface Layout {
  isDots: boolean;
  cardRadius: number;
  ringRadius: number;
  /** The width of the longest label. */
  labelWidth: number;
  /** The distance from the centre to the edge of the picture. */
  edge: number;
  degreesPerCard: number;
}

/** Chooses between beads and dots, and makes the ring long enough for all the cards. */
function layOut({ cards, labels }: CircleFigure): Layout {
  const longestLabel = Math.max(...labels.map((label) => label.length));
  const labelWidth = LETTER_WIDTH * longestLabel;
  const isDots = cards.length > MOST_BEADS || longestLabel > LONGEST_LABEL_ON_A_BEAD;
  const { radius: cardRadius, spacing } = isDots ? DOT : BEAD;
  const ringRadius = Math.max(SMALLEST_RING_RADIUS, (cards.length * spacing) / (2 * Math.PI));
  const margin = isDots ? MARGIN + labelWidth : MARGIN;
  const edge = ringRadius + cardRadius + margin;
  return { isDots, cardRadius, ringRadius, labelWidth, edge, degreesPerCard: 360 / cards.length };
}

/** The point at this distance from the centre, in the direction of the card at `index`. */
function pointAt(layout: Layout, index: number, distance: number): { x: number; y: number } {
  const radians = (index * layout.degreesPerCard * Math.PI) / 180;
  return { x: distance * Math.sin(radians), y: -distance * Math.cos(radians) };
}

/**
 * The transform that lays a dot's label outside the ring, along its spoke and never upside down.
 */
function alongSpoke(layout: Layout, index: number): string {
  const degrees = index * layout.degreesPerCard;
  // A label on the left half is turned the other way, so that it still reads from left to right.
  const side = degrees > 180 ? -1 : 1;
  const distance = layout.ringRadius + DOT_LABEL_GAP + layout.labelWidth / 2;
  return `rotate(${degrees - 90 * side}) translate(${side * distance})`;
}

/** The figure in words, for a screen reader. */
function describe({ cards, path }: CircleFigure): string {
  const namesAt = (indices: number[]): string =>
    indices.map((index) => cards[index]?.name).join(", ");
  const [start, ...counted] = path;
  if (start === undefined) return say("circle_of_cards", { cards: namesAt([...cards.keys()]) });
  return say("circle_counting", { start: namesAt([start]), cards: namesAt(counted) });
}

/** The marker that walks the path. The style sheet animates it between two angles. */
function Walker({ figure, layout }: { figure: CircleFigure; layout: Layout }): JSX.Element | null {
  const [start, ...counted] = figure.path;
  if (start === undefined) return null;
  const isClockwise = counted[0] === (start + 1) % figure.cards.length;
  const end = isClockwise ? start + counted.length : start - counted.length;
  return (
    <circle
      class="walker"
      cy={-layout.ringRadius}
      r={layout.cardRadius + 3}
      style={{
        "--from": `${start * layout.degreesPerCard}deg`,
        "--to": `${end * layout.degreesPerCard}deg`,
        "--steps": counted.length,
      }}
    />
  );
}

/** The ring, with a number inside it for each step of the walk. */
export function Circle({ figure }: { figure: CircleFigure }): JSX.Element {
  const { cards, labels, path } = figure;
  const layout = layOut(figure);
  const { isDots, cardRadius, ringRadius, edge } = layout;
  const [start, ...counted] = path;
  // A ring of one suit is labelled with ranks alone, which are larger and have no colour.
  const showsRanks = labels[0] !== cards[0]?.label;
  const secondsPerStep = Math.min(SECONDS_PER_STEP, MOST_SECONDS_PER_WALK / path.length);
  return (
    <svg
      class={classes({ circle: true, fine: isDots || !showsRanks })}
      viewBox={`${-edge} ${-edge} ${2 * edge} ${2 * edge}`}
      style={{ "--edge-of-ring": edge, "--pace": `${secondsPerStep}s` }}
      role="img"
      aria-label={describe(figure)}
    >
      <circle class="ring" r={ringRadius} />
      {cards.map((card, index) => {
        const centre = pointAt(layout, index, ringRadius);
        const labelPlacement = isDots ? { transform: alongSpoke(layout, index) } : centre;
        const isStart = index === start;
        const isWalked = !isStart && counted.includes(index);
        return (
          <g
            key={index}
            class={classes({ start: isStart, walked: isWalked, dot: isDots, bead: !isDots })}
          >
            <circle cx={centre.x} cy={centre.y} r={cardRadius} />
            <text class={classes({ red: !showsRanks && isRed(card) })} {...labelPlacement}>
              {labels[index]}
            </text>
          </g>
        );
      })}
      {counted.map((index, at) => (
        <text
          key={index}
          class="count"
          {...pointAt(layout, index, ringRadius - cardRadius - STEP_NUMBER_GAP)}
          style={{ "--step": at + 1 }}
        >
          {at + 1}
        </text>
      ))}
      <Walker figure={figure} layout={layout} />
    </svg>
  );
}
