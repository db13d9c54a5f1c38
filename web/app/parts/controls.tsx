// Small controls that several views share.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fix, Reply } from "../core";
import { readText } from "../files";
import { type RichText, asSentence, say } from "../wording";

/** Code that wraps between its words, and never inside a flag such as `--deck`. */
export function Code({ text }: { text: string }): JSX.Element {
  // The pieces alternate between other text and a flag.
  const pieces = text.split(/(--\w+)/);
  return (
    <code>{pieces.map((piece, at) => (at % 2 === 0 ? piece : <span key={at}>{piece}</span>))}</code>
  );
}

/** A message as a sentence. Whatever it has in backquotes is shown as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  // The pieces alternate between prose and code.
  const pieces = asSentence(text).split("`");
  return <>{pieces.map((piece, at) => (at % 2 === 0 ? piece : <Code key={at} text={piece} />))}</>;
}

/** An error or a warning, if there is one. */
export function Fault({ text }: { text?: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="fault" role="alert">
      <Prose text={text} />
    </p>
  );
}

interface FixesProps {
  fixes?: Fix[];
  onFix: (fix: Fix) => void;
}

/** A button for each change of setting that an error advises, such as a switch to another deck. */
export function Fixes({ fixes, onFix }: FixesProps): JSX.Element | null {
  if (!fixes) return null;
  return (
    <div class="bar">
      {fixes.map((fix) => (
        <button key={fix.label} onClick={() => onFix(fix)}>
          {fix.label}
        </button>
      ))}
    </div>
  );
}

/** A sentence in a bar that a control completes, such as "You are the [Assistant | Magician]". */
export function SentenceWithControl({ parts }: { parts: RichText }): JSX.Element {
  return (
    <>
      {parts.map((part) =>
        typeof part === "string" ? <span class="aside">{part.trim()}</span> : part,
      )}
    </>
  );
}

/** An option of a `Switch` or a `Select`: what it stands for, and what it says. */
export type Option<T extends string = string> = [value: T, text: string];

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: Option<T>[];
  onChange: (value: T) => void;
}

/** A choice among a few options, as buttons side by side. */
export function Switch<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <div class="switch" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}

/** A choice among options, as a labelled drop-down list. */
export function Select<T extends string>(props: ChoiceProps<T>): JSX.Element {
  const { label, value, options, onChange } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberFieldProps {
  label: string;
  value: string;
  /** Has a phone show its whole keyboard, for a number such as B12. */
  mayHaveLetters?: boolean;
  onInput: (value: string) => void;
}

/** A labelled box for a number. Its value is text, which may be half typed or very long. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, mayHaveLetters, onInput } = props;
  return (
    <label class="field number">
      <span>{label}</span>
      <input
        inputMode={mayHaveLetters ? "text" : "numeric"}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface TypeBoxProps {
  label: string;
  /** The placeholder, which is the label by default. */
  hint?: string;
  /** Returns an error if the text is refused. The text then stays, to be corrected. */
  onEnter: (text: string) => string | undefined;
  /** More buttons for the same bar. */
  children?: ComponentChildren;
}

/** A box to type in, with an Enter button and a place for its error. */
export function TypeBox({ label, hint, onEnter, children }: TypeBoxProps): JSX.Element {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const form = useRef<HTMLFormElement>(null);

  // An error is out of date once the person uses some other control.
  useLayoutEffect(() => {
    function dismissError({ target }: MouseEvent): void {
      if (!(target instanceof Element)) return;
      const control = target.closest("button, a");
      if (control && !form.current?.contains(control)) setError(undefined);
    }
    addEventListener("click", dismissError);
    return () => removeEventListener("click", dismissError);
  }, []);

  function edit(edited: string): void {
    setText(edited);
    setError(undefined);
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim() === "") return;
    const refusal = onEnter(text);
    setError(refusal);
    if (refusal === undefined) setText("");
  }

  return (
    <>
      <div class="bar">
        <form ref={form} onSubmit={submit}>
          <input
            aria-label={label}
            placeholder={hint ?? label}
            aria-invalid={error !== undefined}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={(event) => edit(event.currentTarget.value)}
          />
          <button>{say("button_enter")}</button>
        </form>
        {children}
      </div>
      <Fault text={error} />
    </>
  );
}

/**
 * Focuses an element when it appears. Preact calls a `ref` again whenever it is a new function, so
 * this one is declared outside the component.
 */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

interface OnwardProps {
  onClick: () => void;
  children: ComponentChildren;
}

/** The main button, such as Next. It takes the focus when it appears, so that Enter presses it. */
export function Onward({ onClick, children }: OnwardProps): JSX.Element {
  return (
    <button class="primary" ref={takeFocus} onClick={onClick}>
      {children}
    </button>
  );
}

interface OpenFileProps {
  label: string;
  maxMebibytes: number;
  onRead: (text: Reply<string>) => void;
}

/** A button that asks for a text file and reads it. */
export function OpenFile({ label, maxMebibytes, onRead }: OpenFileProps): JSX.Element {
  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) onRead(await readText(file, maxMebibytes));
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
  }
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

interface OnRequestProps {
  label: string;
  /** Draws the content. It isn't called, and nothing of it is in the document, until it is opened. */
  children: () => ComponentChildren;
}

/** A button that shows and hides something which the audience shouldn't see. */
export function OnRequest({ label, children }: OnRequestProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="stack on-request">
      <div class="bar">
        <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {label}
        </button>
      </div>
      <div aria-live="polite">{isOpen && children()}</div>
    </div>
  );
}

interface TableProps {
  label: string;
  headings: string[];
  rows: ComponentChildren[][];
}

/** A table with a heading over each column. */
export function Table({ label, headings, rows }: TableProps): JSX.Element {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
