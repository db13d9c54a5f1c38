// The time that a question has taken. It stands still while the tab is hidden.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

class Stopwatch {
  private earlier = 0;
  /** When it last began to run, unless it is paused. */
  private since?: number;

  millis = (): number =>
    Math.round(this.earlier + (this.since === undefined ? 0 : performance.now() - this.since));

  restart = (): void => this.goOnFrom(0);
  followTab = (): void => this.goOnFrom(this.millis());

  private goOnFrom(millis: number): void {
    this.earlier = millis;
    this.since = document.hidden ? undefined : performance.now();
  }
}

export function useStopwatch(): Stopwatch {
  const [watch] = useState(() => new Stopwatch());
  useEffect(() => {
    document.addEventListener("visibilitychange", watch.followTab);
    return () => document.removeEventListener("visibilitychange", watch.followTab);
  }, []);
  return watch;
}

export function Clock({ watch }: { watch: Stopwatch }): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.floor(watch.millis() / 1000)), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="clock" role="timer">
      {seconds} s
    </span>
  );
}
