// Turns the page's Fluent files into TypeScript, so that `tsc` checks each use of a message.
//
// The message `round_number = Round { $round }` becomes this entry of the interface `Arguments`:
// `round_number: [{ round: Value }]`. `say` in app/wording.ts takes its parameters from there, so
// an unknown message or a missing argument is a type error.

import * as fluent from "@fluent/syntax";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

/** The TypeScript type of each of a message's arguments, by name. */
type ArgumentTypes = Map<string, string>;

export interface Message {
  id: string;
  /** The message in Fluent's syntax, without its comment. */
  source: string;
  argumentTypes: ArgumentTypes;
}

/** Reads and checks every `.ftl` file in a folder. */
export function readCatalogue(folder: string): Message[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
  const messages = files.sort().flatMap((file) => readMessages(join(folder, file)));
  const ids = new Set<string>();
  for (const { id } of messages) {
    if (ids.has(id)) throw new Error(`the message ${id} is defined twice`);
    ids.add(id);
  }
  return messages;
}

/** The messages of one file. An error is thrown with the file's path and the entry's line. */
function readMessages(path: string): Message[] {
  const text = readFileSync(path, "utf8");
  const messages: Message[] = [];
  for (const entry of fluent.parse(text, { withSpans: true }).body) {
    try {
      if (entry instanceof fluent.Junk) throw new Error(entry.annotations[0]?.message);
      if (entry instanceof fluent.Term) throw new Error("terms aren't supported");
      if (entry instanceof fluent.Message) messages.push(toMessage(entry));
    } catch (cause) {
      const line = fluent.lineOffset(text, entry.span?.start ?? 0) + 1;
      throw new Error(`${path}, line ${line}: ${(cause as Error).message}`, { cause });
    }
  }
  return messages;
}

/** Checks that a parsed message has a form that the page supports, and finds its arguments. */
function toMessage(entry: fluent.Message): Message {
  const id = entry.id.name;
  // The underscore keeps an id apart from the script's other strings, for `checkAllUsed`.
  if (!/^[a-z]+(_[a-z0-9]+)+$/.test(id)) {
    throw new Error(`the id ${id} must be in snake_case, and start with a word for its area`);
  }
  if (!entry.value || entry.attributes.length > 0) {
    throw new Error(`the message ${id} must have text, and no attributes`);
  }
  const argumentTypes: ArgumentTypes = new Map();
  addArguments(entry.value, argumentTypes);
  const withoutComment = new fluent.Resource([new fluent.Message(entry.id, entry.value)]);
  return { id, source: fluent.serialize(withoutComment, {}), argumentTypes };
}

/** Adds the arguments that a message's text uses. */
function addArguments(pattern: fluent.Pattern, types: ArgumentTypes): void {
  for (const element of pattern.elements) {
    if (element instanceof fluent.TextElement) continue;
    const { expression } = element;
    if (expression instanceof fluent.StringLiteral) continue;
    if (expression instanceof fluent.SelectExpression) {
      types.set(argumentName(expression.selector), selectorType(expression.variants));
      for (const variant of expression.variants) addArguments(variant.value, types);
    } else {
      // An argument that also chooses a variant keeps that narrower type.
      const name = argumentName(expression);
      if (!types.has(name)) types.set(name, "Value");
    }
  }
}

/**
 * The name of the `$argument` that an expression is. Fluent's other expressions are refused, since
 * nothing would check them.
 */
function argumentName(expression: fluent.Expression): string {
  if (expression instanceof fluent.VariableReference) return expression.id.name;
  throw new Error("only an $argument or quoted text may stand between braces");
}

/**
 * The type of an argument that chooses among these variants: a count for plural forms, a boolean
 * for `[yes]` and `[no]`, any string if `[other]` catches the rest, and otherwise one of the
 * variants' names.
 */
function selectorType(variants: fluent.Variant[]): string {
  // Keys such as `[1]` are numbers, and have no name.
  const names = variants.flatMap(({ key }) => (key instanceof fluent.Identifier ? [key.name] : []));
  if (names.every((name) => PLURAL_CATEGORIES.includes(name))) return "Count";
  if (names.toSorted().join() === "no,yes") return "boolean";
  if (names.includes("other")) return "string";
  return names.map((name) => JSON.stringify(name)).join(" | ");
}

/** The parameters that follow a message's id in a call of `say`, as a tuple type. */
function parametersOf({ argumentTypes }: Message): string {
  if (argumentTypes.size === 0) return "[]";
  const fields = [...argumentTypes].map(([name, type]) => `${JSON.stringify(name)}: ${type}`);
  return `[{ ${fields.join("; ")} }]`;
}

/** Writes the module that app/wording.ts imports. */
export function writeMessageTable(messages: Message[], path: string): void {
  const lines = [
    "// Written by scripts/catalogue.ts from catalogue/en/page. Don't edit it.",
    "export interface Arguments<Value, Count> {",
    ...messages.map((message) => `  ${message.id}: ${parametersOf(message)};`),
    "}",
    "export const SOURCES = {",
    ...messages.map(({ id, source }) => `  ${id}: ${JSON.stringify(source)},`),
    "};",
  ];
  writeFileSync(path, lines.join("\n") + "\n");
}

/**
 * Fails if a message's id is nowhere in the minified script as a string. That script has no
 * comments or dead functions, and the keys of `SOURCES` have no quotes, so only a real use counts.
 */
export function checkAllUsed(messages: Message[], script: string): void {
  const unused = messages.map(({ id }) => id).filter((id) => !script.includes(`"${id}"`));
  if (unused.length > 0) throw new Error(`nothing uses these messages: ${unused.join(", ")}`);
}
