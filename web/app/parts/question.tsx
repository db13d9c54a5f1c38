// A question on the cloth, and the controls that answer it. Practice and the course both ask their
// questions with this.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Card, type Marked, type Question, type Span, ids } from "../core";
import { say, sayRich } from "../wording";
import { Cloth, Inline, Spread, Words, includesCard } from "./cards";
import { classes } from "./classes";
import { Fault, TypeBox } from "./controls";
import { Diagnosis } from "./diagnosis";
import { Deck } from "./deck";
import { NextOrientation, PLAIN, allowsOrientations, withOrientation } from "./orientation";

/** Each suit as the library reads it, and its button's label. */
const SUITS = [
  { letter: "C", label: "question_clubs" },
  { letter: "D", label: "question_diamonds" },
  { letter: "H", label: "question_hearts" },
  { letter: "S", label: "question_spades" },
] as const;

/** Whether the latest answer was typed. If so, the next question puts the focus in its box. */
let wasTyped = false;

/** The end of a question. */
export interface Ending {
  /** What the cloth says, such as "Right". */
  verdict: string;
  /** Whether the person gave a right answer, and wasn't just shown one. */
  isRight: boolean;
  marked: Marked;
}

interface AskingProps {
  question: Question;
  /** The whole deck, for an answer that may be any card. */
  deck: Card[];
  /** It is given once the question is over, and the controls then go away. */
  ending?: Ending;
  /** Returns an error if the text can't be read as an answer. The question then stands. */
  onAnswer: (text: string) => string | undefined;
  /** Goes in a corner of the cloth. */
  corner?: ComponentChildren;
  /** The buttons that ask for help, and the help itself. It goes away with the controls. */
  help: ComponentChildren;
  /** Goes between the cloth and the controls. */
  children?: ComponentChildren;
}

/**
 * One cloth serves question after question, because a screen reader announces its caption only if
 * the element stays in the document.
 */
export function Asking(props: AskingProps): JSX.Element {
  const { question, deck, ending, onAnswer, corner, help, children } = props;
  const { form } = question;
  const [tapped, setTapped] = useState<Card[]>([]);
  const [nextOrientation, setNextOrientation] = useState(PLAIN);
  const [error, setError] = useState<string>();
  const isFromTable = form.kind === "from_table";
  const cardsWanted = "count" in form ? form.count : 0;

  // The focus never falls on a card, where a second Enter would answer the new question.
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    startAgain();
    const box = wasTyped ? frame.current?.querySelector("input") : null;
    if (!ending) (box ?? frame.current)?.focus({ preventScroll: true });
  }, [question]);

  function startAgain(): void {
    setTapped([]);
    setNextOrientation(PLAIN);
    setError(undefined);
  }

  function submitTyped(text: string): string | undefined {
    wasTyped = true;
    startAgain();
    return onAnswer(text);
  }

  function submitTapped(text: string): void {
    wasTyped = false;
    startAgain();
    setError(onAnswer(text));
  }

  /** Adds a card to the answer or takes it back, and submits the answer once it has enough. */
  function toggleCard(card: Card): void {
    if (card.face === null) return setError(say("question_face_down_tapped"));
    const cards = includesCard(tapped, card)
      ? tapped.filter(({ face }) => face !== card.face)
      : [...tapped, withOrientation(card, nextOrientation)];
    if (cards.length === cardsWanted) return submitTapped(ids(cards));
    startAgain();
    setTapped(cards);
  }

  /** The buttons for a suit or a number, if the answer is one of a few. */
  function choices(): [text: string, label: string][] {
    if (form.kind === "suit") return SUITS.map(({ letter, label }) => [letter, say(label)]);
    if (form.kind === "number") return form.choices.map((number) => [`${number}`, `${number}`]);
    return [];
  }

  function drawControls(): JSX.Element {
    const buttons = choices();
    const isTypedOnly = form.kind === "number" && buttons.length === 0;
    return (
      <>
        {isFromTable && allowsOrientations(form.lies) && (
          <div class="bar">
            <NextOrientation
              allowed={form.lies}
              value={nextOrientation}
              onChange={setNextOrientation}
            />
          </div>
        )}
        {(isFromTable || cardsWanted > 1) && <CardsSoFar cards={tapped} wanted={cardsWanted} />}
        {buttons.length > 0 && (
          <div class={`bar choices ${form.kind}`} role="group" aria-label={say("question_choices")}>
            {buttons.map(([text, label]) => (
              <button key={text} onClick={() => submitTapped(text)}>
                {label}
              </button>
            ))}
          </div>
        )}
        <Fault text={error} />
        {/* Help comes last, so that it moves no control, unless the deck would hide it there. */}
        {form.kind === "from_deck" && help}
        {form.kind === "from_deck" && <Deck cards={deck} onPick={toggleCard} />}
        <TypeBox
          label={say("question_your_answer")}
          hint={say(isTypedOnly ? "question_hint_number" : "picker_hint_or_type")}
          onEnter={submitTyped}
        />
        {form.kind !== "from_deck" && help}
      </>
    );
  }

  function drawCards(): JSX.Element {
    const label = say("question_cards");
    // An assistant who is right sees the row as the magician would.
    if (ending?.isRight && question.whole && isFromTable) {
      const { shown, hidden } = ending.marked.answer;
      return <Spread label={label} cards={shown} hidden={hidden} />;
    }
    // The hidden cards are turned over at the end only if the answer was to name them.
    const revealed = ending && form.kind === "from_deck" ? namedCards(ending.marked) : [];
    return (
      <Spread
        label={label}
        cards={question.cards}
        taken={tapped}
        tags={isFromTable && cardsWanted > 1 ? placesIn(tapped, question.cards) : undefined}
        onTap={isFromTable && !ending ? toggleCard : undefined}
        hidden={revealed}
        isRevealed
      />
    );
  }

  return (
    <div
      class="stack asking"
      role="group"
      aria-label={say("question_label")}
      tabIndex={-1}
      ref={frame}
    >
      <Cloth caption={ending ? <Verdict {...ending} /> : <Prompt question={question} />}>
        {corner}
        {drawCards()}
      </Cloth>
      {children}
      {!ending && drawControls()}
    </div>
  );
}

