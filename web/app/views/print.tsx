// The view Print. What is on the screen is what prints, less the controls.

import type { ComponentChildren, JSX } from "preact";
import { type Setting, type Trick, call } from "../core";
import { type ViewProps, linkTo } from "../model";
import { Fault, NumberField, Switch } from "../parts/controls";
import { methodName } from "../parts/method-name";
import { Routines } from "../parts/routines";
import { type Parameters, update } from "../route";
import { LARGEST, routineOf, toRoutine, useTrick } from "../routines";
import { say } from "../wording";
import { CueCards } from "./print/cue-cards";
import { CutOutDeck } from "./print/cut-out-deck";
import { useSheetRun } from "./print/sheets";
import { HuntRecord, WhySheet } from "./print/thinking";
import { AnswerKey, SheetToFill } from "./print/worksheet";
import { HUNT, LESSONS, lessonNamed } from "./teach/lessons";

const SHEETS = [
  { name: "cue", label: "print_cue_card" },
  { name: "worksheet", label: "print_worksheet" },
  { name: "key", label: "print_answer_key" },
  { name: "deck", label: "print_deck" },
  { name: "record", label: "print_hunt_record" },
  { name: "why", label: "print_why" },
  { name: "why-key", label: "print_why_key" },
] as const;

type SheetName = (typeof SHEETS)[number]["name"];

/** The trick to print, without its rules. */
function trickFor(sheet: SheetName, parameters: Parameters): Setting {
  const { routine, deck, hand, show, from } = parameters;
  // A cue card's link may also name its routine in the form `method=124`, which `routineOf` reads.
  if (sheet === "cue") return { routine: routineOf(parameters) };
  if (sheet !== "deck" || routine !== undefined) return { routine };
  // People own an ordinary deck already, so the default one to cut out is the largest trick's.
  return deck === undefined ? { routine: LARGEST } : { deck, hand, show, from };
}

/** The button that prints, after any fields. */
function PrintBar({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="bar controls">
      {children}
      <button class="primary" onClick={() => print()}>
        {say("print_button")}
      </button>
    </div>
  );
}

interface WorksheetsProps extends ViewProps {
  setting: Setting;
  trick: Trick;
  isKey: boolean;
}

/** A run of numbered worksheets, or their key, under the fields that choose them. */
function Worksheets(props: WorksheetsProps): JSX.Element {
  const { game, parameters, rulesInForce, setting, trick, isKey } = props;
  const { first, reply } = useSheetRun(setting, parameters);
  const { sheets, betterNumber } = reply.ok ?? {};
  const cueCard = call("cue", setting);
  const markingGame = { ...game, trick: { routine: setting.routine } };
  return (
    <>
      <PrintBar>
        <NumberField
          label={say("print_sheet_number")}
          value={first}
          mayHaveLetters
          onInput={(seed) => update({ seed })}
        />
        <NumberField
          label={say("print_sheet_count")}
          value={parameters.count ?? "1"}
          onInput={(count) => update({ count })}
        />
      </PrintBar>
      <Fault text={reply.error} />
      {betterNumber && (
        <div class="bar controls">
          <span class="aside">{say("print_has_repeats")}</span>
          <button onClick={() => update({ seed: betterNumber })}>
            {say("print_use_better_number", { number: betterNumber })}
          </button>
        </div>
      )}
      {sheets && (
        <p class="aside controls">
          {say("print_sheet_count_about")}{" "}
          <a href={linkTo("mark", markingGame, { seed: first })}>{say("print_to_marking")}</a>
        </p>
      )}
      {sheets && isKey && <AnswerKey trick={trick} rules={rulesInForce} sheets={sheets} />}
      {!isKey &&
        sheets?.map((sheet) => (
          <SheetToFill key={sheet.number} trick={trick} sheet={sheet} cueCard={cueCard} />
        ))}
    </>
  );
}

/** A sheet that depends on the routine, under the choice of that. */
function RoutineSheet({ sheet, ...props }: ViewProps & { sheet: SheetName }): JSX.Element {
  const setting = { ...trickFor(sheet, props.parameters), rules: props.game.rules };
  const { ok: trick, error } = useTrick(setting);

  function drawSheet(trick: Trick): JSX.Element {
    if (sheet === "worksheet" || sheet === "key") {
      return <Worksheets {...props} setting={setting} trick={trick} isKey={sheet === "key"} />;
    }
    const scenes = sheet === "cue" ? call("cue", setting) : undefined;
    if (scenes?.length === 0) return <Fault text={say("print_no_cue_card")} />;
    if (trick.cards.length === 0) return <Fault text={say("print_deck_too_large")} />;
    return (
      <>
        <PrintBar />
        {scenes ? (
          <CueCards key={JSON.stringify(setting)} name={methodName(trick)} scenes={scenes} />
        ) : (
          <CutOutDeck cards={trick.cards} />
        )}
      </>
    );
  }

  return (
    <>
      <div class="stack controls">
        <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />
      </div>
      {trick ? drawSheet(trick) : <Fault text={error} />}
    </>
  );
}

/** The choice of sheet, and the sheet itself. */
export function Print(props: ViewProps): JSX.Element {
  const { parameters } = props;
  const sheet = SHEETS.find(({ name }) => name === parameters.sheet)?.name ?? "cue";
  const lesson = lessonNamed(parameters.lesson) ?? HUNT;

  /** Goes to another sheet for the routine that is on show, even if the address only implies it. */
  function chooseSheet(chosen: SheetName): void {
    const { routine } = trickFor(sheet, parameters);
    update({ sheet: chosen, ...(routine === undefined ? {} : toRoutine(routine)) });
  }

  function drawSheet(): JSX.Element {
    if (sheet === "record") {
      return (
        <>
          <PrintBar />
          <HuntRecord />
        </>
      );
    }
    if (sheet !== "why" && sheet !== "why-key") return <RoutineSheet {...props} sheet={sheet} />;
    return (
      <>
        <div class="controls">
          <Switch
            label={say("print_lesson")}
            value={lesson.name}
            options={LESSONS.map(({ name, title }) => [name, say(title)])}
            onChange={(name) => update({ lesson: name })}
          />
        </div>
        <PrintBar />
        <WhySheet lesson={lesson} isKey={sheet === "why-key"} />
      </>
    );
  }

  return (
    <>
      <div class="controls">
        <Switch
          label={say("print_sheet")}
          value={sheet}
          options={SHEETS.map(({ name, label }) => [name, say(label)])}
          onChange={chooseSheet}
        />
      </div>
      {drawSheet()}
    </>
  );
}
