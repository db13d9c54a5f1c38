// Timed questions in either role.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Card,
  type Marked,
  type Question,
  type Role,
  type Setting,
  type Span,
  attempt,
  call,
  ids,
  randomSeed,
} from "../core";
import { DECK_OPTIONS, deckOf } from "../decks";
import { Cloth, Inline, Spread, Words } from "../parts/cards";
import { Fault, Onward, Select, Switch, TypeBox, capital } from "../parts/controls";
import { Deck } from "../parts/picker";
import { type ViewProps, link, update } from "../route";
import { load } from "../storage";
import { ProgressPanel, addToHistory, seconds } from "./progress";

export function Practise({ parameters, rules }: ViewProps): JSX.Element {
  const role: Role = parameters.role === "assistant" ? "assistant" : "magician";
  const deck = deckOf(parameters.method);
  const setting: Setting = { ...deck.setting, rules };
  const { cards, subject, skills } = useMemo(() => call("describe", setting), [deck, rules]);
  const step = skills.find(({ name }) => name === parameters.step)?.name ?? null;
  const [history, setHistory] = useState(() => load("practice"));
  const keep = (lines: string[]): void => setHistory(addToHistory(lines));
  const lesson = (row: Card[], round: number | null): string =>
    link("learn", {
      rules: parameters.rules,
      method: parameters.method,
      role,
      row: ids(row),
      round: round?.toString(),
    });
  return (
    <>
      <div class="bar">
        <span class="aside">You are the</span>
        <Switch
          label="Your role"
          value={role}
          options={[
            ["magician", "Magician"],
            ["assistant", "Assistant"],
          ]}
          onChange={(role) => update({ role })}
        />
      </div>
      <Session
        key={JSON.stringify([setting, role, step, parameters.seed])}
        {...{ setting, role, step, lesson }}
        deck={cards}
        seed={parameters.seed}
        onAnswer={(line) => keep([line])}
      />
      <div class="bar">
        <Select
          label="Deck"
          value={deck.name}
          options={DECK_OPTIONS}
          onChange={(method) => update({ method, step: undefined })}
        />
        <Select
          label="Drill"
          value={step ?? ""}
          options={[
            ["", "Whole rounds"],
            ...skills.map(({ name, about }): [string, string] => [name, about]),
          ]}
          onChange={(step) => update({ step: step || undefined })}
        />
      </div>
      <ProgressPanel {...{ history, role, subject, step }} onImport={keep} />
    </>
  );
}

const capitalised = (words: Span[]): Span[] =>
  words.map((span, at) => (at === 0 && typeof span === "string" ? capital(span) : span));

interface SessionProps {
  setting: Setting;
  /** The cards to tap. */
  deck: Card[];
  role: Role;
  step: string | null;
  seed?: string;
  lesson: (row: Card[], round: number | null) => string;
  onAnswer: (line: string) => void;
}

function Session({ setting, deck, role, step, seed, lesson, onAnswer }: SessionProps): JSX.Element {
  const [question, setQuestion] = useState<Question>();
  const [marked, setMarked] = useState<Marked & { millis: number }>();
  const [taken, setTaken] = useState<Card[]>([]);
  const [fault, setFault] = useState<string>();
  const asked = useRef(0);
  const ask = (): void => {
    const { ok, error } = question
      ? attempt("ask")
      : attempt("start", setting, role, step, seed ?? randomSeed(), load("practice"));
    setFault(error);
    setQuestion(ok);
    setMarked(undefined);
    setTaken([]);
    asked.current = performance.now();
  };
  const answer = (text: string): string | undefined => {
    const millis = Math.round(performance.now() - asked.current);
    const { ok, error } = attempt("mark", text, millis, Math.floor(Date.now() / 1000));
    if (ok) {
      setMarked({ ...ok, millis });
      onAnswer(ok.line);
      scrollTo(0, 0);
    }
    return error;
  };

  if (!question) {
    return (
      <>
        <Cloth caption="The clock starts with each deal.">
          <Spread label="No cards yet" cards={[]} gaps={5} />
        </Cloth>
        <Fault text={fault} />
        <div class="bar">
          <button class="primary" onClick={ask}>
            Start
          </button>
        </div>
      </>
    );
  }
  const { form, cards } = question;
  if (marked) {
    const verdict = marked.miss
      ? `Not quite. A right answer is ${marked.solution.replaceAll(",", " ")}.`
      : `Right, in ${seconds(marked.millis)}.`;
    return (
      <>
        <Cloth caption={verdict}>
          <Spread
            label="The question"
            cards={cards}
            hidden={form.kind === "from_deck" ? marked.answer.hidden : []}
            turned
          />
        </Cloth>
        {marked.miss && (
          <p class="diagnosis" role="status">
            <Words words={capitalised(marked.miss)} />.
          </p>
        )}
        <div class="bar">
          <Onward onClick={ask}>Next</Onward>
          <a class="button" href={lesson(marked.answer.shown, question.round)}>
            Step through it
          </a>
        </div>
      </>
    );
  }
  const tap = (card: Card): void => {
    const now = taken.includes(card) ? taken.filter((other) => other !== card) : [...taken, card];
    setTaken(now);
    if (form.kind === "from_table" && now.length === form.count) answer(ids(now));
  };
  return (
    <>
      <Cloth
        caption={
          <Words words={[question.round ? `Round ${question.round}. ` : "", ...question.prompt]} />
        }
      >
        <Clock since={asked.current} />
        <Spread
          label="The question"
          cards={cards}
          taken={taken}
          onTap={form.kind === "from_table" ? tap : undefined}
        />
      </Cloth>
      {form.kind === "from_table" && (
        <p class="aside">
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
          onEnter={answer}
        />
      )}
      {form.kind === "from_deck" && <Deck cards={deck} onPick={(card) => answer(card.id)} />}
    </>
  );
}

function Clock({ since }: { since: number }): JSX.Element {
  const [now, setNow] = useState(since);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="clock" role="timer">
      {Math.max(0, Math.floor((now - since) / 1000))} s
    </span>
  );
}
