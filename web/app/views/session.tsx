// A practice session: a question, its answer, the diagnosis of any mistake, and the next question.
// The library holds the session's state, and chooses and marks the questions.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Card,
  type Marked,
  type Question,
  type Role,
  type Setting,
  type Span,
  type Trick,
  attempt,
  ids,
  randomSeed,
} from "../core";
import { Cloth, Inline, Spread, Words, includesCard } from "../parts/cards";
import { Fault, Onward, TypeBox } from "../parts/controls";
import { Deck } from "../parts/deck";
import { NextOrientation, PLAIN, allowsOrientations, withOrientation } from "../parts/orientation";
import { load } from "../storage";
import { capitalise, say, sayRich } from "../wording";
import { addToHistory, inSeconds } from "./progress";
import { Clock, useStopwatch } from "./stopwatch";

/** Each suit as the library reads it, and its button's label. */
const SUITS = [
  { letter: "C", label: "session_clubs" },
  { letter: "D", label: "session_diamonds" },
  { letter: "H", label: "session_hearts" },
  { letter: "S", label: "session_spades" },
] as const;

/** The library's marking of an answer, and how long the answer took. */
type TimedMarking = Marked & { millis: number };

interface SessionProps {
  setting: Setting;
  trick: Trick;
  role: Role;
  /** The skill to drill, or null for whole rounds. */
  skill: string | null;
  seed?: string;
  /** Makes a link to the lesson for a row. */
  lessonLink: (row: Card[], round: number | null) => string;
}

/**
 * A session in one of its three states: the start, a question, or the result of one. They are drawn
 * by functions, and not by components, so that they share one `Cloth`. A screen reader announces
 * its caption only if the element stays in the document.
 */
export function Session(props: SessionProps): JSX.Element {
  const { setting, trick, role, skill, seed, lessonLink } = props;
  const [question, setQuestion] = useState<Question>();
  const [marked, setMarked] = useState<TimedMarking>();
  const [tapped, setTapped] = useState<Card[]>([]);
  const [nextOrientation, setNextOrientation] = useState(PLAIN);
  const [error, setError] = useState<string>();
  const stopwatch = useStopwatch();

  // A new question focuses the box if the last answer was typed, and otherwise the whole frame. The
  // focus never falls on a card, where a second Enter would answer.
  const frame = useRef<HTMLDivElement>(null);
  const wasTyped = useRef(false);
  useLayoutEffect(() => {
    if (!question) return;
    const box = wasTyped.current ? frame.current?.querySelector("input") : null;
    const target = box ?? frame.current;
    target?.focus({ preventScroll: true });
  }, [question]);

  /**
   * Moves to the next question. The first call starts the library's session, and gives it the
   * history of earlier answers to choose questions by.
   */
  function ask(): void {
    const reply = question
      ? attempt("ask")
      : attempt("start", setting, role, skill, seed ?? randomSeed(), load("practice"));
    setError(reply.error);
    setQuestion(reply.ok);
    setMarked(undefined);
    setTapped([]);
    setNextOrientation(PLAIN);
    stopwatch.restart();
  }

  /**
   * Has an answer marked, and adds it to the history. Returns an error if it can't be read, which
   * doesn't count as a mistake.
   */
  function submit(text: string, isTyped = false): string | undefined {
    const millis = stopwatch.millis();
    const unixTime = Math.floor(Date.now() / 1000);
    const reply = attempt("mark", text, millis, unixTime);
    if (!reply.ok) return reply.error;
    wasTyped.current = isTyped;
    setMarked({ ...reply.ok, millis });
    addToHistory([reply.ok.line]);
    scrollTo(0, 0);
    return undefined;
  }

  /**
   * Adds a card to the answer or takes it back, and submits the answer once it has enough cards.
   */
  function toggleCard(card: Card, cardsWanted: number): void {
    const cards = includesCard(tapped, card)
      ? tapped.filter(({ face }) => face !== card.face)
      : [...tapped, withOrientation(card, nextOrientation)];
    const refusal = cards.length === cardsWanted ? submit(ids(cards)) : undefined;
    setError(refusal);
    setTapped(refusal ? [] : cards);
    setNextOrientation(PLAIN);
  }

  function drawStart(): JSX.Element {
    return (
      <>
        <Cloth caption={say("session_introduction")}>
          <Spread label={say("session_no_cards")} cards={[]} gaps={trick.hand} />
        </Cloth>
        <Fault text={error} />
        <div class="bar">
          <button class="primary" onClick={ask}>
            {say("session_start")}
          </button>
        </div>
      </>
    );
  }

  /**
   * Draws a question with the controls for its form of answer: cards from those on the table, cards
   * from the whole deck, a number or a suit.
   */
  function drawQuestion(question: Question): JSX.Element {
    const { form } = question;
    const isFromTable = form.kind === "from_table";
    const cardsWanted = "count" in form ? form.count : 0;
    const tap = (card: Card): void => toggleCard(card, cardsWanted);
    return (
      <>
        <Cloth caption={<Prompt question={question} />}>
          <Clock stopwatch={stopwatch} />
          <Spread
            label={say("session_question")}
            cards={question.cards}
            taken={tapped}
            onTap={isFromTable ? tap : undefined}
          />
        </Cloth>
        {isFromTable && allowsOrientations(form.lies) && (
          <div class="bar">
            <NextOrientation
              allowed={form.lies}
              value={nextOrientation}
              onChange={setNextOrientation}
            />
          </div>
        )}
        <Fault text={error} />
        {(isFromTable || cardsWanted > 1) && <CardsSoFar cards={tapped} />}
        {form.kind === "suit" ? (
          <SuitButtons onPick={submit} />
        ) : (
          <TypeBox
            label={say("session_your_answer")}
            hint={say(form.kind === "number" ? "session_hint_number" : "picker_hint_or_type")}
            onEnter={(text) => submit(text, /* isTyped */ true)}
          />
        )}
        {form.kind === "from_deck" && <Deck cards={trick.cards} onPick={tap} />}
      </>
    );
  }

  /** Draws the verdict and any diagnosis. Hidden cards are shown if the answer was to name them. */
  function drawResult(question: Question, marked: TimedMarking): JSX.Element {
    const { miss: diagnosis, answer, millis } = marked;
    const verdict = diagnosis
      ? say("session_wrong")
      : say("session_right", { seconds: inSeconds(millis) });
    return (
      <>
        <Cloth caption={verdict}>
          <Spread
            label={say("session_question")}
            cards={question.cards}
            hidden={question.form.kind === "from_deck" ? answer.hidden : []}
            isRevealed
          />
        </Cloth>
        {diagnosis && <Mistake question={question} marked={marked} diagnosis={diagnosis} />}
        <div class="bar">
          <Onward onClick={ask}>{say("session_next")}</Onward>
          <a class="button" href={lessonLink(answer.shown, question.round)}>
            {say("session_explain")}
          </a>
        </div>
      </>
    );
  }

  function drawCurrentState(): JSX.Element {
    if (!question) return drawStart();
    if (!marked) return drawQuestion(question);
    return drawResult(question, marked);
  }

  return (
    <div
      class="stack session"
      role="group"
      aria-label={say("session_label")}
      tabIndex={-1}
      ref={frame}
    >
      {drawCurrentState()}
    </div>
  );
}

