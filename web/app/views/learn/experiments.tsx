// The course's experiments. Each keeps the learner's tries, and the library says what they show.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Card, type Observation, type Setting, type Task, call, ids } from "../../core";
import { Cloth, Inline, Spread, Words, includesCard, isRed } from "../../parts/cards";
import { classes } from "../../parts/classes";
import { Deck } from "../../parts/deck";
import { say } from "../../wording";

/** How the library's calls name a stage: its setting, and the indices of its chapter and itself. */
export type StagePlace = [setting: Setting, chapter: number, stage: number];

type ExperimentTask = Exclude<Task, { kind: "question" }>;

interface ExperimentProps {
  place: StagePlace;
  task: ExperimentTask;
  /** The explanation is on show. */
  isDone: boolean;
  onDone: () => void;
}

/** What each kind of experiment is given. */
interface BoardProps {
  /** The cards to play with. */
  cards: Card[];
  latestTry: Card[];
  observation: Observation;
  onTry: (cards: Card[]) => void;
}

/** An experiment, and a button that ends it. The button stands out once there is no more to find. */
export function Experiment({ place, task, isDone, onDone }: ExperimentProps): JSX.Element {
  // The two cards of a circle start side by side.
  const [tries, setTries] = useState(task.kind === "spread_apart" ? [task.cards.slice(0, 2)] : []);
  const observation = call("observe", ...place, tries.map(ids));
  const board: BoardProps = {
    cards: task.cards,
    latestTry: tries.at(-1) ?? [],
    observation,
    onTry: (cards) => setTries([...tries, cards]),
  };
  const { isEnough } = observation;
  const ending = !isDone && (
    <div class="bar">
      <button class={classes({ primary: isEnough })} onClick={onDone}>
        {say(isEnough ? ENDINGS[task.kind] : "experiment_tell_me")}
      </button>
    </div>
  );
  return (
    <>
      {task.kind === "avoid_pair" && <PickedCards {...board} count={task.count} />}
      {task.kind === "spread_apart" && <Ring {...board} />}
      {task.kind === "find_orders" && <Orders {...board} />}
      {ending}
      {task.kind === "avoid_pair" && !isDone && <CardsToPick {...board} count={task.count} />}
    </>
  );
}

/** What a learner says, who has seen enough of each experiment. */
const ENDINGS = {
  avoid_pair: "experiment_impossible",
  spread_apart: "experiment_impossible",
  find_orders: "experiment_what_for",
} as const;

/** The cards that are picked, each over the name of its suit or circle. Any pair is raised. */
function PickedCards(props: BoardProps & { count: number }): JSX.Element {
  const { latestTry: picked, observation, count, onTry } = props;
  const spots = observation.figure.kind === "row" ? observation.figure.spots : [];
  return (
    <Cloth caption={<Words words={observation.remark} />}>
      <Spread
        label={say("picker_cards_so_far")}
        cards={picked}
        gaps={count - picked.length}
        tags={spots.map(({ tag }) => tag)}
        taken={spots.filter(({ lit }) => lit).map(({ card }) => card)}
        onTap={(card) => onTry(picked.filter((other) => other !== card))}
      />
    </Cloth>
  );
}

/** The deck. Once the hand is full, a new card takes the place of the last. */
function CardsToPick(props: BoardProps & { count: number }): JSX.Element {
  const { cards, latestTry: picked, count, onTry } = props;
  return (
    <Deck
      cards={cards}
      taken={picked}
      onPick={(card) => onTry([...picked.slice(0, count - 1), card])}
    />
  );
}

/** A ring of buttons, two of them marked. A tap moves the nearer mark there. */
function Ring({ cards, latestTry: marked, observation, onTry }: BoardProps): JSX.Element {
  const { figure, remark } = observation;
  const { labels, path } = figure.kind === "circle" ? figure : { labels: [], path: [] as number[] };

  function distance(a: Card, b: Card): number {
    const apart = Math.abs(cards.indexOf(a) - cards.indexOf(b));
    return Math.min(apart, cards.length - apart);
  }

  function moveTo(card: Card): void {
    if (marked.includes(card)) return;
    const [, farther] = marked.toSorted((a, b) => distance(a, card) - distance(b, card));
    onTry([farther as Card, card]);
  }

  return (
    <Cloth caption={<Words words={remark} />}>
      <div
        class="dial"
        role="group"
        aria-label={say("experiment_circle")}
        style={{ "--count": cards.length }}
      >
        <p class="aside">{say("experiment_tap_to_move")}</p>
        {cards.map((card, index) => (
          <button
            key={card.id}
            class={classes({ red: isRed(card), between: path.includes(index) })}
            style={{ "--index": index }}
            aria-pressed={marked.includes(card)}
            onClick={() => moveTo(card)}
          >
            <span role="img" aria-label={card.name}>
              {labels[index]}
            </span>
          </button>
        ))}
      </div>
    </Cloth>
  );
}

/** The cards to tap out in order, above the orders that have been found. */
function Orders({ cards, observation, onTry }: BoardProps): JSX.Element {
  const [laid, setLaid] = useState<Card[]>([]);
  const { figure, remark } = observation;
  // The table's first row is its headings, and each other row is a number and an order.
  const found = figure.kind === "table" ? figure.rows.slice(1) : [];

  function toggle(card: Card): void {
    const next = includesCard(laid, card) ? laid.filter((it) => it !== card) : [...laid, card];
    const isWhole = next.length === cards.length;
    setLaid(isWhole ? [] : next);
    if (isWhole) onTry(next);
  }

  return (
    <Cloth caption={<Words words={remark} />}>
      <Spread label={say("question_cards")} cards={cards} taken={laid} onTap={toggle} />
      <ol class="found" aria-label={say("experiment_orders_found")}>
        {found.map(([, order = []], at) => (
          <li key={at}>
            <Words words={order} />
          </li>
        ))}
        {!observation.isEnough && (
          <li class="laying" aria-hidden="true">
            <Inline cards={laid} />
          </li>
        )}
      </ol>
    </Cloth>
  );
}
