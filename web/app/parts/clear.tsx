// Clearing stored work, which takes two decisions.

import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";

interface ClearProps {
  label: string;
  /** Says what would be lost. */
  question: string;
  isEmpty: boolean;
  onClear: () => void;
}

/** A button that asks first. The focus, and so a second Enter, falls on keeping things. */
export function Clear({ label, question, isEmpty, onClear }: ClearProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const clear = (): void => {
    dialog.current?.close();
    onClear();
  };
  return (
    <>
      <button aria-disabled={isEmpty} onClick={() => isEmpty || dialog.current?.showModal()}>
        {label}
      </button>
      <dialog class="confirm" role="alertdialog" aria-labelledby={id} ref={dialog}>
        <p id={id}>{question}</p>
        <div class="bar">
          <button class="primary" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button onClick={clear}>Clear for good</button>
        </div>
      </dialog>
    </>
  );
}
