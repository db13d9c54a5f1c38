// The shelf holds custom rules that others have replaced, so that there is a way back to them.

import { type Rules, attempt } from "./core";
import { load, save, useStored } from "./storage";

const MOST_KEPT = 5;
/** The line between two rules files. */
const DIVIDER = "---\n";

function splitFiles(text: string): string[] {
  return text.split(DIVIDER).filter((file) => file !== "");
}

/**
 * Puts the saved rules at the front of the shelf, before they are replaced. Rules that match a
 * preset are left out, since the preset's button brings them back.
 */
export function shelveSavedRules(): void {
  const rules = attempt("rules", load("rules")).ok;
  if (!rules || rules.preset) return;
  const others = splitFiles(load("earlier-rules")).filter((file) => file !== rules.file);
  const kept = [rules.file, ...others].slice(0, MOST_KEPT);
  save("earlier-rules", kept.join(DIVIDER));
}

/** The rules on the shelf that can be read, the latest first. */
export function useShelf(): Rules[] {
  const files = splitFiles(useStored("earlier-rules"));
  return files.map((file) => attempt("rules", file).ok).filter((rules) => rules !== undefined);
}
