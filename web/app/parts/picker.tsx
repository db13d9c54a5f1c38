// Choosing cards: the whole deck to tap, and the cards of a round as they come in.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Fix,
  type Role,
  type Setting,
  type Trick,
  attempt,
  dealOne,
  ids,
} from "../core";
import { Cloth, Spread, isRed } from "./cards";
import { Fault, Fixes, TypeBox } from "./controls";
import { NextLie, PLAIN, typed } from "./lies";

/** The button nearest to one in an arrow key's direction. */
function neighbour(
  buttons: HTMLElement[],
  from: HTMLElement,
  key: string,
): HTMLElement | undefined {
  const at = buttons.indexOf(from);
  if (key === "ArrowLeft" || key === "ArrowRight")
    return buttons[at + (key === "ArrowLeft" ? -1 : 1)];
  const onward =
    key === "ArrowDown"
      ? buttons.slice(at + 1)
      : key === "ArrowUp"
        ? buttons.slice(0, at).reverse()
        : [];
  return onward.find((button) => button.offsetLeft === from.offsetLeft);
}

/** A longer suit takes two lines of a narrow screen. */
const MOST_ON_A_PHONE = 8;

/** One tab stop; the arrow keys move within it. */
export function Deck({
  cards,
  taken = [],
  onPick,
}: {
  cards: Card[];
  taken?: Card[];
  onPick: (card: Card) => void;
}): JSX.Element | null {
  const [focused, setFocused] = useState(0);
  const move = (event: KeyboardEvent): void => {
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    const next = neighbour(buttons, event.target as HTMLElement, event.key);
    if (next) event.preventDefault();
    next?.focus();
  };
  if (cards.length === 0) return null;
  const run = cards.filter(({ suit }) => suit === cards[0]?.suit).length;
  return (
    <div
      class={cards[0]?.suit === null ? "deck numbers" : "deck"}
      style={{ "--run": run, "--narrow-run": run > MOST_ON_A_PHONE ? Math.ceil(run / 2) : run }}
      role="group"
      aria-label="The deck"
      onKeyDown={move}
    >
      {cards.map((card, at) => {
        const isTaken = taken.some(({ face }) => face === card.face);
        return (
          <button
            key={card.id}
            class={`${isRed(card) ? "red" : ""} ${card.rank === 0 ? "ace" : ""}`}
            aria-disabled={isTaken}
            tabIndex={at === Math.min(focused, cards.length - 1) ? 0 : -1}
            onFocus={() => setFocused(at)}
            onClick={() => isTaken || onPick(card)}
          >
            <span role="img" aria-label={card.name}>
              {card.label}
            </span>
          </button>
        );
      })}
    </div>
  );
}

interface SoFarProps {
  trick: Trick;
  role: Role;
  given: Card[];
  /** What to say before the first card. */
  start: string;
}

/** The cards of a round as they come in, and what is still wanted. */
export function SoFar({ trick, role, given, start }: SoFarProps): JSX.Element {
  const missing = (role === "assistant" ? trick.hand : trick.show) - given.length;
  const choice =
    role === "assistant" && trick.spectatorChooses
      ? " The last card is the spectator’s, and stays hidden."
      : "";
  return (
    <Cloth caption={(given.length === 0 ? start : `${missing} more.`) + choice}>
      <Spread label="Cards so far" cards={given} gaps={missing} />
    </Cloth>
  );
}

/** The cards so far, and text that adds to them. */
export type Typed = [given: string[], text: string];

interface PickerProps {
  setting: Setting;
  trick: Trick;
  role: Role;
  round: number;
  given: Card[];
  /** The answer comes with the last card. */
  onChange: (given: Card[], answer: Answer | null) => void;
  /** Where the setting can change: takes advice, with the cards that it was about. */
  onFix?: (fix: Fix, cards: Typed) => void;
  children?: ComponentChildren;
}

/** Takes a round's cards by tap, by typing or from the dealer. */
export function Picker({
  setting,
  trick,
  role,
  round,
  given,
  onChange,
  onFix,
  children,
}: PickerProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const [advice, setAdvice] = useState<{ fixes?: Fix[]; typed: Typed }>();
  const [lie, setLie] = useState(PLAIN);
  const change: PickerProps["onChange"] = (cards, answer) => {
    setLie(PLAIN);
    setFault(undefined);
    setAdvice(undefined);
    onChange(cards, answer);
  };
  const enter = (text: string): string | undefined => {
    const cards: Typed = [[ids(given)], text];
    const { ok, error, fixes } = attempt("enter", setting, role, round, ...cards);
    if (ok) change(ok.given, ok.answer);
    else setAdvice({ fixes, typed: cards });
    return error;
  };
  const deal = (): void => {
    const { hand, answer } = dealOne(setting, round);
    if (role === "assistant") change(hand, answer);
    else change(answer.seen, answer);
  };
  const pick = (face: string | null): void => setFault(enter(typed(face, lie)));
  const lies = role === "magician" ? trick.lies : PLAIN;
  const [first, last] = trick.ends;
  return (
    <>
      <TypeBox
        label="Type cards"
        hint={
          first?.suit === null
            ? `Numbers, ${first.id} to ${last?.id}`
            : `Tap below, or type ${first?.id} ${lies.down ? typed(null, PLAIN) : last?.id}`
        }
        onEnter={enter}
      >
        <button onClick={deal}>Deal</button>
        <button disabled={given.length === 0} onClick={() => change(given.slice(0, -1), null)}>
          Undo
        </button>
        {children}
      </TypeBox>
      <Fault text={fault} />
      {onFix && advice && <Fixes fixes={advice.fixes} onFix={(fix) => onFix(fix, advice.typed)} />}
      {(lies.down || lies.turned) && (
        <div class="bar">
          <NextLie may={{ ...lies, down: false }} lie={lie} onChange={setLie} />
          {lies.down && <button onClick={() => pick(null)}>Add a face-down card</button>}
        </div>
      )}
      <Deck cards={trick.cards} taken={given} onPick={(card) => pick(card.face)} />
    </>
  );
}
