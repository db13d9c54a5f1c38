// Timed questions in either role.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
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
import { Fault, Onward, Select, Switch, TypeBox, capital } from "../parts/controls";
import { NextLie, PLAIN, laid } from "../parts/lies";
import { Deck } from "../parts/picker";
import { Routines } from "../parts/routines";
import { type ViewProps, link, update } from "../route";
import { routineOf, toRoutine, useTrick } from "../routines";
import { load } from "../storage";
import { ProgressPanel, addToHistory, seconds } from "./progress";

export function Practise({ parameters, rules }: ViewProps): JSX.Element {
  const role: Role = parameters.role === "assistant" ? "assistant" : "magician";
  const routine = routineOf(parameters);
  const setting: Setting = { routine, rules };
  const { ok: trick, error } = useTrick(setting);
  const [history, setHistory] = useState(() => load("practice"));
  const routines = (
    <Routines trick={trick} onChange={(name) => update({ ...toRoutine(name), step: undefined })} />
  );
  if (!trick?.subject) {
    return (
      <>
        {routines}
        <Fault text={error ?? "this routine is for computers, and has no practice"} />
      </>
    );
  }
  const { cards, subject, skills } = trick;
  const step = skills.find(({ name }) => name === parameters.step)?.name ?? null;
  const keep = (lines: string[]): void => setHistory(addToHistory(lines));
  const lesson = (row: Card[], round: number | null): string =>
    link("learn", {
      rules: parameters.rules,
      routine,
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
      {routines}
      <Session
        key={JSON.stringify([setting, role, step, parameters.seed])}
        {...{ setting, role, step, lesson }}
        deck={cards}
        seed={parameters.seed}
        onAnswer={(line) => keep([line])}
      />
      <div class="bar">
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

const inWords = (typed: string): string =>
  typed
    .replaceAll(",", " ")
    .replace(
      /(:\w+)+/g,
      (marks) => ` (${marks.slice(1).replace(":", ", ").replace("down", "face down")})`,
    );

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
  const [lie, setLie] = useState(PLAIN);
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
    setLie(PLAIN);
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
      ? `Not quite. A right answer is ${inWords(marked.solution)}.`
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
          onEnter={answer}
        />
      )}
      {form.kind === "from_deck" && <Deck cards={deck} onPick={tap} />}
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
