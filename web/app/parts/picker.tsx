// Taking the cards of a round: by tap, by typing or from the dealer. The library checks every card,
// and gives its answer once there are enough.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Entered,
  type Fix,
  type Reply,
  type Role,
  type Setting,
  type Trick,
  attempt,
  dealOne,
  ids,
} from "../core";
import { say } from "../wording";
import { Cloth, isNumbered } from "./cards";
import { classes } from "./classes";
import { Fault, Fixes, TypeBox } from "./controls";
import { Deck } from "./deck";
import { EnteredCards } from "./entered";
import {
  NextOrientation,
  type Orientation,
  PLAIN,
  UNSEEN_FACE,
  allowsOrientations,
  typedCard,
} from "./orientation";

/**
 * The last two arguments of the library's `enter`: the ids of the cards so far, and the text that
 * adds to them. Perform keeps a refused input, to try it again after a fix.
 */
export type CardInput = [given: string[], text: string];

interface PickerProps {
  setting: Setting;
  trick: Trick;
  role: Role;
  round: number;
  /** The cards so far. */
  given: Card[];
  /** What to say before the first card. */
  invitation: string;
  /** Keeps the cards from whoever is watching, until asked to show them. */
  isSecret?: boolean;
  /** Reports the cards after each change. `answer` is null until there are enough of them. */
  onChange: (given: Card[], answer: Answer | null) => void;
  /** Follows an error's advice to change the setting. `input` is what was refused. */
  onFix?: (fix: Fix, input: CardInput) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Why the last card was refused. */
interface Refusal {
  /** Only for a card that was tapped. The box shows the error for one that was typed. */
  error?: string;
  fixes?: Fix[];
  input: CardInput;
}

/** How many cards a role is given: the hand, or the row. */
export function cardsWantedBy(role: Role, trick: Trick): number {
  return role === "assistant" ? trick.hand : trick.show;
}

/** The round with the card at one position changed for a typed one. */
function replaceCard(props: PickerProps, position: number, text: string): Reply<Entered> {
  const { setting, role, round, given } = props;
  const before = given.slice(0, position);
  const after = given.slice(position + 1);
  // The library only adds cards at the end, so the cards from `position` on are entered again.
  const upToNewCard = attempt("enter", setting, role, round, [ids(before)], text);
  if (!upToNewCard.ok) return upToNewCard;
  if (upToNewCard.ok.given.length !== position + 1) return { error: say("picker_needs_one_card") };
  if (after.length === 0) return upToNewCard;
  return attempt("enter", setting, role, round, [ids(upToNewCard.ok.given)], ids(after));
}

/** The round with typed cards added at its end. */
function addCards(props: PickerProps, text: string): Reply<Entered> {
  const { setting, trick, role, round, given } = props;
  if (given.length >= cardsWantedBy(role, trick)) return { error: say("picker_is_full") };
  return attempt("enter", setting, role, round, [ids(given)], text);
}

/** What to do next. `chosen` is the position of the card that is being changed. */
function caption({ trick, role, given, invitation }: PickerProps, chosen?: number): string {
  if (chosen !== undefined) return say("picker_ask_replacement", { position: chosen + 1 });
  const missing = cardsWantedBy(role, trick) - given.length;
  if (missing === 0) return say("picker_choose_card_to_change");
  const sentences = [
    given.length === 0 ? invitation : say("picker_cards_missing", { count: missing }),
  ];
  if (role === "assistant" && trick.spectatorChooses) {
    sentences.push(say("picker_spectator_chooses"));
  }
  return sentences.join(" ");
}

/** The box's placeholder: examples of what can be typed, from the deck's first and last cards. */
function typingHint({ ends }: Trick, allowed: Orientation): string {
  const [first = "", last = ""] = ends.map((card) => card.id);
  if (isNumbered(ends[0])) return say("picker_hint_numbers", { first, last });
  return say("picker_hint_cards", { first, second: allowed.down ? UNSEEN_FACE : last });
}

/** The cards so far, a box to type more, and the deck to tap. */
export function Picker(props: PickerProps): JSX.Element {
  const { setting, trick, role, round, given, isSecret = false, onChange, onFix, children } = props;
  const [refusal, setRefusal] = useState<Refusal>();
  const [nextOrientation, setNextOrientation] = useState(PLAIN);
  const [chosen, setChosen] = useState<number>();
  const [isShown, setShown] = useState(false);
  const isCovered = isSecret && !isShown;
  const keptCards = given.filter((_, position) => position !== chosen);
  // A hand's cards have no orientation. Only those of a row do, and `trick.lies` says which ways
  // the routine lets them lie.
  const allowed = role === "magician" ? trick.lies : PLAIN;

  /** Chooses the card to be changed next. With `undefined`, new cards go at the end again. */
  function choose(position?: number): void {
    setRefusal(undefined);
    setChosen(position);
  }

  /** Passes on the new cards, and clears the choices that applied to the card just entered. */
  function change(cards: Card[], answer: Answer | null): void {
    setNextOrientation(PLAIN);
    choose(undefined);
    onChange(cards, answer);
  }

  /** Adds cards, or replaces the chosen one. Returns an error if they are refused. */
  function enter(text: string, isTapped = false): string | undefined {
    const reply = chosen === undefined ? addCards(props, text) : replaceCard(props, chosen, text);
    if (reply.ok) {
      change(reply.ok.given, reply.ok.answer);
      return undefined;
    }
    // The library's error names a repeated card, which may be the one to be hidden.
    const wouldRevealCard = isCovered && reply.kind === "RepeatedCard";
    const error = wouldRevealCard ? say("picker_repeated_card") : reply.error;
    setRefusal({
      error: isTapped ? error : undefined,
      // A fix adds the refused card at the end, which is wrong for one that replaces another.
      fixes: chosen === undefined ? reply.fixes : undefined,
      input: [[ids(keptCards)], text],
    });
    return error;
  }

  /** Enters a tapped card. A face of `null` is a face-down card that the magician can't see. */
  function tap(face: string | null): void {
    enter(typedCard(face, nextOrientation), /* isTapped */ true);
  }

  /** Replaces the cards with a random hand, or for the magician with the row of one. */
  function deal(): void {
    const { hand, answer } = dealOne(setting, round);
    change(role === "assistant" ? hand : answer.seen, answer);
  }

  return (
    <div class={classes({ stack: true, covered: isCovered })} onInput={() => setRefusal(undefined)}>
      <Cloth caption={caption(props, chosen)}>
        <EnteredCards
          cards={given}
          wanted={cardsWantedBy(role, trick)}
          isCovered={isCovered}
          chosen={chosen}
          onChoose={choose}
        />
      </Cloth>
      <TypeBox label={say("picker_type_cards")} hint={typingHint(trick, allowed)} onEnter={enter}>
        <button onClick={deal}>{say("picker_deal")}</button>
        <button disabled={given.length === 0} onClick={() => change(given.slice(0, -1), null)}>
          {say("button_undo")}
        </button>
        {isSecret && (
          <button aria-pressed={isShown} onClick={() => setShown(!isShown)}>
            {say("picker_show_cards")}
          </button>
        )}
        {children}
      </TypeBox>
      <Fault text={refusal?.error} />
      {onFix && refusal && (
        <Fixes fixes={refusal.fixes} onFix={(fix) => onFix(fix, refusal.input)} />
      )}
      {allowsOrientations(allowed) && (
        <div class="bar">
          {/* The magician can't tap a face-down card in the deck, so it has its own button. */}
          <NextOrientation
            allowed={{ ...allowed, down: false }}
            value={nextOrientation}
            onChange={setNextOrientation}
          />
          {allowed.down && <button onClick={() => tap(null)}>{say("picker_add_face_down")}</button>}
        </div>
      )}
      <Deck
        cards={trick.cards}
        taken={keptCards}
        isCovered={isCovered}
        onPick={(card) => tap(card.face)}
      />
    </div>
  );
}
