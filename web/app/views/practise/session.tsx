// Practice in progress: a question, its answer, the diagnosis of any mistake, and the next question.

import type { JSX } from "preact";
import { type Card, ids } from "../../core";
import { type Game, linkTo, settingOf } from "../../model";
import { Cloth, Spread } from "../../parts/cards";
import { Onward } from "../../parts/controls";
import { Help } from "../../parts/help";
import { Meter } from "../../parts/meter";
import { Asking, Comparison, type Ending } from "../../parts/question";
import { say } from "../../wording";
import { inSeconds } from "./progress";
import { type Result, type Sitting, advanced, answered, ended, isRight, skipped } from "./sitting";
import { Clock } from "./stopwatch";

interface SessionProps {
  game: Game;
  /** The whole deck, for an answer that may be any card. */
  deck: Card[];
  sitting: Sitting;
  onChange: (sitting: Sitting | undefined) => void;
}

/** The heading of the question in hand: its part of today's session, or what is being drilled. */
function titleOf({ asked, choice }: Sitting): string {
  if (asked.place) return asked.place.title;
  const skill = choice.kind === "free" ? choice.skill : undefined;
  return skill?.title ?? say("practise_whole_rounds");
}

/** What the cloth says of a question that has ended. */
function verdictOf({ marked, effort, wasSkipped }: Result, isTest: boolean): string {
  if (wasSkipped) return say(isTest ? "session_skipped_in_test" : "session_skipped");
  if (marked.diagnosis) return say("session_wrong");
  if (effort.helped) return say("session_right_with_help");
  return say("session_right", { seconds: inSeconds(effort.millis) });
}

function endingOf(result: Result, isTest: boolean): Ending {
  return { verdict: verdictOf(result, isTest), isRight: isRight(result), marked: result.marked };
}

export function Session({ game, deck, sitting, onChange }: SessionProps): JSX.Element {
  const { asked, number, stopwatch, help, isPaused, result } = sitting;
  const { question, place } = asked;

  function answer(text: string): string | undefined {
    const { ok: next, error } = answered(sitting, text);
    if (!next) return error;
    onChange(next);
    scrollTo(0, 0);
    return undefined;
  }

  /** The cards are taken away, so that a pause gives no time to think. */
  function drawPause(): JSX.Element {
    return (
      <>
        <Cloth caption={say("session_paused")}>
          <Spread label={say("question_cards")} cards={[]} gaps={question.cards.length} />
        </Cloth>
        <div class="bar">
          <Onward onClick={() => onChange({ ...sitting, isPaused: false })}>
            {say("session_resume")}
          </Onward>
        </div>
      </>
    );
  }

  function drawHelp(): JSX.Element {
    return (
      <Help
        hints={question.hints}
        cueCardOf={settingOf(game)}
        given={help}
        onChange={(given) => onChange({ ...sitting, help: given })}
      >
        <button class="small" onClick={() => onChange({ ...sitting, isPaused: true })}>
          {say("session_pause")}
        </button>
        <button class="small" onClick={() => onChange(skipped(sitting))}>
          {say("session_skip")}
        </button>
      </Help>
    );
  }

  function drawResult({ marked, wasSkipped }: Result): JSX.Element {
    const { given, right, diagnosis, answer } = marked;
    const lessonLink = linkTo("learn", game, {
      role: question.role,
      row: ids(answer.shown),
      round: question.round?.toString(),
      back: "practise",
    });
    return (
      <>
        {wasSkipped && <Comparison question={question} right={right} />}
        {diagnosis && (
          <Comparison question={question} given={given} right={right} diagnosis={diagnosis} />
        )}
        <div class="bar">
          <Onward onClick={() => onChange(advanced(sitting))}>
            {say(number === place?.length ? "session_finish" : "session_next")}
          </Onward>
          <a class="button" href={lessonLink}>
            {say("session_explain")}
          </a>
        </div>
      </>
    );
  }

  return (
    <>
      <div class="topline">
        <h2>{titleOf(sitting)}</h2>
        <button class="small" onClick={() => onChange(ended(sitting))}>
          {say("session_stop")}
        </button>
      </div>
      {!place && (
        <p class="aside tally">
          {say("session_tally", { right: sitting.rightCount, count: sitting.recordedCount })}
        </p>
      )}
      {place && <Meter at={number - 1} length={place.length} />}
      {isPaused ? (
        drawPause()
      ) : (
        <Asking
          question={question}
          deck={deck}
          ending={result && endingOf(result, place?.isTest ?? false)}
          onAnswer={answer}
          help={drawHelp()}
          corner={!result && <Clock stopwatch={stopwatch} />}
        >
          {result && drawResult(result)}
        </Asking>
      )}
    </>
  );
}
