// A button that clears stored work, after asking.

import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { say } from "../wording";

interface ClearProps {
  label: string;
  /** Says what would be lost. */
  question: string;
  /** There is nothing to clear, so the button is dimmed and does nothing. */
  isEmpty: boolean;
  onClear: () => void;
}

/** The button and its dialog. Cancel comes first and takes the focus, so a second Enter is safe. */
export function Clear({ label, question, isEmpty, onClear }: ClearProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();

  function ask(): void {
    if (!isEmpty) dialog.current?.showModal();
  }
  function close(): void {
    dialog.current?.close();
  }
  function confirm(): void {
    close();
    onClear();
  }

  return (
    <>
      <button aria-disabled={isEmpty} onClick={ask}>
        {label}
      </button>
      <dialog class="confirm" role="alertdialog" aria-labelledby={questionId} ref={dialog}>
        <p id={questionId}>{question}</p>
        <div class="bar">
          <button class="primary" onClick={close}>
            {say("button_cancel")}
          </button>
          <button onClick={confirm}>{say("button_clear_for_good")}</button>
        </div>
      </dialog>
    </>
  );
}
