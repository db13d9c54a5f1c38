// The page takes a role. It gives neither the hidden cards nor the method away until asked.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fix, Role, Setting } from "../core";
import { Fault, Fixes } from "../parts/controls";
import type { Typed } from "../parts/picker";
import { RoleSwitch } from "../parts/role";
import { Numbering, Routines } from "../parts/routines";
import { type ViewProps, link, update } from "../route";
import { toRoutine, trickOf, useTrick } from "../routines";
import { Rounds } from "./rounds";
import { StageBar, enterStage, stageGrid } from "./stage";

export function Perform({ parameters, rules }: ViewProps): JSX.Element {
  const setting: Setting = { ...trickOf(parameters), rules };
  const key = JSON.stringify(setting);
  const trick = useTrick(setting);
  const role: Role = parameters.role === "magician" ? "magician" : "assistant";
  // Cards that were refused, which are tried again once the setting has changed as advised.
  const [refused, setRefused] = useState<Typed>();
  const fix = ({ change }: Fix, typed?: Typed): void => {
    setRefused(typed);
    update(
      change.routine
        ? toRoutine(change.routine)
        : { routine: undefined, codebook: undefined, ...change },
    );
  };
  useLayoutEffect(() => setRefused(undefined), [key]);
  const isStaged = parameters.stage === "on";
  const isAloud = isStaged && role === "magician" && parameters.aloud === "on";
  // Coming off stage, the focus returns to the button that led there.
  const stageButton = useRef<HTMLButtonElement>(null);
  const wasStaged = useRef(false);
  useLayoutEffect(() => {
    if (wasStaged.current) stageButton.current?.focus();
    wasStaged.current = isStaged;
  }, [isStaged]);
  const classic = (
    <a href={link("perform", { rules: parameters.rules })}>Back to the classic trick</a>
  );
  const routines = <Routines trick={trick.ok} onChange={(name) => update(toRoutine(name))} />;
  if (!trick.ok) {
    return (
      <>
        <Fault text={trick.error} />
        <Fixes fixes={trick.fixes} onFix={fix} />
        {routines}
        <p class="aside">{classic}</p>
      </>
    );
  }
  return (
    <div class={isStaged ? "stack staged" : "stack"} style={stageGrid(trick.ok.hand)}>
      {isStaged ? (
        <>
          <StageBar {...{ role, isAloud }} />
          <Numbering trick={trick.ok} />
        </>
      ) : (
        <>
          <RoleSwitch role={role} isPage />
          {routines}
        </>
      )}
      <Rounds
        key={key + role}
        setting={setting}
        trick={trick.ok}
        {...{ role, refused, isStaged, isAloud }}
        linkedRules={parameters.rules}
        onFix={fix}
      >
        {!isStaged && (
          <button class="small" ref={stageButton} onClick={enterStage}>
            Stage
          </button>
        )}
      </Rounds>
      {!trick.ok.routine && !isStaged && (
        <p class="aside">
          {trick.ok.hand} cards from {BigInt(trick.ok.deck).toLocaleString("en")}, {trick.ok.show}{" "}
          shown{setting.codebook !== undefined && ", by this link’s codebook"}. {classic}
        </p>
      )}
    </div>
  );
}
