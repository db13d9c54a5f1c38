// A page that holds the lesson renderer alone, with figures at the ends of what it must draw.

import { render } from "preact";
import type { Card, Figure, Scene } from "../app/core";
import { Lesson } from "../app/parts/lesson";

function card(index: number, lie = {}): Card {
  const [rank, suit] = [index % 13, Math.floor(index / 13)];
  const label = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")[rank]! + "♣♦♥♠"[suit];
  return {
    id: label,
    face: label,
    label,
    name: label,
    mention: label,
    rank,
    suit,
    down: false,
    turned: false,
    ...lie,
  };
}
const cards = (count: number): Card[] => Array.from({ length: count }, (_, index) => card(index));

const row = (cards: Card[]): Figure => ({
  kind: "row",
  spots: cards.map((card, at) => ({ card, tag: at % 2 ? "hidden" : "middle", lit: at < 2 })),
});

const circle = (count: number): Figure => ({
  kind: "circle",
  cards: cards(count),
  labels: cards(count).map(({ label }) => label),
  path: Array.from({ length: Math.floor(count / 2) + 1 }, (_, step) => (count + 1 - step) % count),
});

const unknown = { face: null, label: "?", name: "a card", rank: null, suit: null, down: true };
const lies = [
  card(0, unknown),
  card(0, { ...unknown, turned: true }),
  card(22, { turned: true }),
  card(19, { down: true }),
];

const scenes: Scene[] = [
  {
    title: "Lies",
    text: lies.flatMap((card) => [card, ", "]),
    figures: [row(lies), row(cards(3)), circle(3)],
  },
  { title: "Eight", text: ["<b>"], figures: [row(cards(8)), circle(24)] },
  { title: "Thirteen", text: [], figures: [row(cards(13)), circle(50)] },
];

render(<Lesson scenes={scenes} />, document.querySelector("main")!);
