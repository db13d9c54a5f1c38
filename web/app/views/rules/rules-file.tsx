// The rules as a file: a box to edit it in, and buttons to save and open it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Reply, attempt } from "../../core";
import { download } from "../../files";
import type { ViewProps } from "../../model";
import { Fault, OpenFile } from "../../parts/controls";
import { say } from "../../wording";

/** The text in the box, which may be invalid. The rules in force are always the last good ones. */
interface Draft {
  text: string;
  /** Why the text is invalid. */
  error?: string;
  /** The rules file that was in force once this text had been entered. */
  inForce: string;
  /** Whether the rules that the box started from have been replaced, and so put on the shelf. */
  hasReplacedRules: boolean;
}

/** Whether one text comes from the other by typing or deleting a single character. */
function isKeystroke(one: string, other: string): boolean {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  let at = 0;
  while (at < shorter.length && shorter[at] === longer[at]) at++;
  return longer.slice(0, at) + longer.slice(at + 1) === shorter;
}

interface RulesFileProps {
  /** The rules in force. */
  file: string;
  setRules: ViewProps["setRules"];
}

export function RulesFile({ file, setRules }: RulesFileProps): JSX.Element {
  const [lastDraft, setDraft] = useState<Draft>();
  // Why the last file couldn't be saved or opened.
  const [fileError, setFileError] = useState<string>();
  // Rules that arrive from elsewhere take the draft's place.
  const draft = lastDraft?.inForce === file ? lastDraft : undefined;
  const text = draft?.text ?? file;

  /**
   * Puts text in the box, and plays by it if it is valid. The rules that it replaces go on the shelf,
   * unless they were only a stage in the same run of typing.
   */
  function enter(newText: string): void {
    const { ok: entered, error } = attempt("rules", newText);
    const isEdit = draft !== undefined && draft.hasReplacedRules && isKeystroke(text, newText);
    const hasReplacedRules = isEdit || entered !== undefined;
    setDraft({ text: newText, error, inForce: entered?.file ?? file, hasReplacedRules });
    setFileError(undefined);
    if (entered) setRules(entered.file, isEdit);
  }

  function saveFile(): void {
    if (draft?.error) setFileError(say("rules_not_saved", { error: draft.error }));
    else download("rules.toml", file);
  }

  function openFile(opened: Reply<string>): void {
    if (opened.ok === undefined) setFileError(opened.error);
    else enter(opened.ok);
  }

  return (
    <>
      <label class="field">
        <span>{say("rules_file")}</span>
        <textarea
          rows={8}
          spellcheck={false}
          aria-invalid={draft?.error !== undefined}
          value={text}
          onInput={(event) => enter(event.currentTarget.value)}
        />
      </label>
      <Fault text={fileError ?? draft?.error} />
      <div class="bar">
        <button onClick={saveFile}>{say("rules_save_file")}</button>
        <OpenFile label={say("rules_open_file")} maxMebibytes={1} onRead={openFile} />
      </div>
    </>
  );
}
