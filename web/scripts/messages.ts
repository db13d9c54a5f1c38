// Reads the catalogue's Fluent files, in any language, and finds what each message needs.

import * as fluent from "@fluent/syntax";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

export interface Message {
  id: string;
  /** The message in Fluent's syntax, without its comment. */
  source: string;
  /** The arguments whose values appear in its text. */
  written: Set<string>;
  /** The arguments that choose among variants, each with the names of its variants. */
  selectors: Map<string, string[]>;
}

/** Whether variants with these names are chosen by a number. Keys such as `[1]` have no name. */
export function arePluralForms(names: string[]): boolean {
  return names.every((name) => PLURAL_CATEGORIES.includes(name));
}

/** Reads and checks every `.ftl` file in a folder. */
export function readMessages(folder: string): Message[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
  const messages = files.sort().flatMap((file) => readFile(join(folder, file)));
  const ids = new Set<string>();
  for (const { id } of messages) {
    if (ids.has(id)) throw new Error(`${folder}: the message ${id} is defined twice`);
    ids.add(id);
  }
  return messages;
}

/** The messages of one file. An error is thrown with the file's path and the entry's line. */
function readFile(path: string): Message[] {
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

/** Checks that a parsed message has a form that we support, and finds its arguments. */
function toMessage(entry: fluent.Message): Message {
  const id = entry.id.name;
  if (!entry.value || entry.attributes.length > 0) {
    throw new Error(`the message ${id} must have text, and no attributes`);
  }
  const withoutComment = new fluent.Resource([new fluent.Message(entry.id, entry.value)]);
  const source = fluent.serialize(withoutComment, {});
  const message: Message = { id, source, written: new Set(), selectors: new Map() };
  addArguments(entry.value, message);
  return message;
}

/** Notes in a message the arguments that a part of its text uses. */
function addArguments(pattern: fluent.Pattern, message: Message): void {
  for (const element of pattern.elements) {
    if (element instanceof fluent.TextElement) continue;
    const { expression } = element;
    if (expression instanceof fluent.StringLiteral) continue;
    if (expression instanceof fluent.SelectExpression) {
      message.selectors.set(argumentName(expression.selector), namesOf(expression.variants));
      for (const variant of expression.variants) addArguments(variant.value, message);
    } else {
      message.written.add(argumentName(expression));
    }
  }
}

function namesOf(variants: fluent.Variant[]): string[] {
  return variants.flatMap(({ key }) => (key instanceof fluent.Identifier ? [key.name] : []));
}

/**
 * The name of the `$argument` that an expression is. Fluent's other expressions are refused, since
 * nothing would check them.
 */
function argumentName(expression: fluent.Expression): string {
  if (expression instanceof fluent.VariableReference) return expression.id.name;
  throw new Error("only an $argument or quoted text may stand between braces");
}
