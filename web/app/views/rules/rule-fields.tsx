// The drop-down lists that edit rules. Each change gives a whole new rules file, for the library to
// read. Values here are TOML, as the file writes them, so a string has its quotes.
//
// The rules' table gives an order of three cards for each step, the distance that the magician
// counts. An order is a word such as "LMH", for low, middle and high.

import type { JSX } from "preact";
import { type Rules, call } from "../../core";
import { type Option, Select } from "../../parts/controls";
import { say } from "../../wording";

const SUIT_SYMBOLS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };

interface Field {
  /** A key of the rules file. */
  key: string;
  label: string;
  /** Its usual values. */
  options: Option[];
}

/** Every order of some letters, each as one word. */
function permutations(letters: string[]): string[] {
  if (letters.length === 0) return [""];
  return letters.flatMap((first) => {
    const others = letters.filter((letter) => letter !== first);
    return permutations(others).map((rest) => first + rest);
  });
}

/** The option for an order of the suits, which shows "CDHS" as "♣ ♦ ♥ ♠". */
function suitOrderOption(order: string): Option {
  const symbols = [...order].map((suit) => SUIT_SYMBOLS[suit]);
  return [`"${order}"`, symbols.join(" ")];
}

/** The fields for the keys other than the table, which has a field for each step. */
function fields(): Field[] {
  return [
    {
      key: "sort",
      label: say("rules_sort"),
      options: [
        ['"suit-first"', say("rules_sort_suit_first")],
        ['"rank-first"', say("rules_sort_rank_first")],
      ],
    },
    {
      key: "suit_order",
      label: say("rules_suit_order"),
      options: permutations(Object.keys(SUIT_SYMBOLS)).map(suitOrderOption),
    },
    {
      key: "ace",
      label: say("rules_ace"),
      options: [
        ['"low"', say("rules_ace_low")],
        ['"high"', say("rules_ace_high")],
      ],
    },
    {
      key: "direction",
      label: say("rules_direction"),
      options: [
        ['"up"', say("rules_direction_up")],
        ['"down"', say("rules_direction_down")],
      ],
    },
    {
      key: "key_position",
      label: say("rules_key_position"),
      options: [
        ["1", say("rules_key_first")],
        ["2", say("rules_key_second")],
        ["3", say("rules_key_third")],
        ["4", say("rules_key_fourth")],
        ["{ round = [1, 2, 3, 4] }", say("rules_key_by_round")],
        ["{ rank_sum = [1, 2, 3, 4] }", say("rules_key_by_rank_sum")],
      ],
    },
    {
      key: "pair_choice",
      label: say("rules_pair_choice"),
      options: [
        ['"lowest-key"', say("rules_pair_lowest_key")],
        ['"lowest-hidden"', say("rules_pair_lowest_hidden")],
        ['"first-typed"', say("rules_pair_first_typed")],
      ],
    },
  ];
}

/** The usual options, and one for the current value if a file has set it to something else. */
function optionsIncluding(value: string, usual: Option[]): Option[] {
  if (usual.some(([option]) => option === value)) return usual;
  return [...usual, [value, say("rules_as_in_file")]];
}

/** A key's value. Where the ranks have an order of their own, the ace is neither low nor high. */
function valueOf({ values }: Rules, key: string): string {
  return (key === "ace" ? values.rank_order : undefined) ?? values[key] ?? "";
}

/** How some rules differ from the default ones in these keys, as a sentence for each change. */
export function describeChanges(rules: Rules, keys: string[]): string[] {
  // An empty file gives the default rules.
  const defaults = call("rules", "").values;
  const changedKeys = keys.filter((key) => rules.values[key] !== defaults[key]);
  return changedKeys.map((key) => {
    const value = rules.values[key] ?? "";
    if (key === "key_position") return rules.summary.key;
    if (key === "table")
      return say("rules_changed_table", { orders: rules.summary.letters.join(", ") });
    if (key === "rank_order")
      return say("rules_changed_ranks", { ranks: value.replaceAll('"', "") });
    const { label = key, options = [] } = fields().find((field) => field.key === key) ?? {};
    const [, choice = value] = options.find(([option]) => option === value) ?? [];
    return say("rules_changed", { label, choice });
  });
}

/** The file for these rules with one key changed. */
export function fileWith(rules: Rules, key: string, value: string): string {
  const values = { ...rules.values, [key]: value };
  // An order of the ranks says where the ace is, so a choice for the ace replaces that order.
  if (key === "ace") delete values.rank_order;
  return Object.entries(values)
    .map(([name, text]) => `${name} = ${text}\n`)
    .join("");
}

/** Puts an order at one index of the table. It swaps with the order there, so each appears once. */
function swapInto(table: string[], at: number, order: string): string[] {
  const displaced = table[at] ?? order;
  return table.with(table.indexOf(order), displaced).with(at, order);
}

interface RuleFieldsProps {
  rules: Rules;
  /** The keys that the routine in play follows. Only they get a list. */
  keys: string[];
  onEdit: (file: string) => void;
}

/** A list for each key of the rules, and one for each step of their table. */
export function RuleFields({ rules, keys, onEdit }: RuleFieldsProps): JSX.Element {
  const { table, letters } = rules.summary;
  const followedFields = fields().filter(({ key }) => keys.includes(key));
  const steps = keys.includes("table") ? table : [];
  const orderOptions = table
    .toSorted()
    .map((order): Option => [order, letters[table.indexOf(order)] ?? order]);

  function setOrder(at: number, order: string): void {
    // A JSON array of strings is also TOML.
    onEdit(fileWith(rules, "table", JSON.stringify(swapInto(table, at, order))));
  }

  return (
    <>
      <div class="fields">
        {followedFields.map(({ key, label, options }) => {
          const value = valueOf(rules, key);
          return (
            <Select
              key={key}
              label={label}
              value={value}
              options={optionsIncluding(value, options)}
              onChange={(chosen) => onEdit(fileWith(rules, key, chosen))}
            />
          );
        })}
      </div>
      <div class="fields steps">
        {steps.map((order, at) => (
          <Select
            key={at}
            label={say("rules_step", { step: at + 1 })}
            value={order}
            options={orderOptions}
            onChange={(chosen) => setOrder(at, chosen)}
          />
        ))}
      </div>
    </>
  );
}
