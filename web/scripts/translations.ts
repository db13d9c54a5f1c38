// Checks the translations against the English catalogue, and lists the messages that they lack.
//
//     npm run translations              checks them all, and rewrites catalogue/untranslated.txt
//     npm run translations -- --check   fails instead if that list is out of date
//     npm run translations -- FOLDER    checks one language's folder, and prints what it lacks

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { CATALOGUE, PARTS, translatedLanguages } from "./languages";
import { type Message, arePluralForms, readMessages } from "./messages";

const LIST = join(CATALOGUE, "untranslated.txt");
const LIST_HEADING = `# The messages that a language lacks, and so shows in English.
# \`npm run translations\`, in web/, writes this list.
`;

/** The pieces of a message that are in backquotes, which a user must type as they are. */
function literalsOf({ source }: Message): string[] {
  return source.replace(/\s+/g, " ").match(/`[^`]*`/g) ?? [];
}

/** Why a translation would lose something, or show something wrong, in the English one's place. */
function faultsOf(translation: Message, english: Message): string[] {
  const faults: string[] = [];
  for (const name of [...translation.written, ...translation.selectors.keys()]) {
    const isKnown = english.written.has(name) || english.selectors.has(name);
    if (!isKnown) faults.push(`English has no argument $${name}`);
  }
  for (const name of english.written) {
    if (!translation.written.has(name)) faults.push(`it leaves out $${name}`);
  }
  // Each language has its own plural forms, but any other choice must have all the English cases.
  for (const name of new Set([...english.selectors.keys(), ...translation.selectors.keys()])) {
    const wanted = english.selectors.get(name) ?? [];
    const found = translation.selectors.get(name) ?? [];
    if (arePluralForms(wanted)) {
      if (!arePluralForms(found)) faults.push(`$${name} can choose only among numbers and plurals`);
    } else if (wanted.toSorted().join() !== found.toSorted().join()) {
      faults.push(`$${name} must choose among ${wanted.join(", ")}`);
    }
  }
  for (const literal of literalsOf(english)) {
    if (!literalsOf(translation).includes(literal)) faults.push(`it must keep ${literal}`);
  }
  return faults;
}

/** Prints the faults of a language's folder, and returns a line for each message that it lacks. */
function review(folder: string): string[] {
  const lacking: string[] = [];
  for (const part of PARTS) {
    const english = new Map(
      readMessages(join(CATALOGUE, "en", part)).map((each) => [each.id, each]),
    );
    for (const translation of readMessages(join(folder, part))) {
      const original = english.get(translation.id);
      const faults = original ? faultsOf(translation, original) : ["English has no such message"];
      for (const fault of faults) {
        console.error(`${join(folder, part)}: ${translation.id}: ${fault}`);
        process.exitCode = 1;
      }
      english.delete(translation.id);
    }
    for (const id of english.keys()) lacking.push(`${basename(folder)} ${part} ${id}\n`);
  }
  return lacking;
}

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});
const allFolders = translatedLanguages().map((code) => join(CATALOGUE, code));
const lacking = (positionals.length > 0 ? positionals : allFolders).flatMap(review);
console.log(`${lacking.join("")}Untranslated messages: ${lacking.length}`);

const list = LIST_HEADING + lacking.join("");
if (values.check) {
  if (readFileSync(LIST, "utf8") !== list) {
    throw new Error(`${LIST} is out of date; run \`npm run translations\``);
  }
} else if (positionals.length === 0) {
  writeFileSync(LIST, list);
}