function Verdict({ verdict, isRight }: Ending): JSX.Element {
  return <span class={classes({ "is-right": isRight })}>{verdict}</span>;
}

/** For each card, its place among those that have been tapped, from 1. It is empty until then. */
function placesIn(tapped: Card[], cards: Card[]): string[] {
  return cards.map(({ face }) => {
    const index = tapped.findIndex((card) => card.face === face);
    return index < 0 ? "" : String(index + 1);
  });
}

/** The cards of the right answer. */
function namedCards({ right }: Marked): Card[] {
  return right.filter((span) => typeof span !== "string");
}

/** A question's words, after its round if the answer depends on that. */
function Prompt({ question }: { question: Question }): JSX.Element {
  const prompt = <Words words={question.prompt} />;
  if (!question.round) return prompt;
  return <>{sayRich("question_prompt_in_round", { round: question.round, prompt })}</>;
}

/** The cards of an answer that is being tapped out. */
function CardsSoFar({ cards, wanted }: { cards: Card[]; wanted: number }): JSX.Element {
  return (
    <p class="aside so-far">
      {cards.length === 0
        ? say("question_tap_cards", { count: wanted })
        : sayRich("question_cards_so_far", { cards: <Inline cards={cards} /> })}
    </p>
  );
}

interface ComparisonProps {
  /** The question, to repeat if the cloth no longer shows it. */
  question?: Question;
  /** The person's answer, unless they gave none. */
  given?: Span[];
  /** A right answer, unless they are to try again. */
  right?: Span[];
  diagnosis?: Span[] | null;
}

/** Sets an answer beside a right one, above the diagnosis of any mistake. */
export function Comparison({ question, given, right, diagnosis }: ComparisonProps): JSX.Element {
  const answers = [
    { label: say("question_your_answer"), words: given },
    { label: say("question_right_answer"), words: right },
  ];
  return (
    <div class="diagnosis miss" role="status">
      {question && (
        <p>
          <Prompt question={question} />
        </p>
      )}
      <dl>
        {answers.map(
          ({ label, words }) =>
            words && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <Words words={words} />
                </dd>
              </div>
            ),
        )}
      </dl>
      {diagnosis && (
        <p>
          <Diagnosis words={diagnosis} />
        </p>
      )}
    </div>
  );
}
