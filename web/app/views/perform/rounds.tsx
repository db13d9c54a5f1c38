// One round after another in Perform, in one role.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Entered,
  type Fix,
  type Role,
  type Trick,
  attempt,
  call,
  ids,
} from "../../core";
import { type Game, linkTo, settingOf } from "../../model";
import { Fault, NumberField } from "../../parts/controls";
import { type CardInput, Picker, cardsWantedBy } from "../../parts/picker";
import { say } from "../../wording";
import { Outcome } from "./outcome";
import { isRoundNumber, loadPerformance, savePerformance } from "./performance";

interface RoundsProps {
  game: Game;
  trick: Trick;
  role: Role;
  /** Cards that were refused before a fix changed the setting. They replace any stored cards. */
  refused?: CardInput;
  isStaged: boolean;
  isAloud: boolean;
  onFix: (fix: Fix, input: CardInput) => void;
  /** Goes beside the round and the rules. */
  children: ComponentChildren;
}

const NO_CARDS: Entered = { given: [], answer: null };

/** The name of the rules in force, for partners to compare. Off stage it is a link to Rules. */
function RulesName({ game, isStaged }: RoundsProps): JSX.Element {
  const { preset } = call("rules", game.rules);
  const name = preset ? say("round_preset_rules", { preset }) : say("round_custom_rules");
  if (isStaged) return <span>{name}</span>;
  return <a href={linkTo("rules", game)}>{name}</a>;
}

/**
 * The round's number, and under it the picker until there are enough cards, and then the outcome.
 */
export function Rounds(props: RoundsProps): JSX.Element {
  const { game, trick, role, refused, isStaged, isAloud, onFix, children } = props;
  const setting = settingOf(game);
  const wanted = cardsWantedBy(role, trick);
  // The rules are left out, because a change of rules doesn't end a performance.
  const trickKey = JSON.stringify(game.trick);
  const [stored] = useState(() => loadPerformance(trickKey));
  // The field may hold any text, and `round` is the last valid number that it held.
  const [roundText, setRoundText] = useState(String(stored.round));
  const [round, setRound] = useState(stored.round);
  const [{ given, answer }, setEntered] = useState(startingCards);
  useLayoutEffect(() => savePerformance(trickKey, round, role, ids(given)), [round, given]);

  // After a round, the focus goes back to the cards, and not to a box that would raise a keyboard.
  // It moves in a layout effect: any later, it could leave the box while the next hand is typed.
  const table = useRef<HTMLDivElement>(null);
  const hasPlayed = useRef(false);
  useLayoutEffect(() => {
    if (hasPlayed.current) focusCards();
    if (answer) {
      hasPlayed.current = true;
      scrollTo(0, 0);
    }
  }, [answer]);

  /** Focuses the first entered card if all the cards are there, and otherwise the deck. */
  function focusCards(): void {
    const selector = given.length === wanted ? ".entered button" : ".deck [tabindex='0']";
    table.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  /** The cards and any answer, unless the library refuses the input. */
  function tryCards(input: CardInput): Entered | undefined {
    return attempt("enter", setting, role, round, ...input).ok;
  }

  /** The cards to open with: those to try again after a fix, or else the stored ones, if valid. */
  function startingCards(): Entered {
    const storedInput: CardInput = [[], stored.cards[role] ?? ""];
    return tryCards(refused ?? storedInput) ?? NO_CARDS;
  }

  /** Sets the cards. Without an answer the picker is shown, even if all the cards are there. */
  function setCards(cards: Card[], newAnswer: Answer | null = null): void {
    setEntered({ given: cards, answer: newAnswer });
  }

  /** Puts text in the round's field, and moves to that round if the text is a valid number. */
  function typeRound(text: string): void {
    setRoundText(text);
    if (isRoundNumber(text)) setRound(Number(text));
  }

  function nextRound(): void {
    typeRound(String(round + 1));
    setCards([]);
  }

  /** A link to the lesson for this round. The magician's row leaves out face-down cards' faces. */
  function lessonLink({ shown, seen }: Answer): string {
    return linkTo("learn", game, {
      role,
      row: ids(role === "assistant" ? shown : seen),
      round: trick.byRound ? String(round) : undefined,
    });
  }

  /** Draws the outcome if there is an answer, and otherwise the picker. */
  function drawTable(): JSX.Element {
    if (answer) {
      return (
        <Outcome answer={answer} role={role} isAloud={isAloud} onNext={nextRound}>
          <button onClick={() => setCards(given.slice(0, -1))}>{say("button_undo")}</button>
          <button onClick={() => setCards(given)}>{say("round_change_card")}</button>
          {!isStaged && (
            <a class="button" href={lessonLink(answer)}>
              {say("round_explain")}
            </a>
          )}
        </Outcome>
      );
    }
    if (!isRoundNumber(roundText)) return <Fault text={say("round_invalid")} />;
    // After "Change a card" the cards are all there, and the person may keep them as they are.
    const unchanged = given.length === wanted ? tryCards([[], ids(given)]) : undefined;
    return (
      <Picker
        setting={setting}
        trick={trick}
        role={role}
        round={round}
        given={given}
        invitation={say("round_ask_for_cards", { role, count: wanted })}
        isSecret={role === "assistant"}
        onChange={setCards}
        onFix={onFix}
      >
        {unchanged && (
          <button onClick={() => setEntered(unchanged)}>{say("round_done_changing")}</button>
        )}
      </Picker>
    );
  }

  return (
    <div class="stack" ref={table}>
      <div class="bar aside standing">
        {trick.byRound && !answer ? (
          <NumberField label={say("round_field")} value={roundText} onInput={typeRound} />
        ) : (
          <span>{say("round_number", { round })}</span>
        )}
        <RulesName {...props} />
        {children}
      </div>
      {drawTable()}
    </div>
  );
}
