// Turns the page's English messages into TypeScript, so that `tsc` checks each use of one.
//
// The message `round_number = Round { $round }` becomes this entry of the interface `Arguments`:
// `round_number: [{ round: Value }]`. `say` in app/wording.ts takes its parameters from there, so
// an unknown message or a missing argument is a type error.

import { writeFileSync } from "node:fs";
import { type Message, arePluralForms } from "./messages";

/**
 * The type of an argument that chooses among variants with these names: a count for plural forms, a
 * boolean for `[yes]` and `[no]`, any string if `[other]` catches the rest, and otherwise one of
 * the names.
 */
function selectorType(names: string[]): string {
  if (arePluralForms(names)) return "Count";
  if (names.toSorted().join() === "no,yes") return "boolean";
  if (names.includes("other")) return "string";
  return names.map((name) => JSON.stringify(name)).join(" | ");
}

/** The parameters that follow a message's id in a call of `say`, as a tuple type. */
function parametersOf({ written, selectors }: Message): string {
  const types = new Map<string, string>();
  for (const name of written) types.set(name, "Value");
  // An argument that also chooses a variant has that narrower type.
  for (const [name, variants] of selectors) types.set(name, selectorType(variants));
  if (types.size === 0) return "[]";
  const fields = [...types].map(([name, type]) => `${JSON.stringify(name)}: ${type}`);
  return `[{ ${fields.join("; ")} }]`;
}

/**
 * Writes the module that app/wording.ts imports. `languageNames` has each language's name for
 * itself, by its code.
 */
export function writeMessageTable(
  messages: Message[],
  languageNames: Record<string, string>,
  path: string,
): void {
  const lines = [
    "// Written by scripts/catalogue.ts from catalogue/. Don't edit it.",
    "export interface Arguments<Value, Count> {",
    ...messages.map((message) => `  ${message.id}: ${parametersOf(message)};`),
    "}",
    "export const SOURCES = {",
    ...messages.map(({ id, source }) => `  ${id}: ${JSON.stringify(source)},`),
    "};",
    `export const LANGUAGE_NAMES = ${JSON.stringify(languageNames)};`,
  ];
  writeFileSync(path, lines.join("\n") + "\n");
}

/**
 * Fails if a message's id is nowhere in the minified script as a string. That script has no
 * comments or dead functions, and the keys of `SOURCES` have no quotes, so only a real use counts.
 */
export function checkAllUsed(messages: Message[], script: string): void {
  const ids = messages.map(({ id }) => id);
  // The underscore keeps an id apart from the script's other strings.
  const badId = ids.find((id) => !/^[a-z]+(_[a-z0-9]+)+$/.test(id));
  if (badId) {
    throw new Error(`the id ${badId} must be in snake_case, and start with a word for its area`);
  }
  const unused = ids.filter((id) => !script.includes(`"${id}"`));
  if (unused.length > 0) throw new Error(`nothing uses these messages: ${unused.join(", ")}`);
}
