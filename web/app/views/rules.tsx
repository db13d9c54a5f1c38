// The view Rules: presets and an editor. Every change goes through a rules file, which the library
// reads.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Reply, type Rules, attempt, call } from "../core";
import { download } from "../files";
import { Fault, OpenFile, Share } from "../parts/controls";
import { Drawing } from "../parts/figures";
import { type Parameters, type ViewProps, link } from "../route";
import { say } from "../wording";
import { EarlierRules } from "./earlier";
import { RuleFields } from "./rule-fields";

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
export function RulesView({ parameters, rules: file, setRules }: ViewProps): JSX.Element {
  const rules = call("rules", file);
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
      <div class="switch presets" role="group" aria-label={say("rules_presets")}>
        {presets.map((preset) => (
          <button
            key={preset.name}
            aria-pressed={preset.name === rules.preset}
            onClick={() => choose(preset.file)}
          >
            {preset.name}
          </button>
        ))}
      </div>
      <p class="aside">{users ? say("rules_played_by", { users }) : say("rules_no_preset")}</p>
      <RulesSummary rules={rules} />
      <EarlierRules inForce={file} onChoose={choose} />
      <section>
        <h2>{say("rules_change")}</h2>
        <RuleFields rules={rules} onEdit={(edited) => choose(edited, /* isEdit */ true)} />
      </section>
      <section>
        <h2>{say("rules_share")}</h2>
        <Share
          label={say("rules_share_link")}
          hash={link("perform", { routine: parameters.routine, rules: file })}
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
      <PrintLinks parameters={parameters} />
    </>
  );
}

/** Links to the view Print, which has no place in the navigation. */
function PrintLinks({ parameters }: { parameters: Parameters }): JSX.Element {
  const { routine, rules } = parameters;
  const linkTo = (sheet: string): string => link("print", { sheet, routine, rules });
  return (
    <section>
      <h2>{say("rules_print")}</h2>
      <div class="bar">
        <a class="button" href={linkTo("cue")}>
          {say("print_cue_card")}
        </a>
        <a class="button" href={linkTo("worksheet")}>
          {say("print_worksheet")}
        </a>
        <a class="button" href={linkTo("deck")}>
          {routine ? say("print_deck") : say("rules_print_largest_deck")}
        </a>
      </div>
    </section>
  );
}
