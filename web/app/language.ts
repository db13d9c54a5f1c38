// Choosing the page's language, and changing to it.
//
// A link's `lang=` counts first, and holds for that tab. Next comes the language that the person
// chose, and then the browser's. So a teacher's link opens in the class's language, and changes
// nothing that a pupil has chosen for other visits.

import { useLayoutEffect, useState } from "preact/hooks";
import { LANGUAGE_NAMES } from "../generated/messages";
import { unpack } from "./attachments";
import { call } from "./core";
import { forgetLinkedLanguage, linkedLanguage } from "./route";
import { load, saveIfPossible } from "./storage";
import { type Language, type Sources, currentLanguage, setWording } from "./wording";

/** A language's messages, as scripts/bundle.ts attaches them. */
export interface Translation {
  /** The library's, as one Fluent text. */
  library: string;
  page: Sources;
}

/** The event that follows a change of language. */
const LANGUAGE_SET = "languageset";

/** The language that was asked for last, which may still be being unpacked. */
let wanted: Language = "en";

/** The page's language for a tag such as "de-AT", if it has one. */
export function languageOf(tag: string): Language | undefined {
  const [code = ""] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(LANGUAGE_NAMES, code) ? (code as Language) : undefined;
}

/** Changes to a language. The library must have been loaded. */
async function changeTo(language: Language): Promise<void> {
  if (language === wanted) return;
  wanted = language;
  // English is in the script and the wasm, so that it needs no unpacking.
  const translation: Translation | undefined =
    language === "en" ? undefined : await unpack(`language-${language}`).json();
  // Another may have been asked for meanwhile.
  if (language !== wanted) return;
  call("set_language", language, translation?.library ?? null);
  setWording(language, translation?.page ?? {});
  document.documentElement.lang = language;
  dispatchEvent(new Event(LANGUAGE_SET));
}

/** Changes to the language that the address asks for, if it names one that the page has. */
async function followLink(): Promise<void> {
  const language = languageOf(linkedLanguage());
  if (!language) return;
  saveIfPossible("language-of-tab", language);
  await changeTo(language);
}

/** Sets the language in which the page opens, and follows any link that asks for another. */
export async function loadLanguage(): Promise<void> {
  addEventListener("hashchange", followLink);
  if (languageOf(linkedLanguage())) return followLink();
  const tags = [load("language-of-tab"), load("language"), ...navigator.languages];
  await changeTo(tags.map(languageOf).find((language) => language !== undefined) ?? "en");
}

/** Changes to a language that the person has chosen, and remembers it. */
export async function chooseLanguage(language: Language): Promise<void> {
  saveIfPossible("language", language);
  saveIfPossible("language-of-tab", language);
  forgetLinkedLanguage();
  await changeTo(language);
}

/** The page's language. The component is drawn again whenever that changes. */
export function useLanguage(): Language {
  const [language, setLanguage] = useState(currentLanguage);
  useLayoutEffect(() => {
    const follow = (): void => setLanguage(currentLanguage());
    addEventListener(LANGUAGE_SET, follow);
    return () => removeEventListener(LANGUAGE_SET, follow);
  }, []);
  return language;
}
