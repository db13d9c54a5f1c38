// The view Rules: presets and an editor. Every change goes through a rules file, which the library
// reads.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Preset, type Rules, type Trick, call } from "../core";
import { type Game, type ViewProps, linkTo, settingOf } from "../model";
import { Fault } from "../parts/controls";
import { Drawing } from "../parts/figures";
import { Sheet } from "../parts/lesson";
import { methodName } from "../parts/method-name";
import { Routines } from "../parts/routines";
import { Share } from "../parts/share";
import { update } from "../route";
import { CLASSIC, toRoutine, useTrick } from "../routines";
import { say } from "../wording";
import { EarlierRules } from "./rules/earlier";
import { RuleFields } from "./rules/rule-fields";
import { RulesFile } from "./rules/rules-file";

/** Some rules in the library's words, with their table of steps and orders. */
export function RulesSummary({ rules }: { rules: Rules }): JSX.Element {
  const { key, sorting, letters, counting } = rules.summary;
  const steps = [say("rules_table_step"), ...letters.map((_, at) => String(at + 1))];
  const orders = [say("rules_table_order"), ...letters];
  // A figure's cell is a list of words and cards.
  const rows = [steps, orders].map((row) => row.map((text) => [text]));
  return (
    <div class="summary">
      <p>
        {key} {sorting}
      </p>
      <Drawing figure={{ kind: "table", rows, lit: null }} />
      <p>{counting}</p>
    </div>
  );
}

/** How the routine in play goes, by the rules in force. */
function Description({
  game,
  trick,
  rules,
}: {
  game: Game;
  trick: Trick;
  rules: Rules;
}): JSX.Element {
  if (trick.routine === CLASSIC) return <RulesSummary rules={rules} />;
  const cueCard = call("cue", settingOf(game));
  if (cueCard.length === 0) {
    return (
      <p class="lead">
        {say("rules_for_computers")} <a href={linkTo("learn", game)}>{say("rules_see_a_hand")}</a>
      </p>
    );
  }
  return (
    <div class="panel narrow">
      <Sheet scenes={cueCard} />
    </div>
  );
}

/** The routine in play and its rules, with ways to change, share and print them. */
export function RulesView({ game, rulesInForce: rules, setRules }: ViewProps): JSX.Element {
  const { file } = rules;
  const { ok: trick, error } = useTrick(settingOf(game));
  const presets = call("presets");
  const users = presets.find(({ name }) => name === rules.preset)?.users;
  // Each choice by a button or a list starts the file's box afresh, even if it changes no rule.
  const [choiceCount, setChoiceCount] = useState(0);

  function choose(chosenFile: string, isEdit = false): void {
    setChoiceCount(choiceCount + 1);
    setRules(chosenFile, isEdit);
  }

  const routines = <Routines trick={trick} onChange={(name) => update(toRoutine(name))} />;
  if (!trick) {
    return (
      <>
        {routines}
        <Fault text={error} />
      </>
    );
  }
  const hasRules = trick.ruleKeys.length > 0;
  return (
    <>
      {routines}
      {hasRules && <Presets presets={presets} current={rules.preset} onChoose={choose} />}
      <Description game={game} trick={trick} rules={rules} />
      {!hasRules && <p class="aside">{say("rules_none")}</p>}
      {hasRules && (
        <>
          {trick.routine === CLASSIC && (
            <p class="aside">
              {users ? say("rules_played_by", { users }) : say("rules_no_preset")}
            </p>
          )}
          <EarlierRules inForce={file} onChoose={choose} />
          <section>
            <h2>{say("rules_change")}</h2>
            <RuleFields
              rules={rules}
              keys={trick.ruleKeys}
              onEdit={(edited) => choose(edited, /* isEdit */ true)}
            />
          </section>
        </>
      )}
      <section>
        <h2>{say("rules_share")}</h2>
        <p class="aside">{say("rules_compare", { name: methodName(trick) })}</p>
        <Share
          label={say("rules_share_link")}
          hash={linkTo("perform", { ...game, role: undefined, linkedRules: file })}
        />
        {hasRules && <RulesFile key={choiceCount} file={file} setRules={setRules} />}
      </section>
      <PrintLinks game={game} />
    </>
  );
}

interface PresetsProps {
  presets: Preset[];
  /** The name of the preset in force, if the rules are one. */
  current: string | null;
  onChoose: (file: string) => void;
}

/** A button for each preset. Those of programming contests are folded away, unless one is in force. */
function Presets({ presets, current, onChoose }: PresetsProps): JSX.Element {
  const ofContests = presets.filter(({ isForContest }) => isForContest);

  function buttons(label: string, some: Preset[]): JSX.Element {
    return (
      <div class="switch presets" role="group" aria-label={label}>
        {some.map(({ name, file }) => (
          <button key={name} aria-pressed={name === current} onClick={() => onChoose(file)}>
            {name}
          </button>
        ))}
      </div>
    );
  }

  return (
    <>
      {buttons(
        say("rules_presets"),
        presets.filter(({ isForContest }) => !isForContest),
      )}
      <details class="aside" open={ofContests.some(({ name }) => name === current)}>
        <summary>{say("rules_contest_presets")}</summary>
        {buttons(say("rules_contest_presets"), ofContests)}
      </details>
    </>
  );
}

/** Links to what can be printed for these rules. */
function PrintLinks({ game }: { game: Game }): JSX.Element {
  const linkToSheet = (sheet: string): string => linkTo("print", game, { sheet });
  const hasOwnDeck = game.trick.routine !== undefined;
  return (
    <section>
      <h2>{say("rules_print")}</h2>
      <div class="bar">
        <a class="button" href={linkToSheet("cue")}>
          {say("print_cue_card")}
        </a>
        <a class="button" href={linkToSheet("worksheet")}>
          {say("print_worksheet")}
        </a>
        <a class="button" href={linkToSheet("deck")}>
          {hasOwnDeck ? say("print_deck") : say("rules_print_largest_deck")}
        </a>
      </div>
    </section>
  );
}
