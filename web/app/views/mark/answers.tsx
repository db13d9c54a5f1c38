// The box for a class's answers. They are kept in this tab alone, and go when it closes.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reply } from "../../core";
import { Fault, OpenFile } from "../../parts/controls";
import { load, save, useStored } from "../../storage";
import { say } from "../../wording";

const LARGEST_FILE_MEBIBYTES = 2;
/** What a browser puts in the place of bytes that aren't UTF-8. */
const REPLACEMENT_CHARACTER = "\uFFFD";

/** Replaces the answers, and keeps the earlier ones for Undo. */
export function replaceAnswers(text: string): void {
  save("answers.earlier", load("answers"));
  save("answers", text);
}

export function AnswersBox({ text }: { text: string }): JSX.Element {
  const earlier = useStored("answers.earlier");
  const [fileError, setFileError] = useState<string>();

  /** Takes the box's new text. Anything more than a keystroke can be undone. */
  function edit(edited: string): void {
    setFileError(undefined);
    if (Math.abs(edited.length - text.length) === 1) save("answers", edited);
    else replaceAnswers(edited);
  }

  function open({ ok: opened, error }: Reply<string>): void {
    // Text has no NUL, and a spreadsheet's own format has many.
    const isBinary = opened?.includes("\0");
    setFileError(isBinary ? say("mark_not_text") : error);
    if (opened !== undefined && !isBinary) replaceAnswers(opened);
  }

  return (
    <>
      <label class="field">
        <span>{say("mark_paste")}</span>
        <textarea
          rows={5}
          spellcheck={false}
          autocomplete="off"
          placeholder={say("mark_example")}
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </label>
      <div class="bar">
        <OpenFile
          label={say("rules_open_file")}
          maxMebibytes={LARGEST_FILE_MEBIBYTES}
          onRead={open}
        />
        <button disabled={text === ""} onClick={() => replaceAnswers("")}>
          {say("mark_clear")}
        </button>
        <button data-once disabled={earlier === ""} onClick={() => replaceAnswers(earlier)}>
          {say("button_undo")}
        </button>
      </div>
      <Fault text={fileError} />
      {text.includes(REPLACEMENT_CHARACTER) && <Fault text={say("mark_not_utf8")} />}
    </>
  );
}
