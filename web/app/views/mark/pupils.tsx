// Each pupil's marks: as a list on the screen, and as slips to print and hand back.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Marking, Marks, Pupil } from "../../core";
import { Inline } from "../../parts/cards";
import { Diagnosis } from "../../parts/diagnosis";
import { listWithAnd, say, sayRich } from "../../wording";

export function nameOf({ name, line }: Pupil): string {
  return name || say("mark_nameless", { line });
}

function scoreOf({ marks }: Pupil, total: number): string {
  if (!marks) return say("mark_not_marked");
  if (marks.score.unanswered === total) return say("mark_no_answers");
  return say("mark_score", { right: marks.score.right, total });
}

/** What the teacher should look at before trusting a score, if anything. */
function doubtAbout({ marks }: Pupil): string | undefined {
  if (marks?.seemsAnotherSheet) return say("mark_another_sheet");
  return marks?.score.unread ? say("mark_unread", { count: marks.score.unread }) : undefined;
}

/** A sentence that lists some problems, if there are any. */
function listOf(
  id: "mark_blank_problems" | "mark_unread_problems",
  numbers: number[],
): JSX.Element | null {
  if (numbers.length === 0) return null;
  return <p>{say(id, { count: numbers.length, numbers: listWithAnd(numbers.map(String)) })}</p>;
}

/** Each miss with its diagnosis, and what to practise. */
function Feedback({ pupil, marks }: { pupil: Pupil; marks: Marks }): JSX.Element {
  const { misses, unanswered, commonestMistake, score } = marks;
  const unread = pupil.toCorrect.flatMap(({ number }) => number ?? []);
  const skill = commonestMistake?.skill;
  return (
    <div class="feedback">
      {misses.map(({ number, text, solution, diagnosis }) => (
        <p key={number}>
          <b>{say("mark_problem", { number })}</b>{" "}
          {sayRich("mark_miss", { given: <bdi>{text}</bdi>, right: <Inline cards={solution} /> })}{" "}
          <Diagnosis words={diagnosis} />
        </p>
      ))}
      {listOf("mark_blank_problems", unanswered)}
      {listOf("mark_unread_problems", unread)}
      {skill && <p>{say("mark_practise", { skill: skill.title })}</p>}
      {score.wrong + score.unanswered + score.unread === 0 && <p>{say("mark_all_right")}</p>}
    </div>
  );
}

/** A pupil's name, sheet and score. Their parts are columns in the list, and one line on a slip. */
function Headline({ pupil, total }: { pupil: Pupil; total: number }): JSX.Element {
  return (
    <>
      <bdi translate={false}>{nameOf(pupil)}</bdi>{" "}
      <small>{pupil.marks && say("worksheet_sheet", { number: pupil.marks.sheet })}</small>{" "}
      <b>{scoreOf(pupil, total)}</b>
    </>
  );
}

/** One line of the list. Its feedback is drawn only once it is opened, since a class may be large. */
function PupilLine({ pupil, total }: { pupil: Pupil; total: number }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const doubt = doubtAbout(pupil);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Headline pupil={pupil} total={total} />
        {doubt && <em>{doubt}</em>}
      </summary>
      {isOpen &&
        (pupil.marks ? (
          <Feedback pupil={pupil} marks={pupil.marks} />
        ) : (
          <p>{say("mark_correct_first")}</p>
        ))}
    </details>
  );
}

export function PupilList({
  marking: { pupils, problemCount },
}: {
  marking: Marking;
}): JSX.Element {
  return (
    <div class="pupils">
      {pupils.map((pupil) => (
        <PupilLine key={pupil.line} pupil={pupil} total={problemCount} />
      ))}
    </div>
  );
}

/** A slip for each pupil who has been marked and gave any answer. */
export function Slips({ marking: { pupils, problemCount } }: { marking: Marking }): JSX.Element {
  function slip(pupil: Pupil): JSX.Element | null {
    const { marks } = pupil;
    if (!marks || marks.score.unanswered === problemCount) return null;
    return (
      <div key={pupil.line} class="slip">
        <h3>
          <Headline pupil={pupil} total={problemCount} />
        </h3>
        <Feedback pupil={pupil} marks={marks} />
      </div>
    );
  }
  return <div class="paper slips">{pupils.map(slip)}</div>;
}
