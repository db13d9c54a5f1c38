// The view Practise: timed questions in either role. A link and the library's JSON call a skill
// that is drilled alone a `step`.

import type { JSX } from "preact";
import { type Card, type Role, type Setting, ids } from "../core";
import { Fault, type Option, Select } from "../parts/controls";
import { RoleSwitch } from "../parts/role";
import { Routines } from "../parts/routines";
import { type ViewProps, link, update } from "../route";
import { routineOf, toRoutine, useTrick } from "../routines";
import { say } from "../wording";
import { ProgressPanel } from "./progress";
import { Session } from "./session";

/** Puts a routine in the address, and drops the skill, since each routine has its own skills. */
function chooseRoutine(name: string): void {
  update({ ...toRoutine(name), step: undefined });
}

/** The choices of role, routine and skill, a session, and the progress so far. */
export function Practise({ parameters, rules }: ViewProps): JSX.Element {
  const role: Role = parameters.role === "assistant" ? "assistant" : "magician";
  const routine = routineOf(parameters);
  const setting: Setting = { routine, rules };
  const { ok: trick, error } = useTrick(setting);
  const routines = <Routines trick={trick} onChange={chooseRoutine} />;
  // A subject is what a routine's statistics are kept under. One that can't be practised has none.
  if (!trick?.subject) {
    return (
      <>
        {routines}
        <Fault text={error ?? say("practise_unavailable")} />
      </>
    );
  }

  // Without a skill that this routine has, whole rounds are practised.
  const skill = trick.skills.find(({ name }) => name === parameters.step)?.name ?? null;
  const skillOptions = trick.skills.map(({ name, about }): Option => [name, about]);

  /** A link to the lesson for a question's row. `round` is null unless the row depends on it. */
  function lessonLink(row: Card[], round: number | null): string {
    return link("learn", {
      rules: parameters.rules,
      routine,
      role,
      row: ids(row),
      round: round?.toString(),
    });
  }

  return (
    <>
      <RoleSwitch role={role} />
      {routines}
      <Session
        key={JSON.stringify([setting, role, skill, parameters.seed])}
        setting={setting}
        trick={trick}
        role={role}
        skill={skill}
        seed={parameters.seed}
        lessonLink={lessonLink}
      />
      <div class="bar">
        <Select
          label={say("practise_drill")}
          value={skill ?? ""}
          options={[["", say("practise_whole_rounds")], ...skillOptions]}
          onChange={(name) => update({ step: name || undefined })}
        />
      </div>
      <ProgressPanel role={role} subject={trick.subject} skill={skill} />
    </>
  );
}
