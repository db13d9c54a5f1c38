// Stage mode: Perform with nothing else on the screen.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Role } from "../core";
import {
  canSpeak,
  enterFullScreen,
  leaveFullScreen,
  useCouldFillScreen,
  useWakeLock,
} from "../device";
import { update } from "../route";

export function enterStage(): void {
  enterFullScreen();
  update({ stage: "on" });
}

const leaveStage = (): void => update({ stage: undefined });

/** The grid in which so many cards are largest, on a wide screen and on a tall one. */
export function stageGrid(cards: number): Record<string, number> {
  const wide = cards <= 8 ? cards : Math.ceil(Math.sqrt(cards * 3));
  const tall = Math.ceil(Math.sqrt(cards));
  return {
    "--wide-columns": wide,
    "--wide-lines": Math.ceil(cards / wide),
    "--tall-columns": tall,
    "--tall-lines": Math.ceil(cards / tall),
  };
}

/** The stage's own controls. The screen stays awake for as long as they are there. */
export function StageBar({ role, isAloud }: { role: Role; isAloud: boolean }): JSX.Element {
  const isAwake = useWakeLock();
  const couldFillScreen = useCouldFillScreen();
  const bar = useRef<HTMLDivElement>(null);
  // The button that opened the stage has gone, and would take the focus with it.
  useLayoutEffect(() => bar.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const escape = ({ key }: KeyboardEvent): void => void (key === "Escape" && leaveStage());
    addEventListener("keydown", escape);
    return () => {
      removeEventListener("keydown", escape);
      leaveFullScreen();
    };
  }, []);
  return (
    <div class="bar stage-bar" role="group" aria-label="The stage" tabIndex={-1} ref={bar}>
      <h1 class="unseen">The five-card trick, on stage</h1>
      <button onClick={leaveStage}>Leave the stage</button>
      {couldFillScreen && <button onClick={enterFullScreen}>Full screen</button>}
      {role === "magician" && canSpeak() && (
        <button
          aria-pressed={isAloud}
          onClick={() => update({ aloud: isAloud ? undefined : "on" })}
        >
          Say it aloud
        </button>
      )}
      {!isAwake && <span class="aside">This browser may let the screen sleep.</span>}
    </div>
  );
}
