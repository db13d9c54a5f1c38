// The way back to custom rules that others have replaced.

import type { JSX } from "preact";
import { type Rules, call } from "../core";
import { Code } from "../parts/controls";
import { useShelf } from "../shelf";

interface EarlierProps {
  /** The rules file that is being played by. */
  inForce: string;
  onChoose: (file: string) => void;
}

/** The lines in which some rules differ from the default ones. */
function differences({ values }: Rules): string {
  const usual = call("rules", "").values;
  return Object.entries(values)
    .filter(([key, value]) => value !== usual[key])
    .map((entry) => entry.join(" = "))
    .join("; ");
}

export function EarlierRules({ inForce, onChoose }: EarlierProps): JSX.Element | null {
  const shelf = useShelf();
  if (shelf.length === 0) return null;
  return (
    <div class="earlier" role="group" aria-label="Your earlier rules">
      <span class="aside">Go back to your own rules:</span>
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
