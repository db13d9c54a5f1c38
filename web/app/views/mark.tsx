// The view Mark, where a teacher marks a class's answers to a worksheet. The library reads and marks
// them afresh whenever they change, so a correction is only an edit of their text.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type CommonMistake, type Marking, attempt } from "../core";
import { download } from "../files";
import { type Game, type ViewProps, linkTo, settingOf } from "../model";
import { Fault, NumberField, Prose } from "../parts/controls";
import { methodName } from "../parts/method-name";
import { Routines } from "../parts/routines";
import { advance, update } from "../route";
import { toRoutine, useTrick } from "../routines";
import { useStored } from "../storage";
import { capitalise, grouped, say } from "../wording";
import { AnswersBox } from "./mark/answers";
import { Corrections } from "./mark/corrections";
import { PupilList, Slips } from "./mark/pupils";
import { useSheetRun } from "./print/sheets";

const MOST_MISTAKES_LISTED = 5;

/** How many answers in the class got one verdict. */
function countOf({ pupils }: Marking, verdict: "right" | "wrong"): number {
  return pupils.reduce((sum, { marks }) => sum + (marks?.score[verdict] ?? 0), 0);
}

/** A mistake, with a link to its drill that the class can be given. */
function MistakeItem({ common, game }: { common: CommonMistake; game: Game }): JSX.Element {
  const { mistake, role, pupils, answers } = common;
  // A class's code stands for its rules. Otherwise they are spelt out, since pupils may have others.
  const drillGame = { ...game, role, linkedRules: game.secret ? game.linkedRules : game.rules };
  return (
    <li>
      <b>{capitalise(mistake.label)}</b>{" "}
      {say("mark_mistake_count", { role, pupils: grouped(pupils), answers: grouped(answers) })}{" "}
      <a href={linkTo("practise", drillGame, { step: mistake.skill?.name, free: "on" })}>
        {mistake.skill
          ? say("miss_drill", { skill: mistake.skill.title })
          : say("mark_drill_rounds")}
      </a>
    </li>
  );
}

/** The class as a whole, and then each pupil. */
function Results({ marking, game }: { marking: Marking; game: Game }): JSX.Element {
  const { pupils, reading, commonMistakes, csv } = marking;
  const [right, wrong] = [countOf(marking, "right"), countOf(marking, "wrong")];
  const totals = { pupils: grouped(pupils.length), right: grouped(right), wrong: grouped(wrong) };
  return (
    <>
      <p class="aside reading">
        <Prose text={reading.join("; ")} />
      </p>
      {wrong > right && <Fault text={say("mark_mostly_wrong")} />}
      <Corrections pupils={pupils} />
      <section>
        <h3>{say("mark_class")}</h3>
        <p class="lead" role="status">
          {say("mark_totals", totals)}
        </p>
        {commonMistakes.length > 0 && (
          <ol aria-label={say("mark_commonest")}>
            {commonMistakes.slice(0, MOST_MISTAKES_LISTED).map((common, at) => (
              <MistakeItem key={at} common={common} game={game} />
            ))}
          </ol>
        )}
        <div class="bar">
          <button onClick={() => download("marks.csv", csv)}>{say("hunt_export")}</button>
          <button onClick={() => advance({ slips: "on" })}>{say("mark_slips")}</button>
        </div>
      </section>
      <section>
        <h3>{say("mark_pupils")}</h3>
        <PupilList marking={marking} />
      </section>
    </>
  );
}

/** The slips, under their controls. */
function SlipsToPrint({ marking }: { marking: Marking }): JSX.Element {
  const hasUnread = marking.pupils.some(({ toCorrect }) => toCorrect.length > 0);
  return (
    <>
      <div class="stack controls">
        <div class="bar">
          <button onClick={() => update({ slips: undefined })}>{say("mark_back")}</button>
          <button class="primary" onClick={() => print()}>
            {say("print_button")}
          </button>
        </div>
        {hasUnread && <Fault text={say("mark_slips_unfinished")} />}
      </div>
      <Slips marking={marking} />
    </>
  );
}

export function Mark({ game, parameters, rulesError }: ViewProps): JSX.Element {
  const setting = settingOf(game);
  const { ok: trick } = useTrick(setting);
  const { first: sheet, reply: sheets } = useSheetRun(setting, { seed: parameters.seed });
  const text = useStored("answers");
  // Marks by other rules than were asked for would be wrong, so there are none.
  const canMark = text.trim() !== "" && sheets.ok !== undefined && rulesError === undefined;
  const reply = useMemo(
    () => (canMark ? attempt("marking", setting, sheet, text) : undefined),
    [JSON.stringify(setting), sheet, text, canMark],
  );
  if (reply?.ok && parameters.slips === "on") return <SlipsToPrint marking={reply.ok} />;

  return (
    <div class="stack narrow prose">
      <h2>{say("mark_heading")}</h2>
      <p class="lead">{say("mark_introduction")}</p>
      <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />
      <div class="bar aside standing">
        <NumberField
          label={say("print_sheet_number")}
          value={sheet}
          mayHaveLetters
          onInput={(seed) => update({ seed })}
        />
        {trick && <a href={linkTo("rules", game)}>{methodName(trick)}</a>}
      </div>
      <p class="aside">{say("mark_which_sheet")}</p>
      <Fault text={sheets.error} />
      <AnswersBox text={text} />
      <Fault text={reply?.error} />
      {reply?.ok && <Results marking={reply.ok} game={game} />}
    </div>
  );
}
