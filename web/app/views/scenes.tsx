// The library's explanation of a hand, as scenes of a lesson.

import type { ComponentChildren, JSX } from "preact";
import type { Answer, Card, Explained } from "../core";
import { Inline } from "../parts/cards";
import { Orders } from "../parts/controls";

interface BySuits {
  method: "suits";
  key: string;
  up: boolean;
  position_reason: string;
  others: string[];
  sorted: string[];
  sorting: string;
  table: string[];
}

interface InSteps {
  method: "general";
  steps: { sum: string; place: number }[];
  mental: { shown_sum: string; remainder: number; renumbered: number } | null;
  rank: string;
  digits: [number, string][];
}

export interface Scene {
  title: string;
  /** The five cards from left to right, a tag under each, and those that matter now. */
  order: Card[];
  tags: string[];
  lit: Card[];
  text: ComponentChildren;
  figure?: JSX.Element;
}

export function scenes({ answer, path, ...rest }: Explained): Scene[] {
  const why = rest.why as BySuits | InSteps;
  return why.method === "suits" ? bySuits(answer, why, path) : byKleber(answer, why);
}

const one = (card: Card): JSX.Element => <Inline cards={[card]} />;

function bySuits({ shown, hidden: [last] }: Answer, why: BySuits, path: Card[]): Scene[] {
  const find = (index: string): Card => shown.find((card) => card.index === index) as Card;
  const [key, hidden, sorted, others] = [
    find(why.key),
    last as Card,
    why.sorted.map(find),
    why.others.map(find),
  ];
  const height = (card: Card): string => ["low", "middle", "high"][sorted.indexOf(card)] ?? "key";
  const step = path.length;
  const jumbled = [...others].sort((a, b) => a.name.localeCompare(b.name));
  const pair = ["key", "hidden"];
  return [
    {
      title: "Two cards share a suit.",
      order: [jumbled[0], hidden, jumbled[1], key, jumbled[2]] as Card[],
      tags: [],
      lit: [key, hidden],
      text: (
        <>
          Five cards, and only four suits: there is always a pair. Here it is {one(key)} and{" "}
          {one(hidden)}.
        </>
      ),
    },
    {
      title: "One is a short walk from the other.",
      order: [key, hidden, ...jumbled],
      tags: pair,
      lit: [key, hidden],
      text: (
        <>
          On a circle of thirteen, one is at most 6 steps {why.up ? "after" : "before"} the other.
          Hide {one(hidden)}. Show {one(key)}, the key: it gives the suit and the start.
        </>
      ),
      figure: <Circle start={key} path={path} up={why.up} />,
    },
    {
      title: "Sort the other three.",
      order: [key, hidden, ...sorted],
      tags: [...pair, ...sorted.map(height)],
      lit: sorted,
      text: <>They sort {why.sorting}.</>,
    },
    {
      title: `Their order says “${step}”.`,
      order: [key, hidden, ...others],
      tags: [...pair, ...others.map(height)],
      lit: others,
      text: (
        <>
          Three cards have six orders, one for each step. Step {step} is{" "}
          {others.map(height).join(", ")}.
        </>
      ),
      figure: <Orders table={why.table} step={step} />,
    },
    {
      title: "Lay the row.",
      order: [...shown, hidden],
      tags: [...shown.map(height), "hidden"],
      lit: shown,
      text: (
        <>
          {why.position_reason} The magician reads step {step}, counts from {one(key)}, and names{" "}
          {one(hidden)}.
        </>
      ),
    },
  ];
}

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

