// How far someone has got through a chapter or a session.

import type { JSX } from "preact";
import { say } from "../wording";

/** A bar with a segment for each thing to do. `at` is the index of the one in hand. */
export function Meter({ at, length }: { at: number; length: number }): JSX.Element {
  const state = (index: number): string => {
    if (index === at) return "now";
    return index < at ? "done" : "";
  };
  const label = say("meter_label", { number: at + 1, count: length });
  return (
    <div class="meter" role="img" aria-label={label}>
      {Array.from({ length }, (_, index) => (
        <i key={index} class={state(index)} />
      ))}
    </div>
  );
}
