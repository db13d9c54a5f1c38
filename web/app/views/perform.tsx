// The view Perform, where the page takes a role. It gives neither the hidden cards nor the method
// away until asked.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fix, Setting, Trick } from "../core";
import { classes } from "../parts/classes";
import { Fault, Fixes } from "../parts/controls";
import type { CardInput } from "../parts/picker";
import { RoleSwitch } from "../parts/role";
import { Numbering, Routines } from "../parts/routines";
import { type ViewProps, linkTo, settingOf } from "../model";
import { update } from "../route";
import { toRoutine, useTrick } from "../routines";
import { groupDigits, say } from "../wording";
import { Rounds } from "./perform/rounds";
import { StageBar, enterStage, stageGrid } from "./perform/stage";

/** Describes a trick that has no routine's name to go by. */
function describeSizes({ hand, deck, show }: Trick, setting: Setting): string {
  const hasCodebook = setting.codebook !== undefined;
  return say("perform_sizes", { hand, deck: groupDigits(deck), show, has_codebook: hasCodebook });
}

/** The choice of role and routine, or on stage the stage's own controls, above the rounds. */
export function Perform({ game, viewer, parameters }: ViewProps): JSX.Element {
  const setting = settingOf(game);
  const settingKey = JSON.stringify(setting);
  const { ok: trick, error, fixes } = useTrick(setting);
  const role = game.role ?? "assistant";
  const isStaged = viewer === "audience";
  const isAloud = isStaged && role === "magician" && parameters.aloud === "on";

  // Cards that were refused are tried again, once only, when the setting has changed as advised.
  const [refused, setRefused] = useState<CardInput>();
  useLayoutEffect(() => setRefused(undefined), [settingKey]);

  /**
   * Changes the address as an error advised. `input` is the cards that the error refused, if any.
   */
  function applyFix({ change }: Fix, input?: CardInput): void {
    setRefused(input);
    // A routine can't be combined with a trick's sizes, so a change to either drops the other.
    if (change.routine) update(toRoutine(change.routine));
    else update({ routine: undefined, codebook: undefined, ...change });
  }

  // Coming off stage, the focus returns to the button that led there.
  const stageButton = useRef<HTMLButtonElement>(null);
  const wasStaged = useRef(false);
  useLayoutEffect(() => {
    if (wasStaged.current) stageButton.current?.focus();
    wasStaged.current = isStaged;
  }, [isStaged]);

  const classicLink = (
    <a href={linkTo("perform", { ...game, trick: {} })}>{say("perform_back_to_classic")}</a>
  );
  const routines = <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />;
  if (!trick) {
    return (
      <>
        <Fault text={error} />
        <Fixes fixes={fixes} onFix={applyFix} />
        {routines}
        <p class="aside">{classicLink}</p>
      </>
    );
  }
  return (
    <div class={classes({ stack: true, staged: isStaged })} style={stageGrid(trick.hand)}>
      {isStaged ? (
        <>
          <StageBar role={role} isAloud={isAloud} />
          <Numbering trick={trick} />
        </>
      ) : (
        <>
          <RoleSwitch role={role} isPage />
          {routines}
        </>
      )}
      <Rounds
        key={settingKey + role}
        game={game}
        trick={trick}
        role={role}
        refused={refused}
        isStaged={isStaged}
        isAloud={isAloud}
        onFix={applyFix}
      >
        {!isStaged && (
          <button class="small" ref={stageButton} onClick={enterStage}>
            {say("stage_enter")}
          </button>
        )}
      </Rounds>
      {!trick.routine && !isStaged && (
        <p class="aside">
          {describeSizes(trick, setting)} {classicLink}
        </p>
      )}
    </div>
  );
}
