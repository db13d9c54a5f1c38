// Progress in practice, as a chart of recent answers and a table of skills.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Progress, type Role, type Score, call } from "../../core";
import { Fault, Table } from "../../parts/controls";
import { useStored } from "../../storage";
import { currentLanguage, say } from "../../wording";
import { HistoryButtons } from "./history";

/** The chart's scale reaches at most this many times the median, so that no outlier flattens it. */
const MOST_MEDIANS_CHARTED = 3;
const MOST_ANSWERS_CHARTED = 40;

/** Stands in a cell of the table that has no figure yet. */
const NO_FIGURE = "–";

/** The part of the chart's SVG in which the answers are plotted. Outliers go above it. */
const PLOT = { left: 48, width: 300, bottom: 120, height: 100, outliers: 6 };
/** A few answers are spaced as this many would be. */
const FEWEST_PLOT_COLUMNS = 10;

/** A time as a number of seconds, such as "2.5". */
export function inSeconds(millis: number): string {
  const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1, useGrouping: false };
  return (millis / 1000).toLocaleString(currentLanguage(), oneDecimal);
}

/** A score as a percentage. It rounds down, so that only a perfect score is 100%. */
function percentRight({ right, tries }: Score): string {
  return say("progress_percent", { percent: Math.floor((100 * right) / tries) });
}

interface ProgressPanelProps {
  role: Role;
  /** What the routine's statistics are kept under. */
  subject: string;
  /** The skill to chart, or null for whole rounds. */
  skill: string | null;
}

/** Progress in one role and subject, and buttons to export, import and clear the whole history. */
export function ProgressPanel({ role, subject, skill }: ProgressPanelProps): JSX.Element {
  const history = useStored("practice");
  const progress = useMemo(() => call("progress", history), [history]);

  const isRelevant = (entry: { role: Role; subject: string }): boolean =>
    entry.role === role && entry.subject === subject;
  const rows = progress.rows.filter(isRelevant);
  // The library's JSON calls a skill a `step`.
  const records = progress.records.filter((record) => isRelevant(record) && record.step === skill);

  return (
    <section>
      <h2>{say("progress_heading")}</h2>
      {progress.unread > 0 && (
        <Fault text={say("history_unreadable_lines", { count: progress.unread })} />
      )}
      {rows[0] && <p class="aside">{say("progress_subject", { role, subject: rows[0].title })}</p>}
      {records.length > 0 ? (
        <Chart records={records.slice(-MOST_ANSWERS_CHARTED)} />
      ) : (
        <p class="aside">{say("progress_no_answers")}</p>
      )}
      {rows.length > 0 && <SkillsTable rows={rows} />}
      <HistoryButtons />
    </section>
  );
}

/** The accuracy and time for each skill, and for whole rounds. */
function SkillsTable({ rows }: { rows: Progress["rows"] }): JSX.Element {
  return (
    <Table
      label={say("progress_table")}
      headings={[
        say("progress_column_skill"),
        say("progress_column_tries"),
        say("progress_column_right"),
        say("progress_column_time"),
        say("progress_column_trend"),
      ]}
      rows={rows.map(({ skill, all, trend }) => [
        skill?.title ?? say("practise_whole_rounds"),
        all.tries,
        percentRight(all),
        all.millis === null
          ? NO_FIGURE
          : say("time_in_seconds", { seconds: inSeconds(all.millis) }),
        trend?.map(percentRight).join(" → ") ?? NO_FIGURE,
      ])}
    />
  );
}

/** An answer's mark on the chart: a dot if it was right, and a cross if not. */
function Mark({ x, y, isRight }: { x: number; y: number; isRight: boolean }): JSX.Element {
  if (isRight) return <circle cx={x} cy={y} r="3" />;
  return <path d={`M${x - 3.5} ${y - 3.5}l7 7m0 -7l-7 7`} />;
}

/** The time that each answer took, from the earliest on the left. */
function Chart({ records }: { records: Progress["records"] }): JSX.Element {
  const times = records.map((record) => record.millis / 1000).sort((a, b) => a - b);
  const median = times[Math.floor((times.length - 1) / 2)] ?? 0;
  const slowest = times.findLast((seconds) => seconds <= MOST_MEDIANS_CHARTED * median) ?? 0;
  // The top of the scale is even, so that the line half way up is a whole number too.
  const topSeconds = Math.max(2, Math.ceil(slowest / 2) * 2);
  const hasOutliers = times.some((seconds) => seconds > topSeconds);
  const columns = Math.max(records.length, FEWEST_PLOT_COLUMNS);
  const yOf = (seconds: number): number => PLOT.bottom - (seconds * PLOT.height) / topSeconds;
  const points = records.map((record, at) => ({
    x: PLOT.left + (at * PLOT.width) / (columns - 1),
    y: record.millis / 1000 > topSeconds ? PLOT.outliers : yOf(record.millis / 1000),
    isRight: record.right,
  }));
  const right = records.filter((record) => record.right).length;
  return (
    <figure>
      <svg
        class="chart"
        viewBox="0 0 360 132"
        role="img"
        aria-label={say("progress_chart", { count: records.length, right })}
      >
        {[0, topSeconds / 2, topSeconds].map((seconds) => (
          <g key={seconds}>
            <line x1="40" x2="356" y1={yOf(seconds)} y2={yOf(seconds)} />
            <text x="34" y={yOf(seconds)}>
              {say("time_in_seconds", { seconds })}
            </text>
          </g>
        ))}
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
        {points.map((point, at) => (
          <Mark key={at} {...point} />
        ))}
      </svg>
      <figcaption>
        {say("progress_chart_key")} {hasOutliers && say("progress_chart_outliers")}
      </figcaption>
    </figure>
  );
}
