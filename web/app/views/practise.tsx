// Timed questions in either role.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Card,
  KLEBER,
  type Marked,
  type Question,
  type Role,
  type Setting,
  attempt,
  call,
  ids,
  randomSeed,
} from "../core";
import { Cloth, Inline, Spread } from "../parts/cards";
import { Fault, Onward, Select, Switch, TypeBox, sentence } from "../parts/controls";
import { Deck } from "../parts/picker";
import { type ViewProps, link, update } from "../route";
import { load } from "../storage";
import { ProgressPanel, addToHistory, seconds } from "./progress";

const STEPS: Record<"suits" | "kleber", [string, string][]> = {
  suits: [
    ["suit", "The suit"],
    ["key", "The key"],
    ["sort", "Sorting"],
    ["order", "The order"],
    ["count", "Counting"],
  ],
  kleber: [
    ["sum", "The sum"],
    ["renumber", "Renumbering"],
    ["order", "The order"],
  ],
};

export function Practise({ parameters, rules }: ViewProps): JSX.Element {
  const role: Role = parameters.role === "assistant" ? "assistant" : "magician";
  const method = parameters.method === "124" ? "kleber" : "suits";
  const step = STEPS[method].find(([name]) => name === parameters.step)?.[0] ?? null;
  const setting: Setting = method === "kleber" ? KLEBER : { rules };
  const [history, setHistory] = useState(() => load("practice"));
  const keep = (lines: string[]): void => setHistory(addToHistory(lines));
  const lesson = (row: Card[], round: number | null): string =>
    link("learn", {
      rules: parameters.rules,
      method: parameters.method,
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
        seed={parameters.seed}
        onAnswer={(line) => keep([line])}
      />
      <div class="bar">
        <Select
          label="Deck"
          value={method === "kleber" ? "124" : "52"}
          options={[
            ["52", "52 cards"],
            ["124", "124 cards"],
          ]}
          onChange={(method) => update({ method, step: undefined })}
        />
        <Select
          label="Drill"
          value={step ?? ""}
          options={[["", "Whole rounds"], ...STEPS[method]]}
          onChange={(step) => update({ step: step || undefined })}
        />
      </div>
      <ProgressPanel {...{ history, role, method, step }} onImport={keep} />
    </>
  );
}

interface SessionProps {
  setting: Setting;
  role: Role;
  step: string | null;
  seed?: string;
  lesson: (row: Card[], round: number | null) => string;
  onAnswer: (line: string) => void;
}

function Session({ setting, role, step, seed, lesson, onAnswer }: SessionProps): JSX.Element {
  const [question, setQuestion] = useState<Question>();
  const [marked, setMarked] = useState<Marked & { millis: number }>();
  const [taken, setTaken] = useState<Card[]>([]);
  const [fault, setFault] = useState<string>();
  const asked = useRef(0);
  const deck = useMemo(() => call("describe", setting).cards, []);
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
            {sentence(marked.miss)}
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
      <Cloth caption={`${question.round ? `Round ${question.round}. ` : ""}${question.prompt}`}>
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