function Circle({ start, path, up }: { start: Card; path: Card[]; up: boolean }): JSX.Element {
  const turn = 360 / RANKS.length;
  const from = (start.rank ?? 0) * turn;
  const at = (rank: number, radius: number): { x: number; y: number } => {
    const angle = (rank * turn * Math.PI) / 180;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  };
  const walk = {
    "--from": `${from}deg`,
    "--to": `${from + (up ? turn : -turn) * path.length}deg`,
    "--steps": path.length,
  };
  return (
    <svg
      class="circle"
      viewBox="-110 -110 220 220"
      role="img"
      aria-label={`From ${start.name}, count ${path.map((card) => card.name).join(", ")}`}
    >
      <circle class="ring" r="88" />
      {RANKS.map((rank, place) => {
        const { x, y } = at(place, 88);
        const state =
          place === start.rank ? "start" : path.some((card) => card.rank === place) ? "walked" : "";
        return (
          <g key={rank} class={state}>
            <circle cx={x} cy={y} r="15" />
            <text x={x} y={y}>
              {rank}
            </text>
          </g>
        );
      })}
      {path.map((card, step) => (
        <text
          key={card.id}
          class="count"
          {...at(card.rank ?? 0, 60)}
          style={{ "--step": step + 1 }}
        >
          {step + 1}
        </text>
      ))}
      <circle class="walker" cy="-88" r="18" style={walk} />
    </svg>
  );
}

function byKleber({ shown, hidden: [last] }: Answer, why: InSteps): Scene[] {
  const [hidden, step] = [last as Card, why.steps[0]];
  if (!why.mental || !step) return [];
  const { renumbered, remainder, shown_sum } = why.mental;
  const hand = [...shown, hidden].sort((a, b) => Number(a.index) - Number(b.index));
  const rest = hand.filter((card) => card !== hidden);
  const sum = (text: string): JSX.Element => <p class="sum">{text}</p>;
  const plus = (cards: Card[]): string => cards.map((card) => card.label).join(" + ");
  return [
    {
      title: "The sum chooses the hidden card.",
      order: hand,
      tags: hand.map((_, place) => `place ${place}`),
      lit: [hidden],
      text: (
        <>
          The cards run from 0 to 123. Sort the hand and add it up. Divided by 5 the sum leaves{" "}
          {step.place}, so hide the card at place {step.place}.
        </>
      ),
      figure: sum(`${plus(hand)} = ${step.sum}`),
    },
    {
      title: "Renumber the deck.",
      order: hand,
      tags: hand.map((card) => (card === hidden ? `now ${renumbered}` : "out")),
      lit: hand.slice(0, step.place + 1),
      text: (
        <>
          Take the four shown cards out, and 120 are left. The hidden card moves down one for each
          shown card below it.
        </>
      ),
      figure: sum(`${hidden.label} − ${step.place} = ${renumbered}`),
    },
    {
      title: "Split that number in two.",
      order: [...rest, hidden],
      tags: ["", "", "", "", `now ${renumbered}`],
      lit: [hidden],
      text: (
        <>
          The {remainder} comes free: the shown cards add up to {shown_sum}, which is {remainder}{" "}
          short of a multiple of 5. Only the {why.rank} must be sent.
        </>
      ),
      figure: sum(`${renumbered} = ${why.rank} × 5 + ${remainder}`),
    },
    {
      title: `The order says “${why.rank}”.`,
      order: [...shown, hidden],
      tags: [...why.digits.map(([digit]) => `${digit} lower`), "hidden"],
      lit: shown,
      text: (
        <>
          Four cards have 24 orders, numbered 0 to 23. For each card, count the lower ones after it.
        </>
      ),
      figure: sum(
        `${why.digits
          .slice(0, -1)
          .map(([digit, worth]) => `${digit} × ${worth}`)
          .join(" + ")} = ${why.rank}`,
      ),
    },
    {
      title: "The magician works back.",
      order: [...shown, hidden],
      tags: ["", "", "", "", "hidden"],
      lit: [hidden],
      text: (
        <>
          The order gives {why.rank} and the sum gives {remainder}. Then go up the shown cards,
          adding 1 for each that isn’t above your number.
        </>
      ),
      figure: sum(`${why.rank} × 5 + ${remainder} + ${step.place} = ${hidden.label}`),
    },
  ];
}