/** A question's words, after its round if the answer depends on that. */
function Prompt({ question }: { question: Question }): JSX.Element {
  const prompt = <Words words={question.prompt} />;
  if (!question.round) return prompt;
  return <>{sayRich("session_prompt_in_round", { round: question.round, prompt })}</>;
}

/** The cards of an answer that is being tapped out. */
function CardsSoFar({ cards }: { cards: Card[] }): JSX.Element {
  return (
    <p class="aside so-far">
      {cards.length === 0
        ? say("session_tap_cards")
        : sayRich("session_cards_so_far", { cards: <Inline cards={cards} /> })}
    </p>
  );
}

/** A button for each suit. */
function SuitButtons({ onPick }: { onPick: (letter: string) => void }): JSX.Element {
  return (
    <div class="bar">
      {SUITS.map(({ letter, label }) => (
        <button key={letter} onClick={() => onPick(letter)}>
          {say(label)}
        </button>
      ))}
    </div>
  );
}

/** Gives words a capital letter, unless they start with a card. */
function capitaliseWords(words: Span[]): Span[] {
  const [first, ...rest] = words;
  return typeof first === "string" ? [capitalise(first), ...rest] : words;
}

interface MistakeProps {
  question: Question;
  marked: Marked;
  diagnosis: Span[];
}

/** The question, the person's answer and a right one, above the diagnosis. */
function Mistake({ question, marked, diagnosis }: MistakeProps): JSX.Element {
  const words = <Words words={capitaliseWords(diagnosis)} />;
  return (
    <div class="diagnosis miss" role="status">
      <p>
        <Prompt question={question} />
      </p>
      <dl>
        <dt>{say("session_your_answer")}</dt>
        <dd>
          <Words words={marked.given} />
        </dd>
        <dt>{say("session_right_answer")}</dt>
        <dd>
          <Words words={marked.right} />
        </dd>
      </dl>
      <p>{sayRich("session_diagnosis", { diagnosis: words })}</p>
    </div>
  );
}
