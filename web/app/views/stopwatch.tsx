// The time that a question has taken. It stands still while the tab is hidden.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../wording";

/** The clock is read several times a second, so that its seconds tick over evenly. */
const TICK_MILLIS = 250;

class Stopwatch {
  /** The time that was counted before the latest pause. */
  private earlierMillis = 0;
  /** When it last began to run, or `undefined` while it is paused. */
  private runningSince?: number;

  /** The time since the last restart, less any pauses. */
  millis(): number {
    const running = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return Math.round(this.earlierMillis + running);
  }

  restart(): void {
    this.continueFrom(0);
  }

  /** Pauses if the tab is hidden, and otherwise runs. */
  followVisibility(): void {
    this.continueFrom(this.millis());
  }

  /** Sets the reading, and runs on from it unless the tab is hidden. */
  private continueFrom(millis: number): void {
    this.earlierMillis = millis;
    this.runningSince = document.hidden ? undefined : performance.now();
  }
}

/** A stopwatch that lasts as long as the component. */
export function useStopwatch(): Stopwatch {
  const [stopwatch] = useState(() => new Stopwatch());
  useEffect(() => {
    const follow = (): void => stopwatch.followVisibility();
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  return stopwatch;
}

/** A stopwatch's reading, in whole seconds. */
export function Clock({ stopwatch }: { stopwatch: Stopwatch }): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const tick = (): void => setSeconds(Math.floor(stopwatch.millis() / 1000));
    const timer = setInterval(tick, TICK_MILLIS);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="clock" role="timer">
      {say("time_in_seconds", { seconds })}
    </span>
  );
}
