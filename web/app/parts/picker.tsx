// Taking the cards of a round: by tap, by typing or from the dealer. The library checks every card,
// and gives its answer once there are enough.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Entered,
  type Fix,
  type Role,
  type Setting,
  type Trick,
  attempt,
  call,
  dealOne,
  ids,
} from "../core";
import { say } from "../wording";
import { Cloth } from "./cards";
import { classes } from "./classes";
import { Fault, Fixes, TypeBox } from "./controls";
import { Deck } from "./deck";
import { EnteredCards, placesOf } from "./entered";
import {
  NextOrientation,
  PLAIN,
  UNSEEN_FACE,
  allowsOrientations,
  withOrientation,
} from "./orientation";
import { discreetError, typingHint } from "./picker-words";

/** The last two arguments of the library's `enter`: the cards so far, and the text that adds to them. */
export type CardInput = [given: string[], text: string];

interface PickerProps {
  setting: Setting;
  trick: Trick;
  role: Role;
  round: number;
  /** The cards so far. */
  given: Card[];
  /** What the library made of them, if they are all there and are being changed. */
  played?: Entered;
  /** What to say before the first card. */
  invitation: string;
  /** Keeps the cards from whoever is watching, until asked to show them. */
  isSecret?: boolean;
  /** Says nothing that could hint at the method. */
  isStaged?: boolean;
  /** Reports the cards after each change. `answer` is null until they have one. */
  onChange: (given: Card[], answer: Answer | null) => void;
  /** What Undo does. By default it takes back the last card. */
  undo?: { isPossible: boolean; run: () => void };
  /** Follows an error's advice to change the setting. `input` is what was refused. */
  onFix?: (fix: Fix, input: CardInput) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Why the last card was refused. */
interface Refusal {
  error: string;
  /** The box shows the error for a card that was typed, and the picker for one that was tapped. */
  isTapped?: boolean;
  /** The changes of setting that the error advises, and the cards to try again after one. */
  advice?: { fixes?: Fix[]; input: CardInput };
}

/** How many cards a role is given: the hand, or the row. */
export function cardsWantedBy(role: Role, trick: Trick): number {
  return role === "assistant" ? trick.hand : trick.rowLength;
}

/** Whether the order of the cards matters, so that two of them can be swapped. */
function isOrdered({ role, trick }: PickerProps): boolean {
  return role === "magician" ? !trick.isUnordered : trick.spectatorChooses;
}

/** What to do next. `chosen` is the position of the card that is being changed. */
function caption(props: PickerProps, chosen?: number): string {
  const { trick, role, given, played, invitation } = props;
  if (chosen !== undefined) {
    return say("picker_ask_replacement", { position: chosen + 1, can_swap: isOrdered(props) });
  }
  if (played?.impossible) return say("picker_impossible_row");
  const missing = cardsWantedBy(role, trick) - given.length;
  if (missing === 0) return say("picker_choose_card_to_change");
  const sentences = [
    given.length === 0 ? invitation : say("picker_cards_missing", { count: missing }),
  ];
  if (role === "assistant" && trick.spectatorChooses) {
    sentences.push(say("picker_spectator_chooses", { count: trick.hand - trick.show }));
  }
  return sentences.join(" ");
}

/** The cards so far, a box to type more, and the deck to tap. */
export function Picker(props: PickerProps): JSX.Element {
  const { setting, trick, role, round, given, played, isSecret, isStaged, onChange, onFix } = props;
  const [refusal, setRefusal] = useState<Refusal>();
  const [nextOrientation, setNextOrientation] = useState(PLAIN);
  const [chosen, setChosen] = useState<number>();
  const [isShown, setShown] = useState(false);
  const hint = useMemo(
    () => (isStaged ? say("picker_type_cards") : typingHint(setting, trick, role, round)),
    [trick, role, round, isStaged],
  );

  const wanted = cardsWantedBy(role, trick);
  const isCovered = Boolean(isSecret) && !isShown;
  const places = placesOf(given, isCovered, role === "assistant" ? played?.answer : null);
  /** The index in `given` of the card that is being changed. */
  const replaced = chosen === undefined ? undefined : places[chosen]?.index;
  const keptCards = given.filter((_, index) => index !== replaced);
  // A hand's cards have no orientation. Only those of a row do, and `trick.lies` says which ways
  // the routine lets them lie.
  const allowed = role === "magician" ? trick.lies : PLAIN;
  const advice = refusal?.advice;
  const undo = props.undo ?? {
    isPossible: given.length > 0,
    run: () => change(given.slice(0, -1)),
  };

  /** Clears whatever applied only to the next card. */
  function startAfresh(): void {
    setRefusal(undefined);
    setNextOrientation(PLAIN);
    setChosen(undefined);
  }

  /** Passes on the new cards, with their answer if they have one. */
  function change(cards: Card[]): void {
    startAfresh();
    onChange(cards, call("enter", setting, role, round, [], ids(cards)).answer);
  }

  /** Chooses an entered card to be changed, cancels that choice, or swaps the card with that one. */
  function tapEntered(position: number): void {
    const index = places[position]?.index ?? position;
    const card = given[index];
    const other = replaced === undefined ? undefined : given[replaced];
    if (!card || position === chosen) {
      startAfresh();
    } else if (other && replaced !== undefined && isOrdered(props)) {
      change(given.with(replaced, card).with(index, other));
    } else {
      setRefusal(undefined);
      setChosen(position);
      // The card that takes a turned one's place is turned too, unless the person says otherwise.
      if (card.turned) setNextOrientation({ ...PLAIN, turned: true });
    }
  }

  /** Adds cards, or replaces the chosen one, unless it says why they are refused. */
  function tryToEnter(text: string): Refusal | undefined {
    if (keptCards.length === wanted) return { error: say("picker_is_full") };
    const input: CardInput = [[ids(keptCards)], text];
    const reply = attempt("enter", setting, role, round, ...input);
    if (!reply.ok) {
      const error = isCovered || isStaged ? discreetError(reply) : reply.error;
      // A fix adds the refused card at the end, which is wrong for one that replaces another.
      return { error, advice: replaced === undefined ? { fixes: reply.fixes, input } : undefined };
    }
    const [first, ...others] = reply.ok.given.slice(keptCards.length);
    if (!first || (replaced !== undefined && others.length > 0)) {
      return { error: say("picker_needs_one_card") };
    }
    const laid = nextOrientation.turned
      ? withOrientation(first, { ...first, turned: true })
      : first;
    change(keptCards.toSpliced(replaced ?? keptCards.length, 0, laid, ...others));
    return undefined;
  }

  function type(text: string): string | undefined {
    const refused = tryToEnter(text);
    setRefusal(refused);
    return refused?.error;
  }

  /** Enters a tapped card. A face of `null` is a face-down card that the magician can't see. */
  function tap(face: string | null): void {
    const refused = tryToEnter(face ?? UNSEEN_FACE);
    setRefusal(refused && { ...refused, isTapped: true });
  }

  /** Replaces the cards with a random hand, or for the magician with the row of one. */
  function deal(): void {
    const { hand, answer } = dealOne(setting, round);
    change(role === "assistant" ? hand : answer.seen);
  }

  function takeBack(): void {
    startAfresh();
    undo.run();
  }

  return (
    <div
      class={classes({ stack: true, picker: true, covered: isCovered })}
      onInput={() => setRefusal(undefined)}
    >
      <Cloth caption={caption(props, chosen)}>
        <EnteredCards places={places} wanted={wanted} chosen={chosen} onTap={tapEntered} />
      </Cloth>
      <div class="stack entry">
        <TypeBox label={say("picker_type_cards")} hint={hint} onEnter={type}>
          <button data-once onClick={deal}>
            {say("picker_deal")}
          </button>
          <button data-once disabled={!undo.isPossible} onClick={takeBack}>
            {say("button_undo")}
          </button>
          {isSecret && (
            <button aria-pressed={isShown} onClick={() => setShown(!isShown)}>
              {say("picker_show_cards")}
            </button>
          )}
          {props.children}
        </TypeBox>
        <Fault text={refusal?.isTapped ? refusal.error : undefined} />
        {onFix && advice && (
          <Fixes fixes={advice.fixes} onFix={(fix) => onFix(fix, advice.input)} />
        )}
        {allowsOrientations(allowed) && (
          <div class="bar">
            {/* The magician can't tap a face-down card in the deck, so it has its own button. */}
            <NextOrientation
              allowed={{ ...allowed, down: false }}
              value={nextOrientation}
              onChange={setNextOrientation}
            />
            {allowed.down && (
              <button onClick={() => tap(null)}>{say("picker_add_face_down")}</button>
            )}
          </div>
        )}
      </div>
      <Deck
        cards={trick.cards}
        taken={keptCards}
        isCovered={isCovered}
        onPick={(card) => tap(card.face)}
      />
    </div>
  );
}
