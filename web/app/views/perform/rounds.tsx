// One round after another in Perform, in one role.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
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
import { Fault, OnRequest } from "../../parts/controls";
import { type CardInput, Picker, cardsWantedBy } from "../../parts/picker";
import { say } from "../../wording";
import { type Naming, Outcome } from "./outcome";
import {
  type Performance,
  canUndo,
  changePerformance,
  inNextRound,
  undone,
  withCards,
  withMiss,
} from "./performance";

interface RoundsProps {
  game: Game;
  trick: Trick;
  role: Role;
  performance: Performance;
  isStaged: boolean;
  isAloud: boolean;
  onFix: (fix: Fix, input: CardInput) => void;
}

const NO_CARDS: Entered = { given: [], answer: null, impossible: null };

/** What the performer has asked to do with cards that are all there. */
interface Wish {
  /** To change cards that have an answer, or to guess at a row that has none. */
  kind: "change" | "guess";
  /** The `roundKey` of those cards. The wish lapses when they change. */
  roundKey: string;
}

/** The picker until the cards have an answer, and then the outcome. */
export function Rounds(props: RoundsProps): JSX.Element {
  const { game, trick, role, performance, isStaged, isAloud, onFix } = props;
  const { round } = performance;
  const setting = settingOf(game);
  const cardText = performance[role].cards.join(",");
  const played = attempt("enter", setting, role, round, [], cardText).ok ?? NO_CARDS;
  const { given, answer, impossible } = played;
  const isFull = given.length === cardsWantedBy(role, trick);
  const isHiddenInRow = trick.rowLength === trick.hand;
  const mayGuess = role === "magician" && trick.subject !== null;
  const guesses = mayGuess && isFull ? call("guesses", setting, round, cardText) : [];

  // This changes whenever the answer may have, as after a change of rules in another tab. The
  // outcome then starts again, with its cards face down.
  const roundKey = JSON.stringify([setting, round, cardText]);
  const [lastWish, setWish] = useState<Wish>();
  const wish = lastWish?.roundKey === roundKey ? lastWish.kind : undefined;
  const showsOutcome = answer ? wish !== "change" : wish === "guess";

  // After a round, the focus goes back to the cards, and not to a box that would raise a keyboard.
  // It moves in a layout effect: any later, it could leave the box while the next hand is typed.
  const table = useRef<HTMLDivElement>(null);
  const hasPlayed = useRef(false);
  useLayoutEffect(() => {
    if (showsOutcome) {
      hasPlayed.current = true;
      scrollTo(0, 0);
    } else if (hasPlayed.current) {
      const selector = isFull ? ".entered button" : ".deck [tabindex='0']";
      table.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    }
  }, [showsOutcome]);

  function change(how: (old: Performance) => Performance): void {
    setWish(undefined);
    changePerformance(game.trick, how);
  }

  function setCards(cards: Card[]): void {
    const cardIds = cards.map((card) => card.id);
    change((old) => withCards(old, role, cardIds));
  }

  function undo(): void {
    change((old) => undone(old, role));
  }

  function noteGuess(lastGuess: number): void {
    const miss = { round, row: cardText, rules: game.rules, lastGuess };
    changePerformance(game.trick, (old) => withMiss(old, miss));
  }

  /** A link to the lesson for this round. The magician's row leaves out face-down cards' faces. */
  function lessonLink(row: Card[]): string {
    const linkedRound = trick.byRound ? String(round) : undefined;
    return linkTo("learn", game, { role, row: ids(row), round: linkedRound });
  }

  function drawOutcome(): JSX.Element {
    const namings: Naming[] = guesses.map(({ hidden }, guess) => ({ cards: hidden, guess }));
    if (answer) namings.unshift({ cards: answer.hidden });
    return (
      <Outcome
        key={roundKey}
        role={role}
        shown={answer?.shown ?? given}
        seen={answer?.seen ?? given}
        isHiddenInRow={isHiddenInRow}
        namings={namings}
        isAloud={isAloud}
        onGuess={mayGuess ? noteGuess : undefined}
        onNext={() => change((old) => inNextRound(old, role))}
      >
        <button data-once onClick={undo}>
          {say("button_undo")}
        </button>
        <button onClick={() => setWish({ kind: "change", roundKey })}>
          {say("round_change_card")}
        </button>
        {answer && !isStaged && (
          <a class="button" href={lessonLink(role === "assistant" ? answer.shown : answer.seen)}>
            {say("round_explain")}
          </a>
        )}
      </Outcome>
    );
  }

  function drawPicker(): JSX.Element {
    return (
      <Picker
        setting={setting}
        trick={trick}
        role={role}
        round={round}
        given={given}
        played={played}
        invitation={
          role === "magician" && isHiddenInRow
            ? say("round_ask_for_whole_row", { count: trick.hand, hidden: trick.hand - trick.show })
            : say("round_ask_for_cards", { role, count: cardsWantedBy(role, trick) })
        }
        isSecret={role === "assistant"}
        isStaged={isStaged}
        onChange={setCards}
        undo={{ isPossible: canUndo(performance, role), run: undo }}
        onFix={isStaged ? undefined : onFix}
      >
        {answer && <button onClick={() => setWish(undefined)}>{say("round_done_changing")}</button>}
        {impossible && guesses.length > 0 && (
          <button onClick={() => setWish({ kind: "guess", roundKey })}>
            {say("round_have_a_guess")}
          </button>
        )}
        {impossible && !isStaged && (
          <OnRequest key={roundKey} label={say("round_why_not")}>
            {() => <Fault text={impossible} />}
          </OnRequest>
        )}
      </Picker>
    );
  }

  return (
    <div class="stack table" ref={table}>
      {showsOutcome ? drawOutcome() : drawPicker()}
    </div>
  );
}
