// The end of a round in Perform: the row, and the hidden cards to turn over.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Card, Role } from "../core";
import { speak } from "../device";
import { Cloth, Inline, Spread } from "../parts/cards";
import { Onward, sentence } from "../parts/controls";
import { listed } from "../words";

interface OutcomeProps {
  answer: Answer;
  role: Role;
  /** Says the hidden cards as they are turned. */
  isAloud: boolean;
  onNext: () => void;
  /** More buttons. */
  children: ComponentChildren;
}

export function Outcome({ answer, role, isAloud, onNext, children }: OutcomeProps): JSX.Element {
  const [turned, setTurned] = useState(false);
  const them = answer.hidden.length > 1 ? "them" : "it";
  const names = answer.hidden.map((card) => (card.suit === null ? card.name : `the ${card.name}`));
  const named = sentence(listed(names));
  const waiting =
    role === "assistant"
      ? "Show these to the magician, in this order."
      : "I know what you are hiding.";
  const turn = (): void => {
    if (isAloud && !turned) speak(named);
    setTurned(true);
  };
  return (
    <div class="stack outcome">
      <Cloth caption={turned ? named : waiting}>
        <div class={turned ? undefined : "turnable"} onClick={turn}>
          <Spread
            label="The row, then the hidden cards"
            cards={answer.seen}
            hidden={answer.hidden}
            turned={turned}
          />
        </div>
      </Cloth>
      {role === "assistant" && <FaceDown row={answer.shown} />}
      <div class="bar">
        <Onward onClick={turned ? onNext : turn}>
          {turned ? "Next round" : `Turn ${them} over`}
        </Onward>
        {!turned && <button onClick={onNext}>Next round</button>}
        {children}
      </div>
    </div>
  );
}

/** Which cards the backs stand for: in small print, and only when asked. */
function FaceDown({ row }: { row: Card[] }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const places = row.flatMap((card, at) => (card.down ? [{ card, at }] : []));
  if (places.length === 0) return null;
  return (
    <div class="bar">
      <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        Which go face down?
      </button>
      <span class="aside peek" role="status">
        {isOpen &&
          places.map(({ card, at }) => (
            <span key={at}>
              Place {at + 1}: <Inline cards={[{ ...card, down: false }]} />.{" "}
            </span>
          ))}
      </span>
    </div>
  );
}
