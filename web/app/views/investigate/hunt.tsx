// The hunt for the rules that the page plays by. A student gives it hands, predicts its hidden
// cards and asks for hints, and every round is noted in the notebook (see notebook.ts).

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Answer,
  type Card,
  type Setting,
  type Trick,
  attempt,
  call,
  dealOne,
  ids,
} from "../../core";
import { download } from "../../files";
import { Cloth, Inline, Spread, includesCard } from "../../parts/cards";
import { Clear } from "../../parts/clear";
import { Fault, Onward, Table, TypeBox } from "../../parts/controls";
import { Deck } from "../../parts/deck";
import { Picker } from "../../parts/picker";
import { grouped, say, sayRich } from "../../wording";
import { type Notes, notesFor, useNotebook, writeNotes } from "./notebook";

/** The round's number never matters to the rules of a hunt, so the library is always given 1. */
const ANY_ROUND = 1;

/** A round that has been played, and the id of the card that was predicted, if any. */
interface Round {
  answer: Answer;
  guess?: string;
}

/**
 * The noted rounds with their answers. Notes hold only rows, so the library plays the magician to
 * find each hidden card again. A damaged row that it refuses is left out.
 */
function replayRounds(notes: Notes, setting: Setting): Round[] {
  const rounds: Round[] = [];
  for (const { row, guess } of notes.rounds) {
    const answer = attempt("enter", setting, "magician", ANY_ROUND, [], row).ok?.answer;
    if (answer) rounds.push({ answer, guess });
  }
  return rounds;
}

/** Saves the rounds as a CSV file, like the command's log with a column for predictions. */
function exportRounds(rounds: Round[], setting: Setting): void {
  const log = rounds.map(({ answer, guess }) => ({ row: ids(answer.shown), guess: guess ?? null }));
  download("rounds.csv", call("log", setting, log));
}

/** What to say when a round's hidden card is revealed. */
function verdictOn(trick: Trick, answer: Answer, guess?: Card): string {
  if (!guess) return say("hunt_round_played", { count: trick.show });
  if (guess.id === ids(answer.hidden)) return say("hunt_prediction_right");
  return say("hunt_prediction_wrong", { card: guess.mention });
}

interface HuntProps {
  /** What the rounds are stored under: a secret's number, or a routine's name. */
  secret: string;
  setting: Setting;
  /** Every hint, in the order in which they are given. */
  hints: ComponentChildren[];
}

/** The table, where one round is played at a time, and the notes under it. */
export function Hunt({ secret, setting, hints }: HuntProps): JSX.Element {
  const [trick] = useState(() => call("describe", setting));
  const [given, setGiven] = useState<Card[]>([]);
  const [toPredict, setToPredict] = useState<Answer>();
  const [revealed, setRevealed] = useState<{ answer: Answer; verdict: string }>();

  /** Notes a round, and reveals its hidden card. `guess` is the student's prediction, if any. */
  function finishRound(answer: Answer, guess?: Card): void {
    const round = { row: ids(answer.shown), guess: guess?.id };
    writeNotes(secret, (notes) => ({ ...notes, rounds: [...notes.rounds, round] }));
    setRevealed({ answer, verdict: verdictOn(trick, answer, guess) });
    setGiven([]);
    setToPredict(undefined);
    scrollTo(0, 0);
  }

  /** Follows the picker, which gives an answer once the hand is complete. */
  function changeHand(cards: Card[], answer: Answer | null): void {
    if (answer) finishRound(answer);
    else setGiven(cards);
  }

  /** Deals a row whose hidden card the student is to predict. */
  function startPrediction(): void {
    setRevealed(undefined);
    setToPredict(dealOne(setting, ANY_ROUND).answer);
  }

  /** Takes a typed prediction and finishes the round. Returns an error unless it is one card. */
  function typeGuess(answer: Answer, text: string): string | undefined {
    // Entering the text as the start of a hand is a way to have the library read its cards.
    const { ok, error } = attempt("enter", setting, "assistant", ANY_ROUND, [], text);
    if (!ok) return error;
    if (ok.given.length !== 1) return say("picker_needs_one_card");
    const [guess] = ok.given;
    if (guess && includesCard(answer.shown, guess)) return say("deck_card_taken");
    finishRound(answer, guess);
    return undefined;
  }

  /** Draws the round just revealed, or else the row to predict, or else the picker for a hand. */
  function drawTable(): JSX.Element {
    const predictButton = <button onClick={startPrediction}>{say("hunt_predict")}</button>;
    if (revealed) {
      const { shown, hidden } = revealed.answer;
      return (
        <>
          <Cloth caption={revealed.verdict}>
            <Spread label={say("hunt_cards")} cards={shown} hidden={hidden} isRevealed />
          </Cloth>
          <div class="bar">
            <Onward onClick={() => setRevealed(undefined)}>{say("hunt_another_hand")}</Onward>
            {predictButton}
          </div>
        </>
      );
    }
    if (toPredict) {
      const { shown, hidden } = toPredict;
      return (
        <>
          <Cloth caption={say("hunt_ask_for_prediction")}>
            <Spread label={say("hunt_cards")} cards={shown} hidden={hidden} />
          </Cloth>
          <TypeBox
            label={say("hunt_your_prediction")}
            hint={say("picker_hint_or_type")}
            onEnter={(text) => typeGuess(toPredict, text)}
          >
            <button onClick={() => setToPredict(undefined)}>{say("hunt_cancel_prediction")}</button>
          </TypeBox>
          <Deck cards={trick.cards} taken={shown} onPick={(card) => finishRound(toPredict, card)} />
        </>
      );
    }
    return (
      <Picker
        setting={setting}
        trick={trick}
        given={given}
        role="assistant"
        round={ANY_ROUND}
        invitation={say("hunt_ask_for_cards", { count: trick.hand })}
        onChange={changeHand}
      >
        {predictButton}
      </Picker>
    );
  }

  return (
    <>
      {drawTable()}
      <NotesPanel secret={secret} setting={setting} hints={hints} deck={trick.cards} />
    </>
  );
}

