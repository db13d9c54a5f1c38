// Paper for thinking: a record of the hunt, and each lesson's "why" questions.

import type { JSX } from "preact";
import { say } from "../../wording";
import type { Lesson } from "../teach/lessons";

const ROUNDS_ON_RECORD = 14;
const SHOWN_ON_RECORD = 4;

function Heading({ title, hasName }: { title: string; hasName: boolean }): JSX.Element {
  return (
    <div class="heading">
      <h2>{title}</h2>
      {hasName && <span class="name">{say("worksheet_name")}</span>}
    </div>
  );
}

/** A table for the rounds of a hunt, and room for guesses. It gives nothing of the method away. */
export function HuntRecord(): JSX.Element {
  const blanks = (count: number): JSX.Element[] =>
    Array.from({ length: count }, (_, at) => <td key={at} />);
  const prompts = ["record_noticed", "record_guess", "record_test"] as const;
  return (
    <div class="paper worksheet thinking to-fill">
      <Heading title={say("record_title")} hasName />
      <p>{say("record_instructions")}</p>
      <table class="record">
        <thead>
          <tr>
            <th>{say("hunt_column_round")}</th>
            <th colSpan={SHOWN_ON_RECORD}>{say("record_shown")}</th>
            <th>{say("hunt_column_predicted")}</th>
            <th>{say("hunt_column_hidden")}</th>
            <th class="notes">{say("record_notes")}</th>
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: ROUNDS_ON_RECORD }, (_, at) => (
            <tr key={at}>
              <th>{at + 1}</th>
              {blanks(SHOWN_ON_RECORD + 3)}
            </tr>
          ))}
        </tbody>
      </table>
      <ol class="questions">
        {prompts.map((prompt) => (
          <li key={prompt}>{say(prompt)}</li>
        ))}
      </ol>
    </div>
  );
}

/** A lesson's questions, with room to answer them or else with model answers. */
export function WhySheet({ lesson, isKey }: { lesson: Lesson; isKey: boolean }): JSX.Element {
  const title = say("why_title", { lesson: say(lesson.title), is_key: isKey });
  return (
    <div class={`paper worksheet thinking ${isKey ? "answered" : "to-fill"}`}>
      <Heading title={title} hasName={!isKey} />
      <p>{say(isKey ? "why_how_to_mark" : "why_instructions")}</p>
      <ol class="questions">
        {lesson.why.map(({ question, answer }) => (
          <li key={question}>
            {say(question)}
            {isKey && <p>{say(answer)}</p>}
          </li>
        ))}
      </ol>
    </div>
  );
}
