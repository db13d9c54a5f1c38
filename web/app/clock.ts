// The time, which the library needs for practice and never reads for itself.

import type { Now } from "./core";

/** The present moment, in the device's time zone. */
export function now(): Now {
  const date = new Date();
  return { time: Math.floor(date.getTime() / 1000), utcOffset: -60 * date.getTimezoneOffset() };
}
