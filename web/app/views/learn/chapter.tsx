// One chapter of the course. In each stage the learner tries something, and is told why afterwards.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Card, type Chapter, type Marked, type Question, attempt, call } from "../../core";
import { Words } from "../../parts/cards";
import { Onward } from "../../parts/controls";
import { Drawing } from "../../parts/figures";
import { Help, NO_HELP } from "../../parts/help";
import { Explanation } from "../../parts/lesson";
import { Meter } from "../../parts/meter";
import { Asking, Comparison, type Ending } from "../../parts/question";
import { say } from "../../wording";
import { Experiment, type StagePlace } from "./experiments";

interface ChapterFrameProps {
  chapter: Chapter;
  /** The chapter's number, from 1. */
  number: number;
  /** The index of the stage on show. */
  stage: number;
  contentsLink: string;
  children: ComponentChildren;
}

/** A chapter's heading and the way back to the contents, above its stage. */
export function ChapterFrame(props: ChapterFrameProps): JSX.Element {
  const { chapter, number, stage, contentsLink, children } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone. A question takes the focus for itself.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [chapter.name, stage]);
  return (
    <div class="stack narrow">
      <div class="topline">
        <h2 tabIndex={-1} ref={heading}>
          {say("course_chapter_heading", { number, title: chapter.title })}
        </h2>
        <a href={contentsLink}>{say("course_all_chapters")}</a>
      </div>
      {chapter.length > 1 && <Meter at={stage} length={chapter.length} />}
      {children}
    </div>
  );
}

interface LibraryStageProps {
  place: StagePlace;
  deck: Card[];
  /** The learner has got through the stage. */
  onDone: () => void;
  nextLabel: string;
  onNext: () => void;
}

/** A stage of one of the library's chapters: the invitation, the task, and then the explanation. */
export function LibraryStage(props: LibraryStageProps): JSX.Element {
  const { place, deck, onDone, nextLabel, onNext } = props;
  const [{ invitation, figure, task, explanation }] = useState(() => call("stage", ...place));
  const [isDone, setDone] = useState(false);

  // What follows the task may start below the bottom of a phone's screen.
  const afterwards = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => afterwards.current?.scrollIntoView({ block: "nearest" }), [isDone]);

  function finish(): void {
    setDone(true);
    onDone();
  }

  const explained = explanation.length > 0 && (
    <div class="panel told" role="status">
      <Explanation scenes={explanation} />
    </div>
  );
  return (
    <>
      {task.kind === "question" && (
        <p class="eyebrow">{say("course_role", { role: task.question.role })}</p>
      )}
      {invitation && (
        <p class="lead">
          <Words words={invitation} />
        </p>
      )}
      {figure && !isDone && <Drawing figure={figure} />}
      {task.kind === "question" ? (
        <Trying
          place={place}
          question={task.question}
          deck={deck}
          isGuess={explanation.length > 0 && !task.question.whole}
          onDone={finish}
        />
      ) : (
        <Experiment place={place} task={task} isDone={isDone} onDone={finish} />
      )}
      {isDone && (
        <div class="stack afterwards" ref={afterwards}>
          {explained}
          <div class="bar">
            <Onward onClick={onNext}>{nextLabel}</Onward>
          </div>
        </div>
      )}
    </>
  );
}

interface TryingProps {
  place: StagePlace;
  question: Question;
  deck: Card[];
  /** The learner hasn't been told the idea yet, so a wrong try leads straight to its explanation. */
  isGuess: boolean;
  onDone: () => void;
}

/** A question with no clock. A wrong try gets its diagnosis and another go. */
function Trying({ place, question, deck, isGuess, onDone }: TryingProps): JSX.Element {
  const [miss, setMiss] = useState<Marked>();
  const [ending, setEnding] = useState<Ending>();
  const [help, setHelp] = useState(NO_HELP);

  function end(verdict: string, marked: Marked, isRight = false): void {
    setEnding({ verdict, marked, isRight });
    onDone();
  }

  function answer(text: string): string | undefined {
    const { ok: marked, error } = attempt("try_stage", ...place, text);
    if (!marked) return error;
    if (!marked.diagnosis) end(say("course_right"), marked, true);
    else if (isGuess) end(say("course_fair_guess"), marked);
    else setMiss(marked);
    setHelp(NO_HELP);
    scrollTo(0, 0);
    return undefined;
  }

  function giveUp(): void {
    end(say("course_shown"), call("try_stage", ...place, null));
  }

  const helpButtons = (
    <Help hints={question.hints} given={help} onChange={setHelp}>
      <button class="small" onClick={giveUp}>
        {say("course_show_me")}
      </button>
    </Help>
  );
  return (
    <Asking question={question} deck={deck} ending={ending} onAnswer={answer} help={helpButtons}>
      {ending && !ending.isRight && (
        <Comparison
          question={question}
          given={ending.marked.diagnosis ? ending.marked.given : undefined}
          right={ending.marked.right}
        />
      )}
      {!ending && miss && (
        <>
          <p class="verdict">{say("course_try_again")}</p>
          <Comparison given={miss.given} diagnosis={miss.diagnosis} />
        </>
      )}
    </Asking>
  );
}
