// A button for something that can't always be done.

import type { JSX } from "preact";

export interface ActionProps {
  label: string;
  isEnabled?: boolean;
  onClick: () => void;
}

/** While it isn't enabled it is only dimmed, since a truly disabled button would lose the focus. */
export function Action({ label, isEnabled = true, onClick }: ActionProps): JSX.Element {
  return (
    <button aria-disabled={!isEnabled} onClick={isEnabled ? onClick : undefined}>
      {label}
    </button>
  );
}
