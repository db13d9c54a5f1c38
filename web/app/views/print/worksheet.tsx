// Worksheets to fill in, each of which fits one page, and their answer key.

import type { JSX } from "preact";
import {
  type Answer,
  type Problem,
  type Role,
  type Rules,
  type Scene,
  type Trick,
  type Worksheet,
} from "../../core";
import { Face, Inline } from "../../parts/cards";
import { classes } from "../../parts/classes";
import { Sheet } from "../../parts/lesson";
import { methodName } from "../../parts/method-name";
import { allowsOrientations } from "../../parts/orientation";
import { CLASSIC } from "../../routines";
import { say, sayRich } from "../../wording";
import { describeChanges } from "../rules/rule-fields";

function trickTitle({ routine }: Trick): string {
  return routine === CLASSIC
    ? say("page_name")
    : say("worksheet_routine", { routine: routine ?? "" });
}

function instructions({ hand, show, lies, spectatorChooses }: Trick, role: Role): string {
  if (role === "magician") return say("worksheet_be_magician", { hidden: hand - show });
  const sentences = [
    say("worksheet_be_assistant", { show, has_orientations: allowsOrientations(lies) }),
  ];
  if (spectatorChooses) sentences.push(say("worksheet_spectator_chooses"));
  return sentences.join(" ");
}

/** Every right answer to a problem: the hidden cards, or each row with its hidden cards. */
function Solutions({ problem: { role, answers } }: { problem: Problem }): JSX.Element {
  function solution({ seen, hidden }: Answer, at: number): JSX.Element {
    const hiddenCards = <Inline cards={hidden} />;
    if (role === "magician") return <span key={at}>{hiddenCards}</span>;
    const row = <Inline cards={seen} />;
    return <span key={at}>{sayRich("worksheet_solution", { row, hidden: hiddenCards })}</span>;
  }
  return <span class="solutions">{answers.map(solution)}</span>;
}

interface ProblemsProps {
  trick: Trick;
  problems: Problem[];
  /** Shows the solutions, in the place of blanks to fill in. */
  isKey: boolean;
}

/** The problems of each role, under what to do with them. */
function Problems({ trick, problems, isKey }: ProblemsProps): JSX.Element {
  function item(problem: Problem): JSX.Element {
    const blanks = problem.role === "magician" ? trick.hand - trick.show : trick.show;
    return (
      <li key={problem.number}>
        <div class="problem">
          <span class="small">
            {problem.given.map((card, at) => (
              <Face key={at} card={card} />
            ))}
          </span>
          {isKey ? (
            <Solutions problem={problem} />
          ) : (
            <span class="small">
              {Array.from({ length: blanks }, (_, at) => (
                <span key={at} class="card gap" />
              ))}
            </span>
          )}
        </div>
      </li>
    );
  }

  function list(role: Role): JSX.Element {
    const ofRole = problems.filter((problem) => problem.role === role);
    return (
      <>
        <h3>{instructions(trick, role)}</h3>
        <ol class={classes({ "two-abreast": trick.hand < 5 })} start={ofRole[0]?.number}>
          {ofRole.map(item)}
        </ol>
      </>
    );
  }

  return (
    <>
      {trick.byRound && <p>{say("worksheet_numbers_are_rounds")}</p>}
      {list("magician")}
      {list("assistant")}
    </>
  );
}

function sizeStyle({ hand, show }: Trick): Record<string, number> {
  return { "--hand": hand, "--show": show };
}

interface SheetToFillProps {
  trick: Trick;
  sheet: Worksheet;
  cueCard: Scene[];
}

/** One pupil's sheet. It names its number and its rules, which marking needs. */
export function SheetToFill({ trick, sheet, cueCard }: SheetToFillProps): JSX.Element {
  return (
    <div class="paper worksheet to-fill" style={sizeStyle(trick)}>
      <div class="heading">
        <div>
          <h2>{say("worksheet_title", { trick: trickTitle(trick), number: sheet.number })}</h2>
          <small>{methodName(trick)}</small>
        </div>
        <span class="name">{say("worksheet_name")}</span>
      </div>
      <Sheet scenes={cueCard} />
      <Problems trick={trick} problems={sheet.problems} isKey={false} />
    </div>
  );
}

/** One sheet's solutions without its cards, for a key that has many sheets. */
function BriefKey({ sheet: { number, problems } }: { sheet: Worksheet }): JSX.Element {
  return (
    <div class="brief-key">
      <h3>{say("worksheet_sheet", { number })}</h3>
      <dl>
        {problems.map((problem) => (
          <div key={problem.number} class={problem.role}>
            <dt>{say("mark_problem", { number: problem.number })}</dt>
            <dd>
              <Solutions problem={problem} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface AnswerKeyProps {
  trick: Trick;
  rules: Rules;
  /** There is at least one. */
  sheets: Worksheet[];
}

/** One key for all the sheets. It lists every right answer, so it may take several pages. */
export function AnswerKey({ trick, rules, sheets }: AnswerKeyProps): JSX.Element {
  const title = say("worksheet_key_title", {
    trick: trickTitle(trick),
    count: sheets.length,
    first: sheets[0]?.number ?? "",
    last: sheets.at(-1)?.number ?? "",
  });
  const sentences = [
    ...describeChanges(rules, trick.ruleKeys),
    say("worksheet_how_to_mark", { hidden: trick.hand - trick.show }),
  ];
  return (
    <div class="paper worksheet" style={sizeStyle(trick)}>
      <div class="heading">
        <h2>{title}</h2>
      </div>
      <p>
        <b>{say("worksheet_rules", { name: methodName(trick) })}</b> {sentences.join(" ")}
      </p>
      {sheets.map((sheet) =>
        sheets.length === 1 ? (
          <Problems key={sheet.number} trick={trick} problems={sheet.problems} isKey />
        ) : (
          <BriefKey key={sheet.number} sheet={sheet} />
        ),
      )}
    </div>
  );
}
