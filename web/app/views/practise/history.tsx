// The history of practice, which is stored as the same lines as the command's history file.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Reply, attempt } from "../../core";
import { download } from "../../files";
import { Clear } from "../../parts/clear";
import { Fault, OpenFile } from "../../parts/controls";
import { load, save, useStored } from "../../storage";
import { grouped, say } from "../../wording";

/** This is far more than a browser stores, so the page can read any file that it has exported. */
const LARGEST_IMPORT_MEBIBYTES = 64;

/**
 * Adds lines to the history, and returns whether the browser stored them. The history is read
 * afresh, since another tab may have added to it.
 */
export function addToHistory(lines: string[]): boolean {
  let history = load("practice");
  if (history !== "" && !history.endsWith("\n")) history += "\n";
  for (const line of lines) history += `${line}\n`;
  return save("practice", history);
}

/** Adds the answers of a file that aren't there yet, and says what it did. */
function importHistory(file: Reply<string>): Reply<string> {
  if (file.ok === undefined) return file;
  const imported = attempt("import", load("practice"), file.ok);
  if (!imported.ok) return imported;
  const { lines, known, damaged } = imported.ok;
  const added = grouped(lines.length);
  if (!addToHistory(lines)) return { error: say("history_import_not_stored", { added }) };
  const sentences = [say("history_imported", { added, known })];
  if (damaged > 0) sentences.push(say("history_import_damaged", { count: grouped(damaged) }));
  return { ok: sentences.join(" ") };
}

/** What the last button did, with the history that it left. */
interface Report {
  reply: Reply<string>;
  history: string;
}

/** Buttons to export, import and clear the whole history. */
export function HistoryButtons(): JSX.Element {
  const history = useStored("practice");
  const lineCount = history.split("\n").filter((line) => line.trim() !== "").length;
  const [lastReport, setLastReport] = useState<Report>();
  // A report stops being true when the history changes, in this tab or another.
  const reply = lastReport?.history === history ? lastReport.reply : undefined;

  function report(newReply: Reply<string>): void {
    setLastReport({ reply: newReply, history: load("practice") });
  }

  function clear(): void {
    save("practice", "");
    report({ ok: say("history_cleared") });
  }

  return (
    <>
      <div class="bar">
        <button
          disabled={history === ""}
          onClick={() => download("practice.jsonl", load("practice"))}
        >
          {say("history_export")}
        </button>
        <OpenFile
          label={say("history_import")}
          maxMebibytes={LARGEST_IMPORT_MEBIBYTES}
          onRead={(file) => report(importHistory(file))}
        />
        <Clear
          label={say("history_clear")}
          question={say("history_clear_question", { count: grouped(lineCount) })}
          isEmpty={history === ""}
          onClear={clear}
        />
      </div>
      <Fault text={reply?.error} />
      <p class="aside" aria-live="polite">
        {reply?.ok}
      </p>
    </>
  );
}