/** The rounds and the hints so far, with buttons to export and clear them. */
function NotesPanel({ secret, setting, hints, deck }: HuntProps & { deck: Card[] }): JSX.Element {
  const { notebook, isDamaged } = useNotebook();
  const notes = notesFor(notebook, secret);
  const rounds = replayRounds(notes, setting);

  const giveHint = (): void => writeNotes(secret, (old) => ({ ...old, hints: old.hints + 1 }));
  const clearHints = (): void => writeNotes(secret, (old) => ({ ...old, hints: 0 }));
  const clearRounds = (): void => writeNotes(secret, (old) => ({ ...old, rounds: [] }));

  return (
    <section>
      <h2>{say("hunt_rounds")}</h2>
      {isDamaged && <Fault text={say("hunt_rounds_unreadable")} />}
      <RoundsTable rounds={rounds} deck={deck} />
      {notes.hints > 0 && (
        <ol class="hints" aria-label={say("hunt_hints")}>
          {hints.slice(0, notes.hints).map((hint, at) => (
            <li key={at}>{hint}</li>
          ))}
        </ol>
      )}
      <div class="bar">
        <button disabled={notes.hints >= hints.length} onClick={giveHint}>
          {say("hunt_give_hint")}
        </button>
        <button disabled={rounds.length === 0} onClick={() => exportRounds(rounds, setting)}>
          {say("hunt_export")}
        </button>
        <Clear
          label={say("hunt_clear_rounds")}
          question={say("hunt_clear_rounds_question", { count: grouped(notes.rounds.length) })}
          isEmpty={notes.rounds.length === 0}
          onClear={clearRounds}
        />
        <Clear
          label={say("hunt_clear_hints")}
          question={say("hunt_clear_hints_question", { count: grouped(notes.hints) })}
          isEmpty={notes.hints === 0}
          onClear={clearHints}
        />
      </div>
    </section>
  );
}

/** What the table says of a round's prediction: nothing, that it was right, or the wrong card. */
function predictionCell({ answer, guess }: Round, deck: Card[]): ComponentChildren {
  if (guess === undefined) return "";
  if (guess === ids(answer.hidden)) return say("hunt_cell_right");
  const card = <Inline cards={deck.filter(({ id }) => id === guess)} />;
  return <span>{sayRich("hunt_cell_wrong", { card })}</span>;
}

/** A line for each round: its row, its hidden card and any prediction. */
function RoundsTable({ rounds, deck }: { rounds: Round[]; deck: Card[] }): JSX.Element {
  if (rounds.length === 0) return <p class="aside">{say("hunt_no_rounds")}</p>;
  return (
    <div class="rounds">
      <Table
        label={say("hunt_rounds")}
        headings={[
          say("hunt_column_round"),
          say("hunt_column_shown"),
          say("hunt_column_hidden"),
          say("hunt_column_predicted"),
        ]}
        rows={rounds.map((round, at) => [
          at + 1,
          <Inline cards={round.answer.shown} />,
          <Inline cards={round.answer.hidden} />,
          predictionCell(round, deck),
        ])}
      />
    </div>
  );
}
