// Taking the cards of a round: by tap, by typing or from the dealer.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Entered as Round,
  type Fix,
  type Reply,
  type Role,
  type Setting,
  type Trick,
  attempt,
  dealOne,
  ids,
} from "../core";
import { Cloth } from "./cards";
import { Fault, Fixes, TypeBox } from "./controls";
import { Deck } from "./deck";
import { Entered } from "./entered";
import { NextLie, PLAIN, typed } from "./lies";

/** The cards so far, and text that adds to them. */
export type Typed = [given: string[], text: string];

interface PickerProps {
  setting: Setting;
  trick: Trick;
  role: Role;
  round: number;
  given: Card[];
  /** What to say before the first card. */
  start: string;
  /** Keeps the cards from whoever is watching, until asked to show them. */
  isSecret?: boolean;
  /** The answer comes with the last card. */
  onChange: (given: Card[], answer: Answer | null) => void;
  /** Where the setting can change: takes advice, with the cards that it was about. */
  onFix?: (fix: Fix, cards: Typed) => void;
  children?: ComponentChildren;
}

export const wantedBy = (role: Role, trick: Trick): number =>
  role === "assistant" ? trick.hand : trick.show;

/** The round with the card at one place changed for a typed one. */
function replace(
  { setting, role, round, given }: PickerProps,
  place: number,
  text: string,
): Reply<Round> {
  const [before, after] = [given.slice(0, place), given.slice(place + 1)];
  const start = attempt("enter", setting, role, round, [ids(before)], text);
  if (!start.ok) return start;
  if (start.ok.given.length !== place + 1) return { error: "name one card" };
  if (after.length === 0) return start;
  return attempt("enter", setting, role, round, [ids(start.ok.given)], ids(after));
}

function caption({ trick, role, given, start }: PickerProps, chosen?: number): string {
  const missing = wantedBy(role, trick) - given.length;
  if (chosen !== undefined) return `What should card ${chosen + 1} be?`;
  if (missing === 0) return "Tap the card to change.";
  const choice =
    role === "assistant" && trick.spectatorChooses
      ? " The last card is the spectator’s, and stays hidden."
      : "";
  return (given.length === 0 ? start : `${missing} more. Tap one to change it.`) + choice;
}

/** The library names a repeated card, which may be the one to be hidden. */
const discreet = (error?: string): string | undefined =>
  error?.includes("appears twice") ? "one of those cards appears twice" : error;

/** Why the last card was refused. A typed card's message is shown by its box. */
interface Refusal {
  error?: string;
  fixes?: Fix[];
  typed: Typed;
}

export function Picker(props: PickerProps): JSX.Element {
  const { setting, trick, role, round, given, isSecret = false, onChange, onFix, children } = props;
  const [refusal, setRefusal] = useState<Refusal>();
  const [lie, setLie] = useState(PLAIN);
  const [chosen, setChosen] = useState<number>();
  const [isShown, setShown] = useState(false);
  const isCovered = isSecret && !isShown;
  const wanted = wantedBy(role, trick);

  const choose = (place?: number): void => {
    setRefusal(undefined);
    setChosen(place);
  };
  const change: PickerProps["onChange"] = (cards, answer) => {
    setLie(PLAIN);
    choose(undefined);
    onChange(cards, answer);
  };
  const enter = (text: string, isTapped = false): string | undefined => {
    const others = given.filter((_, at) => at !== chosen);
    const cards: Typed = [[ids(others)], text];
    const reply: Reply<Round> =
      chosen !== undefined
        ? replace(props, chosen, text)
        : given.length < wanted
          ? attempt("enter", setting, role, round, ...cards)
          : { error: "first tap the card to change" };
    const { ok } = reply;
    const error = isCovered ? discreet(reply.error) : reply.error;
    // Advice adds the card at the end, which is no place for one that replaces another.
    const fixes = chosen === undefined ? reply.fixes : undefined;
    if (ok) change(ok.given, ok.answer);
    else setRefusal({ error: isTapped ? error : undefined, fixes, typed: cards });
    return error;
  };
  const deal = (): void => {
    const { hand, answer } = dealOne(setting, round);
    change(role === "assistant" ? hand : answer.seen, answer);
  };
  const pick = (face: string | null): void => void enter(typed(face, lie), true);
  const lies = role === "magician" ? trick.lies : PLAIN;
  const [first, last] = trick.ends;
  return (
    <div class={isCovered ? "stack covered" : "stack"} onInput={() => setRefusal(undefined)}>
      <Cloth caption={caption(props, chosen)}>
        <Entered cards={given} {...{ wanted, isCovered, chosen }} onChoose={choose} />
      </Cloth>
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
        {isSecret && (
          <button aria-pressed={isShown} onClick={() => setShown(!isShown)}>
            Show the cards
          </button>
        )}
        {children}
      </TypeBox>
      <Fault text={refusal?.error} />
      {onFix && refusal && (
        <Fixes fixes={refusal.fixes} onFix={(fix) => onFix(fix, refusal.typed)} />
      )}
      {(lies.down || lies.turned) && (
        <div class="bar">
          <NextLie may={{ ...lies, down: false }} lie={lie} onChange={setLie} />
          {lies.down && <button onClick={() => pick(null)}>Add a face-down card</button>}
        </div>
      )}
      <Deck
        cards={trick.cards}
        taken={given.filter((_, at) => at !== chosen)}
        isCovered={isCovered}
        onPick={(card) => pick(card.face)}
      />
    </div>
  );
}
