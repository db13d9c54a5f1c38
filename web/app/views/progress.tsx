// Practice history: the same lines as the command's file, a chart, and a table of steps.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Progress, type Reply, type Role, type Score, attempt, call } from "../core";
import { download } from "../files";
import { Clear } from "../parts/clear";
import { Fault, OpenFile, Table } from "../parts/controls";
import { load, save, useStored } from "../storage";
import { plural } from "../words";

export const seconds = (millis: number): string => `${(millis / 1000).toFixed(1)} s`;
const percent = (score: Score): string => `${Math.floor((100 * score.right) / score.tries)}%`;

/** Adds lines to what is stored now, which another tab may have added to. */
export function addToHistory(lines: string[]): void {
  const before = load("practice");
  const history =
    before + (/(^|\n)$/.test(before) ? "" : "\n") + lines.map((line) => line + "\n").join("");
  save("practice", history);
}

/** Adds the answers of a file that aren't there yet, and says what it did. */
function merge(file: Reply<string>): Reply<string> {
  if (file.ok === undefined) return file;
  const { ok, error } = attempt("import", load("practice"), file.ok);
  if (!ok) return { error };
  addToHistory(ok.lines);
  const damaged = ok.damaged > 0 ? ` Passed over ${plural(ok.damaged, "damaged line")}.` : "";
  return { ok: `Added ${plural(ok.lines.length, "answer")}; ${ok.known} already there.${damaged}` };
}

interface PanelProps {
  role: Role;
  subject: string;
  step: string | null;
}

export function ProgressPanel({ role, subject, step }: PanelProps): JSX.Element {
  const history = useStored("practice");
  const [done, setDone] = useState<Reply<string>>();
  const progress = useMemo(() => call("progress", history), [history]);
  const isMine = (entry: { role: Role; subject: string }): boolean =>
    entry.role === role && entry.subject === subject;
  const rows = progress.rows.filter(isMine);
  const records = progress.records
    .filter((record) => isMine(record) && record.step === step)
    .slice(-40);
  const clear = (): void => {
    save("practice", "");
    setDone({ ok: "The history is cleared." });
  };
  return (
    <section>
      <h2>Your progress</h2>
      <Fault
        text={
          progress.unread > 0
            ? `lines of the history that can't be read: ${progress.unread}; they are kept, and exported with the rest`
            : undefined
        }
      />
      {rows[0] && (
        <p class="aside">
          As {role}, by {rows[0].title}.
        </p>
      )}
      {records.length > 0 ? (
        <Chart records={records} />
      ) : (
        <p class="aside">Your answers will be charted here.</p>
      )}
      {rows.length > 0 && (
        <Table
          label="Accuracy and time for each step"
          head={["Step", "Tries", "Right", "Time", "Trend"]}
          rows={rows.map(({ step, all, trend }) => [
            step ?? "whole round",
            all.tries,
            percent(all),
            all.millis === null ? "–" : seconds(all.millis),
            trend?.map(percent).join(" → ") ?? "–",
          ])}
        />
      )}
      <div class="bar">
        <button
          disabled={history === ""}
          onClick={() => download("practice.jsonl", load("practice"))}
        >
          Export
        </button>
        <OpenFile label="Import" mostMebibytes={4} onRead={(file) => setDone(merge(file))} />
        <Clear
          label="Clear history"
          question={`Clear your whole history, of ${plural(progress.records.length + progress.unread, "answer")}, in both roles and every routine? Export it first to keep a copy.`}
          isEmpty={history === ""}
          onClear={clear}
        />
      </div>
      <Fault text={done?.error} />
      <p class="aside" aria-live="polite">
        {done?.ok}
      </p>
    </section>
  );
}

function Chart({ records }: { records: Progress["records"] }): JSX.Element {
  const top = Math.max(
    2,
    Math.ceil(Math.max(...records.map((record) => record.millis)) / 2000) * 2,
  );
  const x = (at: number): number => 48 + (at * 300) / Math.max(records.length - 1, 9);
  const y = (millis: number): number => 120 - (millis * 0.108) / top;
  const right = records.filter((record) => record.right).length;
  return (
    <figure>
      <svg
        class="chart"
        viewBox="0 0 360 132"
        role="img"
        aria-label={`The time of your last ${records.length} answers, of which ${right} were right`}
      >
        {[0, top / 2, top].map((mark) => (
          <g key={mark}>
            <line x1="40" x2="356" y1={y(mark * 1000)} y2={y(mark * 1000)} />
            <text x="34" y={y(mark * 1000)}>
              {mark} s
            </text>
          </g>
        ))}
        <polyline points={records.map((record, at) => `${x(at)},${y(record.millis)}`).join(" ")} />
        {records.map((record, at) =>
          !record.right ? (
            <path key={at} d={`M${x(at) - 3.5} ${y(record.millis) - 3.5}l7 7m0 -7l-7 7`} />
          ) : (
            <circle key={at} cx={x(at)} cy={y(record.millis)} r="3" />
          ),
        )}
      </svg>
      <figcaption>
        Time for each answer, latest on the right: ●&nbsp;right, ✕&nbsp;wrong.
      </figcaption>
    </figure>
  );
}
