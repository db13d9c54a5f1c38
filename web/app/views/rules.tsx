// Presets and an editor. Every change goes through a rules file, which the library reads.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Reply, type Rules, attempt, call } from "../core";
import { download } from "../files";
import { Fault, OpenFile, Select, Share } from "../parts/controls";
import { Drawing } from "../parts/figures";
import { type ViewProps, link } from "../route";
import { EarlierRules } from "./earlier";

export function RulesSummary({ rules: { summary } }: { rules: Rules }): JSX.Element {
  const rows = [
    ["step", ...summary.table.map((_, at) => String(at + 1))],
    ["order", ...summary.table],
  ].map((row) => row.map((cell) => [cell]));
  return (
    <div class="summary">
      <p>
        {summary.key} {summary.sorting}
      </p>
      <Drawing figure={{ kind: "table", rows, lit: null }} />
      <p>{summary.counting}</p>
    </div>
  );
}

const words = (options: [string, string][]): [string, string][] =>
  options.map(([value, text]) => [`"${value}"`, text]);
const arrangements = (letters: string[]): string[] =>
  letters.length === 0
    ? [""]
    : letters.flatMap((first) =>
        arrangements(letters.filter((other) => other !== first)).map((rest) => first + rest),
      );
const SYMBOLS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** Each key of a rules file but the table, its label, and its usual values. */
const CHOICES: [string, string, [string, string][]][] = [
  [
    "sort",
    "Sort by",
    words([
      ["suit-first", "Suit, then rank"],
      ["rank-first", "Rank, then suit"],
    ]),
  ],
  [
    "suit_order",
    "Suits, lowest first",
    words(
      arrangements(Object.keys(SYMBOLS)).map((order) => [
        order,
        [...order].map((suit) => SYMBOLS[suit]).join(" "),
      ]),
    ),
  ],
  [
    "ace",
    "The ace sorts",
    words([
      ["low", "Low"],
      ["high", "High"],
    ]),
  ],
  [
    "direction",
    "Count the step",
    words([
      ["up", "Up"],
      ["down", "Down"],
    ]),
  ],
  [
    "key_position",
    "The key lies",
    [
      ["1", "First"],
      ["2", "Second"],
      ["3", "Third"],
      ["4", "Fourth"],
      ["{ round = [1, 2, 3, 4] }", "By round"],
      ["{ rank_sum = [1, 2, 3, 4] }", "By the ranks’ sum"],
    ],
  ],
  [
    "pair_choice",
    "Of several pairs, use",
    words([
      ["lowest-key", "The lowest key"],
      ["lowest-hidden", "The lowest hidden"],
      ["first-typed", "The first given"],
    ]),
  ],
];

export function RulesView({ parameters, rules: file, setRules }: ViewProps): JSX.Element {
  const rules = call("rules", file);
  const { routine } = parameters;
  const presets = call("presets");
  const users = presets.find(({ name }) => name === rules.preset)?.users;
  // The text being edited, and what is wrong with it. The rules in force are always the last good ones.
  const [edited, setEdited] = useState<{ text: string; fault?: string; file: string }>();
  // Rules that arrive from another tab take the draft's place.
  const draft = edited?.file === file ? edited : undefined;
  const choose = (file: string, isEdit = false): void => {
    setEdited(undefined);
    setRules(file, isEdit);
  };
  const edit = ({ ok: text, error }: Reply<string>, isTyped = false): void => {
    const read = text === undefined ? undefined : attempt("rules", text);
    setEdited({
      text: text ?? draft?.text ?? file,
      fault: error ?? read?.error,
      file: read?.ok?.file ?? file,
    });
    if (read?.ok) setRules(read.ok.file, isTyped);
  };
  const set = (key: string, value: string): void =>
    choose(
      Object.entries({ ...rules.values, [key]: value })
        // An order of the ranks says where the ace is, so choosing that replaces it.
        .filter(([other]) => key !== "ace" || other !== "rank_order")
        .map((entry) => entry.join(" = ") + "\n")
        .join(""),
      true,
    );
  const { table } = rules.summary;
  const swap = (step: number, order: string): void =>
    set(
      "table",
      JSON.stringify(
        table.map((old, at) => (at === step ? order : old === order ? table[step] : old)),
      ),
    );
  return (
    <>
      <div class="switch presets" role="group" aria-label="Presets">
        {presets.map(({ name, file }) => (
          <button key={name} aria-pressed={name === rules.preset} onClick={() => choose(file)}>
            {name}
          </button>
        ))}
      </div>
      <p class="aside">{users ? `Played by: ${users}` : "No preset has these rules"}.</p>
      <RulesSummary rules={rules} />
      <EarlierRules inForce={file} onChoose={choose} />
      <section>
        <h2>Change them</h2>
        <div class="fields">
          {CHOICES.map(([key, label, options]) => {
            const value = rules.values[key] ?? "";
            const all: [string, string][] = options.some(([option]) => option === value)
              ? options
              : [...options, [value, "As in the file"]];
            return (
              <Select
                key={key}
                label={label}
                value={value}
                options={all}
                onChange={(value) => set(key, value)}
              />
            );
          })}
        </div>
        <div class="fields steps">
          {table.map((order, step) => (
            <Select
              key={step}
              label={`Step ${step + 1}`}
              value={order}
              options={[...table].sort().map((order) => [order, order])}
              onChange={(order) => swap(step, order)}
            />
          ))}
        </div>
      </section>
      <section>
        <h2>Share them</h2>
        <Share
          label="A link that plays by these rules"
          hash={link("perform", { routine, rules: file })}
        />
        <label class="field">
          <span>The rules file, as the command reads it</span>
          <textarea
            rows={8}
            spellcheck={false}
            aria-invalid={draft?.fault !== undefined}
            value={draft?.text ?? file}
            onInput={(event) => edit({ ok: event.currentTarget.value }, true)}
          />
        </label>
        <Fault text={draft?.fault} />
        <div class="bar">
          <button onClick={() => download("rules.toml", file)}>Save the file</button>
          <OpenFile label="Open a file" mostMebibytes={1} onRead={edit} />
        </div>
      </section>
      <section>
        <h2>Print</h2>
        <div class="bar">
          {[
            ["cue", "Cue card"],
            ["worksheet", "Worksheet"],
            ["deck", routine ? "Deck" : "124-card deck"],
          ].map(([sheet, text]) => (
            <a
              key={sheet}
              class="button"
              href={link("print", { sheet, routine, rules: parameters.rules })}
            >
              {text}
            </a>
          ))}
        </div>
      </section>
    </>
  );
}
