// The page's own text, which is written in catalogue/en/page and translated beside it. The
// library's text arrives as words already, in its replies.
//
//     say("round_number", { round: 3 })                    gives "Round 3"
//     sayRich("routine_chosen", { routine: <b>six</b> })   gives ["Routine: ", <b>six</b>]

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { JSX } from "preact";
import { type Arguments, type LANGUAGE_NAMES, SOURCES } from "../generated/messages";

/** The code of one of the catalogue's languages, such as "de". */
export type Language = keyof typeof LANGUAGE_NAMES;

type MessageId = keyof typeof SOURCES;
/** An argument that can choose a plural form. */
type Count = number | FluentNumber;
type TextArguments = Arguments<string | Count, Count>;
type RichArguments = Arguments<string | Count | JSX.Element, Count>;
type Value = string | Count | boolean | JSX.Element;

/** The id of a message that has no arguments, such as a label. */
export type LabelId = { [Id in MessageId]: TextArguments[Id] extends [] ? Id : never }[MessageId];

/** A message's text, with the elements that were its arguments in their places. */
export type RichText = (string | JSX.Element)[];

/** The page's messages in one language, each as Fluent text. A translation may lack some. */
export type Sources = Partial<Record<MessageId, string>>;

function emptyBundle(language: Language): FluentBundle {
  return new FluentBundle(language, {
    useIsolating: false,
    // The catalogue wraps long messages, and those line breaks mean nothing.
    transform: (text) => text.replaceAll("\n", " "),
  });
}

let language: Language = "en";
let translation: Sources = {};
/** The messages that have been used since the language was set. */
let bundle = emptyBundle(language);

/** The language that messages are given in. language.ts chooses it. */
export function currentLanguage(): Language {
  return language;
}

/** Gives messages in this language from now on. Any that its `sources` lack stay in English. */
export function setWording(newLanguage: Language, sources: Sources): void {
  language = newLanguage;
  translation = sources;
  bundle = emptyBundle(language);
}

/** Fluent deals only in text, so an element passes through it as its name between two of these. */
const ELEMENT_MARK = "\uFFFC";

/** A number written as bare digits. This also saves loading `Intl.NumberFormat` at start-up. */
class BareNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** An argument as Fluent takes it. A boolean chooses between variants `[yes]` and `[no]`. */
function toFluent(name: string, value: Value): FluentVariable {
  if (typeof value === "string" || value instanceof FluentNumber) return value;
  if (typeof value === "number") return new BareNumber(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return ELEMENT_MARK + name + ELEMENT_MARK;
}

/** A message's text with its arguments filled in. Elements are left as marked names. */
function format(id: MessageId, values: Record<string, Value> = {}): string {
  // A message is parsed when it is first used, so start-up pays only for the first view's.
  if (!bundle.hasMessage(id))
    bundle.addResource(new FluentResource(translation[id] ?? SOURCES[id]));
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) variables[name] = toFluent(name, value);
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, variables);
}

/** A message as a string. */
export function say<Id extends MessageId>(id: Id, ...[values]: TextArguments[Id]): string {
  return format(id, values);
}

/** A message whose arguments may be elements, such as cards or links. */
export function sayRich<Id extends MessageId>(id: Id, ...[values]: RichArguments[Id]): RichText {
  const byName: Record<string, Value> = values ?? {};
  // The pieces alternate between text and the name of an element.
  const pieces = format(id, byName).split(ELEMENT_MARK);
  const parts = pieces.map((piece, at) => (at % 2 === 0 ? piece : (byName[piece] as JSX.Element)));
  return parts.filter((part) => part !== "");
}

/** An argument that is written with separators, as in "1,234". A plain number has none. */
export function grouped(count: number): FluentNumber {
  return new FluentNumber(count);
}

/** Adds separators to a whole number that may be too large for a `number`. */
export function groupDigits(digits: string): string {
  return BigInt(digits).toLocaleString(language);
}

/**
 * Joins items as "A, B and C". `Intl.ListFormat` would do it, but takes a slow phone a fifth of a
 * second to load.
 */
export function listWithAnd(items: string[]): string {
  const last = items.at(-1) ?? "";
  if (items.length <= 1) return last;
  return say("list_with_and", { others: items.slice(0, -1).join(", "), last });
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Gives text a capital letter and a full stop. Errors and notes come without them, so that one can
 * stand inside another.
 */
export function asSentence(text: string): string {
  const hasEnding = text.endsWith(".") || text.endsWith("?");
  return capitalise(hasEnding ? text : `${text}.`);
}
