// The classroom exercise: the page plays by secret rules, and students hunt for them.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Rules,
  attempt,
  call,
  dealOne,
  ids,
  randomSeed,
} from "../core";
import { download } from "../files";
import { Cloth, Inline, Spread } from "../parts/cards";
import { Fault, Onward, Share, Table, TypeBox } from "../parts/controls";
import { Deck, Picker } from "../parts/picker";
import { type ViewProps, link, update } from "../route";
import { isUnsaved } from "../storage";
import { Infer } from "./infer";
import { type Notes, readNotebook, writeLatest, writeNotes } from "./notebook";
import { RulesSummary } from "./rules";

export function Investigate({ parameters, setRules }: ViewProps): JSX.Element {
  const [fresh] = useState(randomSeed);
  const secret = parameters.secret ?? readNotebook().notebook.latest ?? fresh;
  const rules = attempt("secret", secret);
  useLayoutEffect(() => {
    if (rules.ok) writeLatest(secret);
  }, [secret]);
  useEffect(() => {
    if (parameters.secret === undefined) update({ secret });
  }, [parameters.secret]);
  const open = (text: string): string | undefined => {
    const { error } = attempt("secret", text);
    if (error === undefined) update({ secret: text.trim() });
    return error;
  };
  return (
    <>
      {rules.ok ? (
        <Hunt key={secret} secret={secret} rules={rules.ok} />
      ) : (
        <Fault text={`this link is damaged: ${rules.error}`} />
      )}
      <section>
        <h2>For the class</h2>
        {rules.ok && (
          <Share
            label="Everyone with this link gets the same secret"
            hash={link("investigate", { secret })}
          />
        )}
        <TypeBox label="A secret’s number" hint={`This is secret ${secret}`} onEnter={open}>
          <a
            class="button"
            href={link("investigate", { secret: randomSeed(), rules: parameters.rules })}
          >
            New secret
          </a>
        </TypeBox>
        {rules.ok && (
          <details key={secret}>
            <summary>For the teacher: the secret rules</summary>
            <div class="stack">
              <RulesSummary rules={rules.ok} />
              <a href={link("print", { sheet: "worksheet", rules: rules.ok.file })}>
                A worksheet for these rules
              </a>
            </div>
          </details>
        )}
      </section>
      <Infer setRules={setRules} />
    </>
  );
}

function Hunt({ secret, rules }: { secret: string; rules: Rules }): JSX.Element {
  const setting = { rules: rules.file };
  const [trick] = useState(() => call("describe", setting));
  const [{ notebook, isDamaged }, setStored] = useState(readNotebook);
  const [given, setGiven] = useState<Card[]>([]);
  const [test, setTest] = useState<Answer>();
  const [latest, setLatest] = useState<{ answer: Answer; verdict: string }>();
  const notes: Notes = notebook.secrets[secret] ?? { rounds: [], hints: 0 };
  const rounds = notes.rounds.flatMap(({ row, guess }) => {
    const answer = attempt("enter", setting, "magician", 1, [], row).ok?.answer;
    return answer ? [{ answer, guess }] : [];
  });
  const note = (change: (notes: Notes) => Notes): void => setStored(writeNotes(secret, change));
  const finish = (answer: Answer, guess?: Card): void => {
    note((notes) => ({
      ...notes,
      rounds: [...notes.rounds, { row: ids(answer.shown), guess: guess?.id }],
    }));
    const verdict = !guess
      ? "I show four, and hide the fifth. Why this way?"
      : guess.id === ids(answer.hidden)
        ? "You predicted it."
        : `Not the ${guess.name}.`;
    setLatest({ answer, verdict });
    setGiven([]);
    setTest(undefined);
    scrollTo(0, 0);
  };
  const predict = (): void => {
    setLatest(undefined);
    setTest(dealOne(setting, 1).answer);
  };
  const typeGuess = (text: string): string | undefined => {
    const { ok, error } = attempt("enter", setting, "assistant", 1, [], text);
    if (ok?.given.length !== 1) return error ?? "name one card";
    if (test) finish(test, ok.given[0]);
  };
  return (
    <>
      {latest ? (
        <>
          <Cloth caption={latest.verdict}>
            <Spread
              label="The row, then the hidden card"
              cards={latest.answer.shown}
              hidden={latest.answer.hidden}
              turned
            />
          </Cloth>
          <div class="bar">
            <Onward onClick={() => setLatest(undefined)}>Another hand</Onward>
            <button onClick={predict}>Predict</button>
          </div>
        </>
      ) : test ? (
        <>
          <Cloth caption="Test your guess: which card is hidden?">
            <Spread label="The row, then the hidden card" cards={test.shown} hidden={test.hidden} />
          </Cloth>
          <TypeBox label="Your prediction" hint="Or type it" onEnter={typeGuess}>
            <button onClick={() => setTest(undefined)}>Not yet</button>
          </TypeBox>
          <Deck cards={trick.cards} taken={test.shown} onPick={(card) => finish(test, card)} />
        </>
      ) : (
        <>
          <Cloth caption="I play by secret rules. Give me five cards.">
            <Spread label="Cards so far" cards={given} gaps={5 - given.length} />
          </Cloth>
          <Picker
            {...{ setting, trick, given }}
            role="assistant"
            round={1}
            onChange={(cards, answer) => (answer ? finish(answer) : setGiven(cards))}
          >
            <button onClick={predict}>Predict</button>
          </Picker>
        </>
      )}
      <section>
        <h2>Rounds</h2>
        <Fault
          text={
            isDamaged
              ? "the saved rounds can't be read, and are left as they are; new ones last only for this visit"
              : isUnsaved("investigation")
                ? "this browser won't save the rounds; export them before you leave"
                : undefined
          }
        />
        {rounds.length === 0 ? (
          <p class="aside">Each round will be listed here.</p>
        ) : (
          <Table
            label="Rounds"
            head={["Round", "Shown", "Hidden", "Predicted"]}
            rows={rounds.map(({ answer, guess }, at) => [
              at + 1,
              <Inline key="shown" cards={answer.shown} />,
              <Inline key="hidden" cards={answer.hidden} />,
              guess === undefined ? (
                ""
              ) : guess === ids(answer.hidden) ? (
                "✓ right"
              ) : (
                <span key="guess">
                  ✕ <Inline cards={trick.cards.filter(({ id }) => id === guess)} />
                </span>
              ),
            ])}
          />
        )}
        {notes.hints > 0 && (
          <ol class="hints" aria-label="Hints">
            {rules.hints.slice(0, notes.hints).map((hint) => (
              <li key={hint}>{hint}</li>
            ))}
          </ol>
        )}
        <div class="bar">
          <button
            disabled={notes.hints >= rules.hints.length}
            onClick={() => note((notes) => ({ ...notes, hints: notes.hints + 1 }))}
          >
            Give me a hint
          </button>
          <button
            disabled={rounds.length === 0}
            onClick={() =>
              download(
                "rounds.csv",
                call(
                  "log",
                  setting,
                  rounds.map(({ answer }) => ids(answer.shown)),
                ),
              )
            }
          >
            Export CSV
          </button>
        </div>
      </section>
    </>
  );
}
