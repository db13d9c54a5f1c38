// Stage mode: Perform with nothing else on the screen, and nothing that hints at the method.

import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Role, Trick } from "../../core";
import {
  canSpeak,
  enterFullScreen,
  keepAwake,
  leaveFullScreen,
  useCanEnterFullScreen,
  useWakeLock,
} from "../../device";
import { classes } from "../../parts/classes";
import { Fault, takeFocus } from "../../parts/controls";
import { Numbering } from "../../parts/routines";
import { advance, update } from "../../route";
import { say } from "../../wording";

/** A row of up to this many cards lies in one line. A longer one wraps, and its places are numbered. */
const MOST_IN_ONE_LINE = 8;
/** Lines that wrap have about this many cards for each line that there is. */
const COLUMNS_PER_LINE = 3;

export function enterStage(): void {
  void keepAwake();
  enterFullScreen();
  // Back then leads to Perform, and not to some earlier view that explains the method.
  advance({ stage: "on" });
}

function leaveStage(): void {
  update({ stage: undefined });
}

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key === "Escape") leaveStage();
}

/** How many columns and lines some cards take. */
function gridFor(cards: number): { columns: number; lines: number } {
  const columns =
    cards <= MOST_IN_ONE_LINE ? cards : Math.ceil(Math.sqrt(cards * COLUMNS_PER_LINE));
  return { columns, lines: Math.ceil(cards / columns) };
}

/** The numbers from which the style sheet draws the cards as large as they can be. */
function gridStyle({ hand, show }: Trick): Record<string, number> {
  const row = gridFor(show);
  const hidden = gridFor(hand - show);
  return {
    "--hand": hand,
    "--row-columns": row.columns,
    "--row-lines": row.lines,
    "--hidden-columns": hidden.columns,
    "--hidden-lines": hidden.lines,
  };
}

interface StageProps {
  trick: Trick;
  role: Role;
  round: number;
  isAloud: boolean;
  /** The rounds. */
  children: ComponentChildren;
}

/** The stage's own controls, around the rounds. The screen stays awake while they are there. */
export function Stage({ trick, role, round, isAloud, children }: StageProps): JSX.Element {
  const staysAwake = useWakeLock();
  const canEnterFullScreen = useCanEnterFullScreen();
  useEffect(() => {
    addEventListener("keydown", leaveOnEscape);
    return () => {
      removeEventListener("keydown", leaveOnEscape);
      leaveFullScreen();
    };
  }, []);
  const shape = {
    "long-row": trick.rowLength > MOST_IN_ONE_LINE,
    "one-line": trick.hand <= MOST_IN_ONE_LINE,
  };
  return (
    <div class={classes({ stack: true, staged: true, ...shape })} style={gridStyle(trick)}>
      {/* The bar takes the focus, because the button that opened the stage has gone. */}
      <div
        class="bar stage-bar"
        role="group"
        aria-label={say("stage_label")}
        tabIndex={-1}
        ref={takeFocus}
      >
        <h1 class="unseen">{say("page_name")}</h1>
        <button onClick={leaveStage}>{say("stage_leave")}</button>
        {role === "magician" && canSpeak() && (
          <button
            aria-pressed={isAloud}
            onClick={() => update({ aloud: isAloud ? undefined : "on" })}
          >
            {say("stage_say_aloud")}
          </button>
        )}
        {canEnterFullScreen && (
          <button onClick={enterFullScreen}>{say("stage_full_screen")}</button>
        )}
      </div>
      {children}
      <div class="bar aside stage-foot">
        <span>{say("round_number", { round })}</span>
        <Numbering trick={trick} />
        {!staysAwake && <span>{say("stage_may_sleep")}</span>}
      </div>
    </div>
  );
}

/** Takes the stage's place when it can't play. The reason is given off stage. */
export function StageTrouble(): JSX.Element {
  return (
    <div class="stack stage-trouble">
      <h1 class="unseen">{say("page_name")}</h1>
      <Fault text={say("stage_trouble")} />
      <div class="bar">
        <button onClick={leaveStage}>{say("stage_leave")}</button>
      </div>
    </div>
  );
}
