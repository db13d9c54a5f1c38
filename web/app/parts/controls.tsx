// Small controls that several views share.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fix, Reply } from "../core";
import { readText } from "../files";
import { fullLink } from "../route";

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string): string => capital(text) + (/[.?]$/.test(text) ? "" : ".");

/** Code that breaks between its words, and not inside a flag. */
export const Code = ({ text }: { text: string }): JSX.Element => (
  <code>
    {text.split(/(--\w+)/).map((part, at) => (at % 2 ? <span key={at}>{part}</span> : part))}
  </code>
);

/** A message about bad input, in place. The library's messages quote text in backquotes. */
export function Fault({ text }: { text?: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <p class="fault" role="alert">
      {sentence(text)
        .split("`")
        .map((part, at) => (at % 2 ? <Code key={at} text={part} /> : part))}
    </p>
  );
}

/** A button for each change of setting that a message advises. */
export function Fixes({
  fixes,
  onFix,
}: {
  fixes?: Fix[];
  onFix: (fix: Fix) => void;
}): JSX.Element | null {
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

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: [T, string][];
  onChange: (value: T) => void;
}

/** A few options side by side. */
export function Switch<T extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>): JSX.Element {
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

export function Select<T extends string>({
  label,
  value,
  options,
  onChange,
}: ChoiceProps<T>): JSX.Element {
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

export function NumberField({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (value: string) => void;
}): JSX.Element {
  return (
    <label class="field number">
      <span>{label}</span>
      <input
        inputMode="numeric"
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface TypeBoxProps {
  label: string;
  hint?: string;
  /** Returns a message if the text is refused, which then stays to be corrected. */
  onEnter: (text: string) => string | undefined;
  children?: ComponentChildren;
}

export function TypeBox({ label, hint, onEnter, children }: TypeBoxProps): JSX.Element {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  // A message is out of date once the text is edited, or something else is done.
  useLayoutEffect(() => {
    const dismiss = ({ target }: MouseEvent): void => {
      const control = target instanceof Element && target.closest("button, a");
      if (control && !form.current?.contains(control)) setFault(undefined);
    };
    addEventListener("click", dismiss);
    return () => removeEventListener("click", dismiss);
  }, []);
  const edit = (text: string): void => {
    setText(text);
    setFault(undefined);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (text.trim() === "") return;
    const refusal = onEnter(text);
    setFault(refusal);
    if (refusal === undefined) setText("");
  };
  return (
    <>
      <div class="bar">
        <form ref={form} onSubmit={submit}>
          <input
            aria-label={label}
            placeholder={hint ?? label}
            aria-invalid={fault !== undefined}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onInput={(event) => edit(event.currentTarget.value)}
          />
          <button>Enter</button>
        </form>
        {children}
      </div>
      <Fault text={fault} />
    </>
  );
}

/** The main button of a moment. It takes the focus when it appears, so Enter goes on. */
export function Onward({
  onClick,
  children,
}: {
  onClick: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const [focus] = useState(
    () => (button: HTMLButtonElement | null) => button?.focus({ preventScroll: true }),
  );
  return (
    <button class="primary" ref={focus} onClick={onClick}>
      {children}
    </button>
  );
}

export function OpenFile({
  label,
  mostMebibytes,
  onRead,
}: {
  label: string;
  mostMebibytes: number;
  onRead: (text: Reply<string>) => void;
}): JSX.Element {
  const read = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) onRead(await readText(file, mostMebibytes));
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={(event) => read(event.currentTarget)} />
    </label>
  );
}

/** A link to pass on. It is shown as well, since not every browser lets a file copy. */
export function Share({ label, hash }: { label: string; hash: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const address = fullLink(hash);
  const copy = (): void =>
    void navigator.clipboard?.writeText(address).then(
      () => setCopied(address),
      () => undefined,
    );
  return (
    <>
      <div class="bar share">
        <label class="field">
          <span>{label}</span>
          <input readOnly value={address} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button onClick={copy}>{copied === address ? "Copied" : "Copy"}</button>
      </div>
      {location.protocol === "file:" && (
        <p class="aside">
          This link opens only where the file has the same address, as on a file share.
        </p>
      )}
    </>
  );
}

export function Table({
  label,
  head,
  rows,
}: {
  label: string;
  head: string[];
  rows: ComponentChildren[][];
}): JSX.Element {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {head.map((text) => (
            <th key={text}>{text}</th>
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
