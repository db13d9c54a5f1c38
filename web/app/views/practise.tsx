// Timed questions in either role.

import type { JSX } from "preact";
import { type Card, type Role, type Setting, ids } from "../core";
import { Fault, Select } from "../parts/controls";
import { RoleSwitch } from "../parts/role";
import { Routines } from "../parts/routines";
import { type ViewProps, link, update } from "../route";
import { routineOf, toRoutine, useTrick } from "../routines";
import { ProgressPanel } from "./progress";
import { Session } from "./session";

export function Practise({ parameters, rules }: ViewProps): JSX.Element {
  const role: Role = parameters.role === "assistant" ? "assistant" : "magician";
  const routine = routineOf(parameters);
  const setting: Setting = { routine, rules };
  const { ok: trick, error } = useTrick(setting);
  const routines = (
    <Routines trick={trick} onChange={(name) => update({ ...toRoutine(name), step: undefined })} />
  );
  if (!trick?.subject) {
    return (
      <>
        {routines}
        <Fault text={error ?? "this routine is for computers, and has no practice"} />
      </>
    );
  }
  const { cards, subject, skills } = trick;
  const step = skills.find(({ name }) => name === parameters.step)?.name ?? null;
  const lesson = (row: Card[], round: number | null): string =>
    link("learn", {
      rules: parameters.rules,
      routine,
      role,
      row: ids(row),
      round: round?.toString(),
    });
  return (
    <>
      <RoleSwitch role={role} />
      {routines}
      <Session
        key={JSON.stringify([setting, role, step, parameters.seed])}
        {...{ setting, role, step, lesson }}
        deck={cards}
        gaps={trick.hand}
        seed={parameters.seed}
      />
      <div class="bar">
        <Select
          label="Drill"
          value={step ?? ""}
          options={[
            ["", "Whole rounds"],
            ...skills.map(({ name, about }): [string, string] => [name, about]),
          ]}
          onChange={(step) => update({ step: step || undefined })}
        />
      </div>
      <ProgressPanel {...{ role, subject, step }} />
    </>
  );
}
