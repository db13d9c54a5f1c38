// A button for something that can't always be done.

import type { JSX } from "preact";

export interface ActionProps {
  label: string;
  isEnabled?: boolean;
  /** Every tap counts, even if the one before has moved the button a little. */
  mayRepeat?: boolean;
  onClick: () => void;
}

/** A button that is only dimmed while it isn't enabled. A disabled one would lose the focus. */
export function Action({ label, isEnabled = true, mayRepeat, onClick }: ActionProps): JSX.Element {
  return (
    <button
      aria-disabled={!isEnabled}
      data-repeats={mayRepeat}
      onClick={isEnabled ? onClick : undefined}
    >
      {label}
    </button>
  );
}
