// The time that a question has taken. It runs only while the question can be seen.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { say } from "../../wording";

/** The clock is read several times a second, so that its seconds tick over evenly. */
const TICK_MILLIS = 250;

/** Adds up the time for which it has run. A new one is stopped, at zero. */
export class Stopwatch {
  /** The time that was counted before it last began to run. */
  private earlierMillis = 0;
  /** When it last began to run, or `undefined` while it is stopped. */
  private runningSince?: number;

  /** The time for which it has run. */
  millis(): number {
    const running = this.runningSince === undefined ? 0 : performance.now() - this.runningSince;
    return Math.round(this.earlierMillis + running);
  }

  setRunning(isRunning: boolean): void {
    this.earlierMillis = this.millis();
    this.runningSince = isRunning ? performance.now() : undefined;
  }
}

/** A stopwatch's reading, in whole seconds. It runs while this is drawn and the tab isn't hidden. */
export function Clock({ stopwatch }: { stopwatch: Stopwatch }): JSX.Element {
  const read = (): number => Math.floor(stopwatch.millis() / 1000);
  const [seconds, setSeconds] = useState(read);
  useLayoutEffect(() => {
    const follow = (): void => stopwatch.setRunning(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    follow();
    return () => {
      document.removeEventListener("visibilitychange", follow);
      stopwatch.setRunning(false);
    };
  }, [stopwatch]);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(read()), TICK_MILLIS);
    return () => clearInterval(timer);
  }, [stopwatch]);
  return (
    <span class="clock" role="timer">
      {say("time_in_seconds", { seconds })}
    </span>
  );
}
