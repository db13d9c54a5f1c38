// Help with a question, which is given only when asked for: hints one at a time, and the cue card.

import type { ComponentChildren, JSX } from "preact";
import { type Scene, type Setting, call } from "../core";
import { say } from "../wording";
import { Explanation, Sheet } from "./lesson";

/** The help that has been given with one question. */
export interface HelpGiven {
  hintCount: number;
  /** What is on show now. */
  open?: "hint" | "cue";
  /** Whether any help has been seen, even if it has been put away since. */
  wasSeen: boolean;
}

export const NO_HELP: HelpGiven = { hintCount: 0, wasSeen: false };

interface HelpProps {
  hints: Scene[];
  /** The setting whose cue card to offer. Without one, there are only hints. */
  cueCardOf?: Setting;
  given: HelpGiven;
  onChange: (given: HelpGiven) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** The buttons that ask for help, and under them the help that was last asked for. */
export function Help({ hints, cueCardOf, given, onChange, children }: HelpProps): JSX.Element {
  const { hintCount, open } = given;
  const hint = hints[hintCount - 1];

  /** Shows the next hint. After the last, they start again. */
  function nextHint(): void {
    onChange({ hintCount: (hintCount % hints.length) + 1, open: "hint", wasSeen: true });
  }

  function toggleCueCard(): void {
    onChange({ hintCount, open: open === "cue" ? undefined : "cue", wasSeen: true });
  }

  return (
    <>
      <div class="bar help">
        {hints.length > 0 && (
          <button class="small" onClick={nextHint}>
            {say("help_hint")}
          </button>
        )}
        {cueCardOf && (
          <button class="small" aria-pressed={open === "cue"} onClick={toggleCueCard}>
            {say("print_cue_card")}
          </button>
        )}
        {children}
      </div>
      <div class="helping" aria-live="polite">
        {open === "hint" && hint && (
          <div class="panel">
            <p class="aside">
              {say("help_hint_number", { number: hintCount, count: hints.length })}
            </p>
            <Explanation key={hintCount} scenes={[hint]} />
          </div>
        )}
        {open === "cue" && cueCardOf && (
          <div class="panel">
            <Sheet scenes={call("cue", cueCardOf)} />
          </div>
        )}
      </div>
    </>
  );
}
