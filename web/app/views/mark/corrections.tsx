// The cells and lines that can't be read, each with a box in which the teacher corrects it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Correction, type Pupil, call } from "../../core";
import { Fault } from "../../parts/controls";
import { load } from "../../storage";
import { grouped, say } from "../../wording";
import { replaceAnswers } from "./answers";
import { nameOf } from "./pupils";

/** More are listed as these are corrected. */
const MOST_LISTED = 20;

function labelOf(pupil: Pupil, { number, excerpt }: Correction): string {
  const name = nameOf(pupil);
  if (number !== null) return say("mark_correct_problem", { name, number });
  return say(excerpt.isLine ? "mark_correct_line" : "mark_correct_sheet", { name });
}

function CorrectionForm({
  pupil,
  correction,
}: {
  pupil: Pupil;
  correction: Correction;
}): JSX.Element {
  const { number, excerpt, error } = correction;
  // A box of one line would drop a cell's line breaks, and run its cards together.
  const [text, setText] = useState(excerpt.text.replaceAll("\n", " "));

  function correct(corrected: string): void {
    replaceAnswers(call("correct", load("answers"), excerpt, corrected));
  }
  function submit(event: Event): void {
    event.preventDefault();
    correct(text);
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <div class="bar">
        <label class="field">
          <span>{labelOf(pupil, correction)}</span>
          <input
            spellcheck={false}
            autocomplete="off"
            autocapitalize="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button>{say("mark_correct")}</button>
        {number !== null && (
          <button type="button" onClick={() => correct("")}>
            {say("mark_leave_blank")}
          </button>
        )}
      </div>
      <Fault text={error} />
    </form>
  );
}

export function Corrections({ pupils }: { pupils: Pupil[] }): JSX.Element | null {
  const all = pupils.flatMap((pupil) =>
    pupil.toCorrect.map((correction) => ({ pupil, correction })),
  );
  if (all.length === 0) return null;
  return (
    <section class="corrections">
      <h3>{say("mark_to_correct", { count: grouped(all.length) })}</h3>
      <p class="aside">{say("mark_to_correct_about")}</p>
      {all.slice(0, MOST_LISTED).map(({ pupil, correction }) => (
        <CorrectionForm
          key={[pupil.line, correction.number, correction.excerpt.text].join()}
          pupil={pupil}
          correction={correction}
        />
      ))}
    </section>
  );
}
