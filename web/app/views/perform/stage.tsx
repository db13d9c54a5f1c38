// Stage mode: Perform with nothing else on the screen.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Role } from "../../core";
import {
  canSpeak,
  enterFullScreen,
  leaveFullScreen,
  useCanEnterFullScreen,
  useWakeLock,
} from "../../device";
import { takeFocus } from "../../parts/controls";
import { update } from "../../route";
import { say } from "../../wording";

/** A wide screen shows up to this many cards in one line. */
const MOST_IN_ONE_LINE = 8;
/** With more cards, its grid has about this many columns for each line. */
const COLUMNS_PER_LINE = 3;

export function enterStage(): void {
  enterFullScreen();
  update({ stage: "on" });
}

function leaveStage(): void {
  update({ stage: undefined });
}

function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key === "Escape") leaveStage();
}

/**
 * The style that gives the stage's grid its columns and lines, so that this many cards are drawn as
 * large as they can be. The style sheet chooses between the wide screen's and the tall one's.
 */
export function stageGrid(cards: number): Record<string, number> {
  const wideColumns =
    cards <= MOST_IN_ONE_LINE ? cards : Math.ceil(Math.sqrt(cards * COLUMNS_PER_LINE));
  const tallColumns = Math.ceil(Math.sqrt(cards));
  return {
    "--wide-columns": wideColumns,
    "--wide-lines": Math.ceil(cards / wideColumns),
    "--tall-columns": tallColumns,
    "--tall-lines": Math.ceil(cards / tallColumns),
  };
}

/** The stage's own controls. The screen stays awake for as long as they are there. */
export function StageBar({ role, isAloud }: { role: Role; isAloud: boolean }): JSX.Element {
  const staysAwake = useWakeLock();
  const canEnterFullScreen = useCanEnterFullScreen();
  useEffect(() => {
    addEventListener("keydown", leaveOnEscape);
    return () => {
      removeEventListener("keydown", leaveOnEscape);
      leaveFullScreen();
    };
  }, []);
  // The bar takes the focus, because the button that opened the stage has gone.
  return (
    <div
      class="bar stage-bar"
      role="group"
      aria-label={say("stage_label")}
      tabIndex={-1}
      ref={takeFocus}
    >
      <h1 class="unseen">{say("stage_heading")}</h1>
      <button onClick={leaveStage}>{say("stage_leave")}</button>
      {canEnterFullScreen && <button onClick={enterFullScreen}>{say("stage_full_screen")}</button>}
      {role === "magician" && canSpeak() && (
        <button
          aria-pressed={isAloud}
          onClick={() => update({ aloud: isAloud ? undefined : "on" })}
        >
          {say("stage_say_aloud")}
        </button>
      )}
      {!staysAwake && <span class="aside">{say("stage_may_sleep")}</span>}
    </div>
  );
}
