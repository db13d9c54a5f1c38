// A worksheet of dealt hands, or its answer key. Each must fit one page.

import type { ComponentChildren, JSX } from "preact";
import {
  type Answer,
  type Card,
  type Dealt,
  type Setting,
  type Trick,
  attempt,
  call,
} from "../../core";
import { Face, Inline } from "../../parts/cards";
import { classes } from "../../parts/classes";
import { Fault } from "../../parts/controls";
import { Sheet } from "../../parts/lesson";
import { allowsOrientations } from "../../parts/orientation";
import { CLASSIC } from "../../routines";
import { say, sayRich } from "../../wording";

const PROBLEMS_PER_ROLE = 5;

/** How many right rows the answer key has room for beside a hand. */
function roomForRows({ hand, lies }: Trick): number {
  // Saying how cards lie takes room, as a large hand does.
  const isCrowded = hand > 5 || allowsOrientations(lies);
  return isCrowded ? 3 : 10;
}

/** A rules file as a line for every key, including those that it leaves to their defaults. */
function ruleLines(file: string): string[] {
  return Object.entries(call("rules", file).values).map(([key, value]) => `${key} = ${value}`);
}

/** Names the rules that the routine follows, by how they differ from the default ones. */
function describeRules(setting: Setting, trick: Trick): string {
  // An empty file gives the default rules.
  const notWorthSaying = [...ruleLines(""), ...trick.unusedRules];
  const lines = ruleLines(setting.rules ?? "").filter((line) => !notWorthSaying.includes(line));
  const isClassic = trick.routine === CLASSIC;
  if (lines.length === 0) return say("worksheet_rules_usual", { is_classic: isClassic });
  const changes = lines.join(", ");
  const { preset } = call("rules", lines.join("\n"));
  if (preset) return say("worksheet_rules_preset", { preset, changes });
  return say("worksheet_rules_changed", { is_classic: isClassic, changes });
}

interface WorksheetProps {
  setting: Setting;
  trick: Trick;
  /** The sheet's number, from which its hands are dealt. */
  seed: string;
  /** Whether this is the answer key, and not the sheet to fill in. */
  isKey: boolean;
}

function title({ trick, seed, isKey }: WorksheetProps): string {
  const routine = trick.routine ?? "";
  if (routine === CLASSIC) return say("worksheet_title_classic", { is_key: isKey, number: seed });
  return say("worksheet_title_routine", { routine, is_key: isKey, number: seed });
}

function assistantInstructions({ show, lies, spectatorChooses }: Trick): string {
  const sentences = [
    say("worksheet_be_assistant", { show, has_orientations: allowsOrientations(lies) }),
  ];
  if (spectatorChooses) sentences.push(say("worksheet_spectator_chooses"));
  return sentences.join(" ");
}

/** Problems for the magician and then for the assistant. The key has answers in place of blanks. */
export function Worksheet(props: WorksheetProps): JSX.Element {
  const { setting, trick, seed, isKey } = props;
  const problemCount = 2 * PROBLEMS_PER_ROLE;
  const { ok: deals, error } = attempt("deal", setting, seed, /* round */ 1, problemCount);
  if (!deals) return <Fault text={error} />;
  const hidden = trick.hand - trick.show;
  const listClass = classes({ "two-abreast": trick.hand < 5 });

  /** A problem that gives a row, and asks for its hidden cards. */
  function magicianProblem({ answer }: Dealt): JSX.Element {
    return (
      <Problem cards={answer.seen} blanks={answer.hidden.length} isKey={isKey}>
        <Inline cards={answer.hidden} />
      </Problem>
    );
  }

  /** A problem that gives a hand, and asks for a row. Several rows may be right. */
  function assistantProblem({ hand, all }: Dealt): JSX.Element {
    return (
      <Problem cards={hand} blanks={trick.show} isKey={isKey}>
        <RightRows answers={all} room={roomForRows(trick)} />
      </Problem>
    );
  }

  return (
    <div
      class={classes({ paper: true, worksheet: true, "to-fill": !isKey })}
      style={{ "--hand": trick.hand, "--show": trick.show }}
    >
      <div class="heading">
        <h2>{title(props)}</h2>
        {!isKey && <span class="name">{say("worksheet_name")}</span>}
      </div>
      {isKey ? (
        <p>
          <b>{describeRules(setting, trick)}</b> {say("worksheet_how_to_mark", { hidden })}
        </p>
      ) : (
        <Sheet scenes={call("cue", setting)} />
      )}
      {trick.byRound && <p>{say("worksheet_numbers_are_rounds")}</p>}
      <h3>{say("worksheet_be_magician", { hidden })}</h3>
      <ol class={listClass}>{deals.slice(0, PROBLEMS_PER_ROLE).map(magicianProblem)}</ol>
      <h3>{assistantInstructions(trick)}</h3>
      <ol class={listClass} start={PROBLEMS_PER_ROLE + 1}>
        {deals.slice(PROBLEMS_PER_ROLE).map(assistantProblem)}
      </ol>
    </div>
  );
}

interface ProblemProps {
  cards: Card[];
  /** How many cards the student fills in. */
  blanks: number;
  isKey: boolean;
  /** The solution, which only the key shows. */
  children: ComponentChildren;
}

/** The cards of one problem, followed by its blanks or its solution. */
function Problem({ cards, blanks, isKey, children }: ProblemProps): JSX.Element {
  return (
    <li>
      <div class="problem">
        <span class="small">
          {cards.map((card, at) => (
            <Face key={at} card={card} />
          ))}
        </span>
        {isKey ? (
          <span class="solutions">{children}</span>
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

/** As many of a hand's right rows as there is room for, each with its hidden cards. */
function RightRows({ answers, room }: { answers: Answer[]; room: number }): JSX.Element {
  const leftOut = answers.length - room;
  return (
    <>
      {answers.slice(0, room).map(({ shown, hidden }, at) => (
        <span key={at}>
          {sayRich("worksheet_solution", {
            row: <Inline cards={shown} />,
            hidden: <Inline cards={hidden} />,
          })}
        </span>
      ))}
      {leftOut > 0 && <span>{say("worksheet_more_solutions", { count: leftOut })}</span>}
    </>
  );
}
