// The view Perform, where the page takes a role. It gives neither the hidden cards nor the method
// away until asked.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Fix, type Setting, type Trick, attempt } from "../core";
import { type ViewProps, linkTo, settingOf } from "../model";
import { Fault, Fixes, NumberField } from "../parts/controls";
import { methodName } from "../parts/method-name";
import type { CardInput } from "../parts/picker";
import { RoleSwitch } from "../parts/role";
import { Routines } from "../parts/routines";
import { type Parameters, update } from "../route";
import { toRoutine, trickOf, useTrick } from "../routines";
import { OFFERS, isChosen } from "../variants";
import { asSentence, groupDigits, say } from "../wording";
import { Misses } from "./perform/misses";
import { changePerformance, isRoundNumber, usePerformance, withCards } from "./perform/performance";
import { Rounds } from "./perform/rounds";
import { Stage, StageTrouble, enterStage } from "./perform/stage";

/** Describes a trick that has no routine's name to go by. */
function describeSizes({ hand, deck, show }: Trick, setting: Setting): string {
  const hasCodebook = setting.codebook !== undefined;
  const sizes = { hand, deck: groupDigits(deck), show, has_codebook: hasCodebook };
  const variants = OFFERS.filter((offer) => isChosen(setting, offer));
  const sentences = variants.map(({ label }) => asSentence(say(label)));
  return [say("perform_sizes", sizes), ...sentences].join(" ");
}

/** The changes to the address that follow an error's advice. */
function changesFor({ change }: Fix): Parameters {
  // A routine can't be combined with a trick's sizes, so a change to either drops the other.
  if (change.routine) return toRoutine(change.routine);
  return { routine: undefined, codebook: undefined, ...change };
}

/** The choice of role and routine above the rounds, or on stage the rounds alone. */
export function Perform({ game, isStaged, parameters, rulesError }: ViewProps): JSX.Element {
  const setting = settingOf(game);
  const { ok: trick, error, fixes } = useTrick(setting);
  const role = game.role ?? "assistant";
  const isAloud = isStaged && role === "magician" && parameters.aloud === "on";
  const performance = usePerformance(game.trick);
  const { round } = performance;
  // The round's field shows this text instead of the round, for as long as it is no valid number.
  const [badRoundText, setBadRoundText] = useState<string>();
  useLayoutEffect(() => setBadRoundText(undefined), [trick, isStaged]);

  // Coming off stage, the focus returns to the button that led there.
  const stageButton = useRef<HTMLButtonElement>(null);
  const wasStaged = useRef(false);
  useLayoutEffect(() => {
    if (wasStaged.current) stageButton.current?.focus();
    wasStaged.current = isStaged;
  }, [isStaged]);

  function typeRound(text: string): void {
    const isValid = isRoundNumber(text);
    setBadRoundText(isValid ? undefined : text);
    if (isValid) changePerformance(game.trick, (old) => ({ ...old, round: Number(text) }));
  }

  /** Changes to the trick that an error advised, and takes the round and its cards along. */
  function moveCards(fix: Fix, input: CardInput): void {
    const changes = changesFor(fix);
    const newTrick = trickOf({ ...parameters, ...changes });
    const newSetting = settingOf({ ...game, trick: newTrick });
    const { ok: entered } = attempt("enter", newSetting, role, round, ...input);
    const cards = entered?.given.map((card) => card.id);
    if (cards) changePerformance(newTrick, (old) => withCards({ ...old, round }, role, cards));
    update(changes);
  }

  // The stage can't say that it is playing by other rules than were asked for, so it doesn't play.
  if (isStaged && (!trick || rulesError)) return <StageTrouble />;

  const classicLink = (
    <a href={linkTo("perform", { ...game, trick: {} })}>{say("perform_back_to_classic")}</a>
  );
  const routines = <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />;
  if (!trick) {
    return (
      <>
        <Fault text={error} />
        <Fixes fixes={fixes} onFix={(fix) => update(changesFor(fix))} />
        {routines}
        <p class="aside">{classicLink}</p>
      </>
    );
  }

  const rounds = (
    <Rounds
      key={JSON.stringify([game.trick, role])}
      game={game}
      trick={trick}
      role={role}
      performance={performance}
      isStaged={isStaged}
      isAloud={isAloud}
      onFix={moveCards}
    />
  );
  // The stage has a picker and an outcome of its own, so it starts with every card covered.
  if (isStaged) {
    return (
      <Stage trick={trick} role={role} round={round} isAloud={isAloud}>
        {rounds}
      </Stage>
    );
  }
  return (
    <div class="stack">
      <RoleSwitch role={role} isPage />
      {routines}
      <div class="bar aside standing">
        {trick.byRound ? (
          <NumberField
            label={say("round_field")}
            value={badRoundText ?? String(round)}
            onInput={typeRound}
          />
        ) : (
          <span>{say("round_number", { round })}</span>
        )}
        <a href={linkTo("rules", game)}>{methodName(trick)}</a>
        <button class="small" ref={stageButton} onClick={enterStage}>
          {say("stage_enter")}
        </button>
      </div>
      {badRoundText === undefined ? rounds : <Fault text={say("round_invalid")} />}
      <Misses misses={performance.misses} game={game} />
      {!trick.routine && (
        <p class="aside">
          {describeSizes(trick, setting)} {classicLink}
        </p>
      )}
      <p class="aside">
        <a href={linkTo("guide", game)}>{say("perform_guide_link")}</a>
      </p>
    </div>
  );
}
