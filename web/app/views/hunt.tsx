// Hunting for the way that the page plays: rounds, predictions and hints.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Answer, type Card, type Setting, attempt, call, dealOne, ids } from "../core";
import { download } from "../files";
import { Cloth, Inline, Spread } from "../parts/cards";
import { Clear } from "../parts/clear";
import { Fault, Onward, Table, TypeBox } from "../parts/controls";
import { Deck } from "../parts/deck";
import { Picker } from "../parts/picker";
import { plural } from "../words";
import { type Notes, useNotebook, writeNotes } from "./notebook";

interface HuntProps {
  /** What the rounds are stored under: a secret's number, or a routine's name. */
  secret: string;
  setting: Setting;
  hints: ComponentChildren[];
}

export function Hunt({ secret, setting, hints }: HuntProps): JSX.Element {
  const [trick] = useState(() => call("describe", setting));
  const { notebook, isDamaged } = useNotebook();
  const [given, setGiven] = useState<Card[]>([]);
  const [test, setTest] = useState<Answer>();
  const [latest, setLatest] = useState<{ answer: Answer; verdict: string }>();
  const notes: Notes = notebook.secrets[secret] ?? { rounds: [], hints: 0 };
  const rounds = notes.rounds.flatMap(({ row, guess }) => {
    const answer = attempt("enter", setting, "magician", 1, [], row).ok?.answer;
    return answer ? [{ answer, guess }] : [];
  });
  const note = (change: (notes: Notes) => Notes): void => writeNotes(secret, change);
  const finish = (answer: Answer, guess?: Card): void => {
    note((notes) => ({
      ...notes,
      rounds: [...notes.rounds, { row: ids(answer.shown), guess: guess?.id }],
    }));
    const verdict = !guess
      ? `I show ${trick.show}, and hide the other. Why this way?`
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
        <Picker
          {...{ setting, trick, given }}
          role="assistant"
          round={1}
          start={`I play by secret rules. Give me ${trick.hand} cards.`}
          onChange={(cards, answer) => (answer ? finish(answer) : setGiven(cards))}
        >
          <button onClick={predict}>Predict</button>
        </Picker>
      )}
      <section>
        <h2>Rounds</h2>
        <Fault
          text={
            isDamaged
              ? "the saved rounds can't be read, and are left as they are; new ones last only for this visit"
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
            {hints.slice(0, notes.hints).map((hint, at) => (
              <li key={at}>{hint}</li>
            ))}
          </ol>
        )}
        <div class="bar">
          <button
            disabled={notes.hints >= hints.length}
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
                  rounds.map(({ answer, guess }) => ({
                    row: ids(answer.shown),
                    guess: guess ?? null,
                  })),
                ),
              )
            }
          >
            Export CSV
          </button>
          <Clear
            label="Clear rounds"
            question={`Clear this investigation’s ${plural(notes.rounds.length, "round")}? Export first to keep a copy.`}
            isEmpty={notes.rounds.length === 0}
            onClear={() => note((notes) => ({ ...notes, rounds: [] }))}
          />
          <Clear
            label="Clear hints"
            question={`Take back the ${plural(notes.hints, "hint")} given? Hints will start again from the first.`}
            isEmpty={notes.hints === 0}
            onClear={() => note((notes) => ({ ...notes, hints: 0 }))}
          />
        </div>
      </section>
    </>
  );
}
