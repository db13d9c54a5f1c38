// The languages of the catalogue, each of which is a folder that is named by its code.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Translation } from "../app/language";
import { type Message, readMessages } from "./messages";

/** The catalogue's folder, as seen from web/. */
export const CATALOGUE = "../catalogue";

/** The folders of one language: the library's messages, and the page's own. */
export const PARTS = ["library", "page"] as const;

/** The codes of the languages other than English. */
export function translatedLanguages(): string[] {
  const folders = readdirSync(CATALOGUE, { withFileTypes: true }).filter((each) =>
    each.isDirectory(),
  );
  return folders
    .map(({ name }) => name)
    .filter((code) => code !== "en")
    .sort();
}

/** The messages of one part of a language. */
export function messagesIn(code: string, part: (typeof PARTS)[number]): Message[] {
  return readMessages(join(CATALOGUE, code, part));
}

/** Each language's name for itself, by its code, with English first. */
export function languageNames(): Record<string, string> {
  const names: Record<string, string> = {};
  for (const code of ["en", ...translatedLanguages()]) {
    const message = messagesIn(code, "page").find(({ id }) => id === "language_name");
    if (!message) throw new Error(`${code} needs the message language_name, for the page's switch`);
    names[code] = message.source.replace("language_name =", "").trim();
  }
  return names;
}

/** What the page needs in order to speak a language. */
export function translationOf(code: string): Translation {
  const library = messagesIn(code, "library").map(({ source }) => source);
  const page = messagesIn(code, "page").map(({ id, source }) => [id, source]);
  return { library: library.join(""), page: Object.fromEntries(page) };
}
