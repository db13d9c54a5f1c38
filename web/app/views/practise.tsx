// The view Practise: today's session, which the coach plans, or free practice. A link and the
// library's JSON call a skill that is drilled alone a `step`.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Role, Trick } from "../core";
import { type Game, type ViewProps, settingOf } from "../model";
import { Fault, type Option, Select, Switch } from "../parts/controls";
import { RoleSwitch } from "../parts/role";
import { Numbering, Routines } from "../parts/routines";
import { type Parameters, update } from "../route";
import { toRoutine, useTrick } from "../routines";
import { say } from "../wording";
import { ProgressPanel } from "./practise/progress";
import { Session } from "./practise/session";
import { type Choice, type Sitting, begin, useSitting } from "./practise/sitting";
import { SummaryPanel, TodayPanel } from "./practise/today";

/** Puts a routine in the address, and drops the skill, since each routine has its own skills. */
function chooseRoutine(name: string): void {
  update({ ...toRoutine(name), step: undefined });
}

/** The practice that an address asks for. One that names a skill or a seed is free practice. */
function choiceIn({ free, step, seed }: Parameters, trick: Trick): Choice {
  if (free === undefined && step === undefined && seed === undefined) return { kind: "today" };
  // Without a skill that this routine has, whole rounds are practised.
  return { kind: "free", skill: trick.skills.find(({ name }) => name === step), seed };
}

/** Practice in progress, or else the choice of what to practise and the progress so far. */
export function Practise({ game, parameters }: ViewProps): JSX.Element {
  const { ok: trick, error } = useTrick(settingOf(game));
  // A subject is what a routine's statistics are kept under. One that can't be practised has none.
  if (!trick?.subject) {
    return (
      <>
        <Routines trick={trick} onChange={chooseRoutine} />
        <Fault text={error ?? say("practise_unavailable")} />
      </>
    );
  }
  const role = game.role ?? "magician";
  const choice = choiceIn(parameters, trick);
  return (
    <Practising game={game} role={role} trick={trick} subject={trick.subject} choice={choice} />
  );
}

interface PractisingProps {
  game: Game;
  role: Role;
  trick: Trick;
  subject: string;
  choice: Choice;
}

function Practising({ game, role, trick, subject, choice }: PractisingProps): JSX.Element {
  const setting = settingOf(game);
  const [sitting, setSitting] = useSitting(setting, role, choice);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => scrollTo(0, 0), [sitting === undefined, sitting?.summary]);

  function start(): void {
    const begun = begin(setting, role, choice);
    setError(begun.error);
    setSitting(begun.ok);
  }

  function drawSitting(current: Sitting): JSX.Element {
    const leave = (): void => setSitting(undefined);
    if (current.summary) {
      return (
        <SummaryPanel
          summary={current.summary}
          game={game}
          role={role}
          onMore={start}
          onLeave={leave}
        />
      );
    }
    return (
      <>
        <Session game={game} deck={trick.cards} sitting={current} onChange={setSitting} />
        <Numbering trick={trick} />
      </>
    );
  }

  if (sitting) return <div class="stack narrow">{drawSitting(sitting)}</div>;
  const skill = choice.kind === "free" ? choice.skill : undefined;
  return (
    <div class="stack narrow">
      <RoleSwitch role={role} />
      <Routines trick={trick} onChange={chooseRoutine} />
      <Switch
        label={say("practise_kind")}
        value={choice.kind}
        options={[
          ["today", say("practise_today")],
          ["free", say("practise_free")],
        ]}
        onChange={(kind) =>
          update({ free: kind === "free" ? "on" : undefined, step: undefined, seed: undefined })
        }
      />
      {choice.kind === "today" ? (
        <TodayPanel game={game} role={role} onStart={start} />
      ) : (
        <FreePanel trick={trick} skillName={skill?.name} onStart={start} />
      )}
      <Fault text={error} />
      <ProgressPanel role={role} subject={subject} skill={skill?.name ?? null} />
    </div>
  );
}

interface FreePanelProps {
  trick: Trick;
  /** The skill to drill, if not whole rounds. */
  skillName?: string;
  onStart: () => void;
}

/** The choice of what to drill. */
function FreePanel({ trick, skillName, onStart }: FreePanelProps): JSX.Element {
  const skillOptions = trick.skills.map(({ name, title }): Option => [name, title]);
  return (
    <div class="panel stack">
      <p class="lead">{say("practise_free_about")}</p>
      <div class="bar">
        <Select
          label={say("practise_drill")}
          value={skillName ?? ""}
          options={[["", say("practise_whole_rounds")], ...skillOptions]}
          onChange={(name) => update({ free: "on", step: name || undefined })}
        />
        <button class="primary" onClick={onStart}>
          {say("practise_start")}
        </button>
      </div>
    </div>
  );
}
