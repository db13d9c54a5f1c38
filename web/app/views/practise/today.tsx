// What the coach says before today's session, and at its end.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { now } from "../../clock";
import { type Role, type SessionSummary, type SkillState, type Today, call } from "../../core";
import { type Game, linkTo, settingOf } from "../../model";
import { classes } from "../../parts/classes";
import { takeFocus } from "../../parts/controls";
import { partnerOf } from "../../parts/role";
import { useStored } from "../../storage";
import { say } from "../../wording";

/** How many of a skill's latest answers the library gives. */
const LATEST = 10;

interface TodayPanelProps {
  game: Game;
  role: Role;
  onStart: () => void;
}

/** The parts of today's session and a button to start it, above the standing of each skill. */
export function TodayPanel({ game, role, onStart }: TodayPanelProps): JSX.Element {
  const setting = settingOf(game);
  const history = useStored("practice");
  const today = useMemo(
    () => call("today", setting, role, history, now()),
    [JSON.stringify(setting), role, history, new Date().toDateString()],
  );
  return (
    <>
      <div class="panel stack">
        <ol class="plan" aria-label={say("today_parts")}>
          {today.parts.map(({ title, count }) => (
            <li key={title}>
              <b>{title}</b> <span>{say("today_questions", { count })}</span>
            </li>
          ))}
        </ol>
        <div class="bar">
          <button class="primary large" onClick={onStart}>
            {say("practise_start")}
          </button>
        </div>
      </div>
      <p class={today.isReady ? "ready" : "aside"}>{today.verdict}</p>
      <Skills skills={today.skills} />
    </>
  );
}

function stateInWords(state: SkillState): string {
  if (state.kind === "learnt") return say("today_skill_learnt", { days: state.days });
  return say("today_skill_state", { state: state.kind });
}

/** Each skill, with a mark for each of its latest answers. */
function Skills({ skills }: { skills: Today["skills"] }): JSX.Element {
  return (
    <ul class="skills" aria-label={say("today_skills")}>
      {skills.map(({ skill, state, latest }) => (
        <li key={skill.name} class={state.kind}>
          <b>{skill.title}</b>
          <span
            class="marks"
            role="img"
            aria-label={say("today_latest", {
              right: latest.filter(Boolean).length,
              count: latest.length,
            })}
          >
            {Array.from({ length: LATEST }, (_, at) => (
              <i
                key={at}
                class={classes({ right: latest[at] === true, wrong: latest[at] === false })}
              />
            ))}
          </span>
          <span>{stateInWords(state)}</span>
        </li>
      ))}
    </ul>
  );
}

interface SummaryPanelProps {
  summary: SessionSummary;
  game: Game;
  role: Role;
  /** Starts another session. */
  onMore: () => void;
  onLeave: () => void;
}

/** The end of a session: the score, what improved, and what comes next. */
export function SummaryPanel({
  summary,
  game,
  role,
  onMore,
  onLeave,
}: SummaryPanelProps): JSX.Element {
  const otherRole = partnerOf(role);
  return (
    <>
      <h2 tabIndex={-1} ref={takeFocus}>
        {say("summary_heading")}
      </h2>
      <div class="cloth score">
        <p class="caption">{summary.score}</p>
        <ul>
          {summary.changes.map((change) => (
            <li key={change}>{change}</li>
          ))}
        </ul>
      </div>
      <p class="lead">{summary.next}</p>
      <div class="bar">
        {summary.hasMoreToday && (
          <button class="primary" onClick={onMore}>
            {say("summary_more")}
          </button>
        )}
        {summary.isReady && (
          <a
            class="button"
            href={linkTo("practise", { ...game, role: otherRole })}
            onClick={onLeave}
          >
            {say("summary_other_role", { role: otherRole })}
          </a>
        )}
        <button class={classes({ primary: !summary.hasMoreToday })} onClick={onLeave}>
          {say("summary_done")}
        </button>
      </div>
    </>
  );
}
