// The end of a round in Perform: the row, the hidden cards to turn over, and any second guesses.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card, Role } from "../../core";
import { speak } from "../../device";
import { Cloth, Inline, Spread, turnedOver } from "../../parts/cards";
import { classes } from "../../parts/classes";
import { OnRequest, takeFocus } from "../../parts/controls";
import { useIsSettling } from "../../taps";
import { asSentence, listWithAnd, say, sayRich } from "../../wording";

/** Cards that the page may name. */
export interface Naming {
  cards: Card[];
  /** Its index among the second guesses, unless it is what the row really names. */
  guess?: number;
}

/** What the page says as it shows some cards, as in "The two of clubs." or "Could it be 17?" */
function announcement(naming?: Naming): string {
  if (!naming) return say("outcome_no_more_guesses");
  const names = naming.cards.map((card) => card.mention);
  const cards = listWithAnd(names);
  if (naming.guess === undefined) return asSentence(cards);
  return say("outcome_guess", { cards, count: names.length });
}

interface OutcomeProps {
  role: Role;
  /** The row, with the faces of its face-down cards if the page is the assistant. */
  shown: Card[];
  /** The row as the audience sees it. */
  seen: Card[];
  /** Whether the hidden cards are the row's face-down ones, and don't lie apart from it. */
  isHiddenInRow: boolean;
  /** What to name, in turn. There is at least one. */
  namings: Naming[];
  /** Says the cards as they are turned over. */
  isAloud: boolean;
  /** Offers second guesses. It is told the index of each, even of one past the last. */
  onGuess?: (index: number) => void;
  onNext: () => void;
  /** More buttons. */
  children: ComponentChildren;
}

/**
 * The answer on the cloth. Nothing of its hidden cards is in the document until their button is
 * pressed. That button never takes the focus by itself, so that no stray key can press it.
 */
export function Outcome(props: OutcomeProps): JSX.Element {
  const { role, shown, seen, isHiddenInRow, namings, isAloud, onGuess, onNext, children } = props;
  // The index of the naming on show. It is past the end once the guesses have run out.
  const [at, setAt] = useState<number>();
  const isSettling = useIsSettling();
  const isRevealed = at !== undefined;
  const naming = namings[at ?? 0];
  const hiddenCount = namings[0]?.cards.length ?? 0;

  function show(index: number): void {
    const next = namings[index];
    if (isAloud) speak(announcement(next));
    const guess = next ? next.guess : namings.filter((each) => each.guess !== undefined).length;
    if (guess !== undefined) onGuess?.(guess);
    setAt(index);
  }

  function caption(): string {
    if (isRevealed) return announcement(naming);
    if (naming?.guess !== undefined) return say("outcome_before_guessing");
    return say("outcome_before_turning", { role });
  }

  return (
    <div
      class={classes({ stack: true, outcome: true, settling: isSettling })}
      tabIndex={-1}
      ref={takeFocus}
    >
      <Cloth caption={caption()}>
        {isHiddenInRow ? (
          <Spread
            label={say("outcome_cards")}
            cards={isRevealed && naming ? turnedOver(seen, naming.cards) : seen}
          />
        ) : (
          <Spread
            label={say("outcome_cards")}
            cards={seen}
            // When the guesses have run out, the backs lie there again.
            hidden={(naming ?? namings[0])?.cards}
            isRevealed={isRevealed && naming !== undefined}
          />
        )}
      </Cloth>
      <div class="bar actions">
        {/* One button does both jobs in turn, so that it keeps the focus. */}
        <button class="primary" onClick={isRevealed ? onNext : () => show(0)}>
          {isRevealed
            ? say("outcome_next_round")
            : say("outcome_turn_over", { count: hiddenCount })}
        </button>
        {!isRevealed && <button onClick={onNext}>{say("outcome_next_round")}</button>}
        {isRevealed && onGuess && (
          <button
            key="guess"
            data-once
            aria-disabled={!naming}
            onClick={() => naming && show(at + 1)}
          >
            {say("outcome_not_that_one", { count: hiddenCount })}
          </button>
        )}
        {children}
      </div>
      {role === "assistant" && shown.some((card) => card.down) && (
        <OnRequest label={say("outcome_which_face_down")}>
          {() => <FaceDownCards row={shown} />}
        </OnRequest>
      )}
    </div>
  );
}

/** Says which cards of the row to lay face down, in small print. */
function FaceDownCards({ row }: { row: Card[] }): JSX.Element {
  function noteIfFaceDown(card: Card, at: number): JSX.Element | null {
    if (!card.down) return null;
    const faceUp = <Inline cards={[{ ...card, down: false }]} />;
    return (
      <span key={at}>{sayRich("outcome_face_down_card", { position: at + 1, card: faceUp })} </span>
    );
  }
  return <p class="aside peek">{row.map(noteIfFaceDown)}</p>;
}
