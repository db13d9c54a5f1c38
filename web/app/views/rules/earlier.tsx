// The way back to custom rules that others have replaced. app/shelf.ts keeps those rules.

import type { JSX } from "preact";
import { type Rules, call } from "../../core";
import { Code } from "../../parts/controls";
import { useShelf } from "../../shelf";
import { say } from "../../wording";

/** The lines in which some rules differ from the default ones, which an empty file gives. */
function differences({ values }: Rules): string {
  const defaults = call("rules", "").values;
  const changed = Object.entries(values).filter(([key, value]) => value !== defaults[key]);
  return changed.map(([key, value]) => `${key} = ${value}`).join("; ");
}

interface EarlierRulesProps {
  /** The rules file that is being played by. */
  inForce: string;
  onChoose: (file: string) => void;
}

/** A button for each set of rules on the shelf. */
export function EarlierRules({ inForce, onChoose }: EarlierRulesProps): JSX.Element | null {
  const shelf = useShelf();
  if (shelf.length === 0) return null;
  return (
    <div class="earlier" role="group" aria-label={say("rules_earlier_label")}>
      <span class="aside">{say("rules_earlier")}</span>
      {shelf.map((rules) => (
        <button
          key={rules.file}
          aria-pressed={rules.file === inForce}
          onClick={() => onChoose(rules.file)}
        >
          <Code text={differences(rules)} />
        </button>
      ))}
    </div>
  );
}
