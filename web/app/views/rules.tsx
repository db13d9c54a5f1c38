// The view Rules: presets and an editor. Every change goes through a rules file, which the library
// reads.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Preset, type Reply, type Rules, attempt, call } from "../core";
import { download } from "../files";
import { type Game, type ViewProps, linkTo } from "../model";
import { Fault, OpenFile, Share } from "../parts/controls";
import { Drawing } from "../parts/figures";
import { say } from "../wording";
import { EarlierRules } from "./rules/earlier";
import { RuleFields } from "./rules/rule-fields";

/** Some rules in the library's words, with their table of steps and orders. */
export function RulesSummary({ rules }: { rules: Rules }): JSX.Element {
  const { key, sorting, table, counting } = rules.summary;
  const steps = [say("rules_table_step"), ...table.map((_, at) => String(at + 1))];
  const orders = [say("rules_table_order"), ...table];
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

/**
 * The text in the editor, which may be invalid. The rules in force are always the last good ones.
 */
interface Draft {
  text: string;
  error?: string;
  /** The rules file that was in force once this text had been entered. */
  inForce: string;
}

/** The presets, the rules in force, and ways to change, share and print them. */
export function RulesView({ game, rulesInForce: rules, setRules }: ViewProps): JSX.Element {
  const { file } = rules;
  const presets = call("presets");
  const users = presets.find(({ name }) => name === rules.preset)?.users;
  const [lastDraft, setDraft] = useState<Draft>();
  // Rules that arrive from another tab take the draft's place.
  const draft = lastDraft?.inForce === file ? lastDraft : undefined;
  const editorText = draft?.text ?? file;

  /** Plays by a file that a button or a list gave, and drops any text that was being edited. */
  function choose(chosenFile: string, isEdit = false): void {
    setDraft(undefined);
    setRules(chosenFile, isEdit);
  }

  /** Puts text in the editor, and plays by it if it is valid. */
  function enterText(text: string, isEdit: boolean): void {
    const { ok: entered, error } = attempt("rules", text);
    setDraft({ text, error, inForce: entered?.file ?? file });
    if (entered) setRules(entered.file, isEdit);
  }

  /** Enters an opened file's text, or shows why it couldn't be read and keeps the editor's text. */
  function openFile({ ok: text, error }: Reply<string>): void {
    if (text === undefined) setDraft({ text: editorText, error, inForce: file });
    else enterText(text, /* isEdit */ false);
  }

  return (
    <>
      <Presets presets={presets} current={rules.preset} onChoose={choose} />
      <RulesSummary rules={rules} />
      <p class="aside">{users ? say("rules_played_by", { users }) : say("rules_no_preset")}</p>
      <EarlierRules inForce={file} onChoose={choose} />
      <section>
        <h2>{say("rules_change")}</h2>
        <RuleFields rules={rules} onEdit={(edited) => choose(edited, /* isEdit */ true)} />
      </section>
      <section>
        <h2>{say("rules_share")}</h2>
        <Share
          label={say("rules_share_link")}
          hash={linkTo("perform", { ...game, role: undefined, linkedRules: file })}
        />
        <label class="field">
          <span>{say("rules_file")}</span>
          <textarea
            rows={8}
            spellcheck={false}
            aria-invalid={draft?.error !== undefined}
            value={editorText}
            onInput={(event) => enterText(event.currentTarget.value, /* isEdit */ true)}
          />
        </label>
        <Fault text={draft?.error} />
        <div class="bar">
          <button onClick={() => download("rules.toml", file)}>{say("rules_save_file")}</button>
          <OpenFile label={say("rules_open_file")} maxMebibytes={1} onRead={openFile} />
        </div>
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
