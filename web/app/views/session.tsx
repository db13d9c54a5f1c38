// A practice session: a question, its answer, what was wrong with it, and the next.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  type Card,
  type Marked,
  type Question,
  type Role,
  type Setting,
  type Span,
  attempt,
  ids,
  randomSeed,
} from "../core";
import { Cloth, Inline, Spread, Words } from "../parts/cards";
import { Fault, Onward, TypeBox, capital } from "../parts/controls";
import { NextLie, PLAIN, laid } from "../parts/lies";
import { Deck } from "../parts/deck";
import { load } from "../storage";
import { addToHistory, seconds } from "./progress";
import { Clock, useStopwatch } from "./stopwatch";

interface SessionProps {
  setting: Setting;
  /** The cards to tap. */
  deck: Card[];
  /** How many cards a hand has. */
  gaps: number;
  role: Role;
  step: string | null;
  seed?: string;
  lesson: (row: Card[], round: number | null) => string;
}

export function Session({
  setting,
  deck,
  gaps,
  role,
  step,
  seed,
  lesson,
}: SessionProps): JSX.Element {
  const [question, setQuestion] = useState<Question>();
  const [marked, setMarked] = useState<Marked & { millis: number }>();
  const [taken, setTaken] = useState<Card[]>([]);
  const [lie, setLie] = useState(PLAIN);
  const [fault, setFault] = useState<string>();
  const watch = useStopwatch();
  const frame = useRef<HTMLDivElement>(null);
  const isTyping = useRef(false);
  // The focus never falls on a card, where a second Enter would answer.
  useLayoutEffect(() => {
    const box = isTyping.current ? frame.current?.querySelector("input") : null;
    if (question) (box ?? frame.current)?.focus({ preventScroll: true });
  }, [question]);
  const ask = (): void => {
    const { ok, error } = question
      ? attempt("ask")
      : attempt("start", setting, role, step, seed ?? randomSeed(), load("practice"));
    setFault(error);
    setQuestion(ok);
    setMarked(undefined);
    setTaken([]);
    setLie(PLAIN);
    watch.restart();
  };
  const answer = (text: string, isTyped = false): string | undefined => {
    const millis = watch.millis();
    const { ok, error } = attempt("mark", text, millis, Math.floor(Date.now() / 1000));
    if (ok) {
      isTyping.current = isTyped;
      setMarked({ ...ok, millis });
      addToHistory([ok.line]);
      scrollTo(0, 0);
    }
    return error;
  };

  const before = (): JSX.Element => (
    <>
      <Cloth caption="The clock starts with each deal.">
        <Spread label="No cards yet" cards={[]} gaps={gaps} />
      </Cloth>
      <Fault text={fault} />
      <div class="bar">
        <button class="primary" onClick={ask}>
          Start
        </button>
      </div>
    </>
  );
  const during = (question: Question): JSX.Element => {
    const { form, cards } = question;
    const count = "count" in form ? form.count : 0;
    const tap = (card: Card): void => {
      const others = taken.filter(({ face }) => face !== card.face);
      const now = others.length < taken.length ? others : [...taken, laid(card, lie)];
      const refusal = now.length === count ? answer(ids(now)) : undefined;
      setFault(refusal);
      setTaken(refusal ? [] : now);
      setLie(PLAIN);
    };
    return (
      <>
        <Cloth caption={<Prompt question={question} />}>
          <Clock watch={watch} />
          <Spread
            label="The question"
            cards={cards}
            taken={taken}
            onTap={form.kind === "from_table" ? tap : undefined}
          />
        </Cloth>
        {form.kind === "from_table" && (form.lies.down || form.lies.turned) && (
          <div class="bar">
            <NextLie may={form.lies} lie={lie} onChange={setLie} />
          </div>
        )}
        <Fault text={fault} />
        {(form.kind === "from_table" || count > 1) && (
          <p class="aside so-far">
            {taken.length > 0 ? (
              <>
                So far: <Inline cards={taken} />
              </>
            ) : (
              "Tap the cards."
            )}
          </p>
        )}
        {form.kind === "suit" ? (
          <div class="bar">
            {["♣ Clubs", "♦ Diamonds", "♥ Hearts", "♠ Spades"].map((suit) => (
              <button key={suit} onClick={() => answer(suit.slice(2))}>
                {suit}
              </button>
            ))}
          </div>
        ) : (
          <TypeBox
            label="Your answer"
            hint={form.kind === "number" ? "A number" : "Or type it"}
            onEnter={(text) => answer(text, true)}
          />
        )}
        {form.kind === "from_deck" && <Deck cards={deck} onPick={tap} />}
      </>
    );
  };
  const after = (question: Question, marked: Marked, millis: number): JSX.Element => (
    <>
      <Cloth caption={marked.miss ? "Not quite." : `Right, in ${seconds(millis)}.`}>
        <Spread
          label="The question"
          cards={question.cards}
          hidden={question.form.kind === "from_deck" ? marked.answer.hidden : []}
          turned
        />
      </Cloth>
      {marked.miss && <Miss {...marked} why={marked.miss} question={question} />}
      <div class="bar">
        <Onward onClick={ask}>Next</Onward>
        <a class="button" href={lesson(marked.answer.shown, question.round)}>
          Step through it
        </a>
      </div>
    </>
  );
  return (
    <div class="stack session" role="group" aria-label="Practice" tabIndex={-1} ref={frame}>
      {!question ? before() : marked ? after(question, marked, marked.millis) : during(question)}
    </div>
  );
}

const Prompt = ({ question: { round, prompt } }: { question: Question }): JSX.Element => (
  <Words words={[round ? `Round ${round}. ` : "", ...prompt]} />
);

const capitalised = (words: Span[]): Span[] =>
  words.map((span, at) => (at === 0 && typeof span === "string" ? capital(span) : span));

interface MissProps {
  question: Question;
  given: Span[];
  right: Span[];
  why: Span[];
}

function Miss({ question, given, right, why }: MissProps): JSX.Element {
  return (
    <div class="diagnosis miss" role="status">
      <p>
        <Prompt question={question} />
      </p>
      <dl>
        <dt>Your answer</dt>
        <dd>
          <Words words={given} />
        </dd>
        <dt>A right answer</dt>
        <dd>
          <Words words={right} />
        </dd>
      </dl>
      <p>
        <Words words={capitalised(why)} />.
      </p>
    </div>
  );
}
