// The end of a round in Perform: the row, and the hidden cards to turn over.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Card, Role } from "../../core";
import { speak } from "../../device";
import { Cloth, Inline, Spread, isNumbered } from "../../parts/cards";
import { classes } from "../../parts/classes";
import { Onward } from "../../parts/controls";
import { asSentence, listWithAnd, say, sayRich } from "../../wording";

/** Names the hidden cards, as in "The two of clubs." or "17 and 38." */
function announcement(hidden: Card[]): string {
  const names = hidden.map((card) =>
    isNumbered(card) ? card.name : say("outcome_playing_card", { name: card.name }),
  );
  return asSentence(listWithAnd(names));
}

interface OutcomeProps {
  answer: Answer;
  role: Role;
  /** Says the hidden cards as they are turned over. */
  isAloud: boolean;
  onNext: () => void;
  /** More buttons. */
  children: ComponentChildren;
}

/** The answer on the cloth. Its hidden cards stay face down until they or the button are tapped. */
export function Outcome({ answer, role, isAloud, onNext, children }: OutcomeProps): JSX.Element {
  const [isRevealed, setRevealed] = useState(false);
  const { hidden } = answer;
  const caption = isRevealed ? announcement(hidden) : say("outcome_before_turning", { role });

  function reveal(): void {
    if (isAloud && !isRevealed) speak(announcement(hidden));
    setRevealed(true);
  }

  return (
    <div class="stack outcome">
      <Cloth caption={caption}>
        <div class={classes({ turnable: !isRevealed })} onClick={reveal}>
          <Spread
            label={say("outcome_cards")}
            cards={answer.seen}
            hidden={hidden}
            isRevealed={isRevealed}
          />
        </div>
      </Cloth>
      {role === "assistant" && <FaceDownCards row={answer.shown} />}
      <div class="bar">
        {/* One button does both jobs in turn, so that it keeps the focus. */}
        <Onward onClick={isRevealed ? onNext : reveal}>
          {isRevealed
            ? say("outcome_next_round")
            : say("outcome_turn_over", { count: hidden.length })}
        </Onward>
        {!isRevealed && <button onClick={onNext}>{say("outcome_next_round")}</button>}
        {children}
      </div>
    </div>
  );
}

/** Says which cards of the row to lay face down: in small print, and only when asked. */
function FaceDownCards({ row }: { row: Card[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  if (!row.some((card) => card.down)) return null;

  function noteIfFaceDown(card: Card, at: number): JSX.Element | null {
    if (!card.down) return null;
    const faceUp = <Inline cards={[{ ...card, down: false }]} />;
    return (
      <span key={at}>{sayRich("outcome_face_down_card", { position: at + 1, card: faceUp })} </span>
    );
  }

  return (
    <div class="bar">
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {say("outcome_which_face_down")}
      </button>
      <span class="aside peek" role="status">
        {isOpen && row.map(noteIfFaceDown)}
      </span>
    </div>
  );
}
