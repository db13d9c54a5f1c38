// Custom rules that others have replaced, kept so that there is a way back to them.

import { type Rules, attempt } from "./core";
import { load, save, useStored } from "./storage";

const MOST_KEPT = 5;
/** The line between two rules files. */
const DIVIDER = "---\n";

const filesIn = (text: string): string[] => text.split(DIVIDER).filter((file) => file !== "");

/** Keeps the saved rules, unless a preset can bring them back. */
export function shelveSavedRules(): void {
  const { ok: rules } = attempt("rules", load("rules"));
  if (!rules || rules.preset) return;
  const others = filesIn(load("earlier-rules")).filter((file) => file !== rules.file);
  save("earlier-rules", [rules.file, ...others].slice(0, MOST_KEPT).join(DIVIDER));
}

/** The latest first. */
export const useShelf = (): Rules[] =>
  filesIn(useStored("earlier-rules")).flatMap((file) => attempt("rules", file).ok ?? []);
