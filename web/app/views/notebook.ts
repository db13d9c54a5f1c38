// The notebook is what Investigate stores: each investigation's rounds and hints, and a partner's
// pasted rounds. docs/page.md gives its format.

import { useMemo } from "preact/hooks";
import { keepInMemory, load, save, useStored } from "../storage";

/** One investigation. */
export interface Notes {
  rounds: { row: string; guess?: string }[];
  /** How many hints have been given. */
  hints: number;
}

interface Notebook {
  version: 1;
  /** The secret that was last played. */
  latest?: string;
  /** By a secret's number, or the name of a routine that has none. */
  secrets: Record<string, Notes>;
  /** A partner's rounds, as they were pasted. */
  pasted?: string;
}

interface StoredNotebook {
  notebook: Notebook;
  /** What is stored can't be read, or is from a later release, and must not be overwritten. */
  isDamaged: boolean;
}

/** This stays set for the visit, since later reads see only the good copy that is in memory. */
let isDamaged = false;

function isOptionalText(value: unknown): boolean {
  return value === undefined || value === null || typeof value === "string";
}

function areValidNotes({ hints, rounds }: Notes): boolean {
  return (
    Number.isInteger(hints) &&
    rounds.every(({ row, guess }) => typeof row === "string" && isOptionalText(guess))
  );
}

function parseNotebook(text: string): Notebook | undefined {
  try {
    const notebook: Notebook = JSON.parse(text);
    const isValid =
      notebook.version === 1 &&
      isOptionalText(notebook.latest) &&
      isOptionalText(notebook.pasted) &&
      Object.values(notebook.secrets).every(areValidNotes);
    return isValid ? notebook : undefined;
  } catch {
    // The text isn't JSON, or it lacks a field that the checks look inside.
    return undefined;
  }
}

/** The stored notebook, or an empty one if there is none that can be read. */
export function readNotebook(): StoredNotebook {
  const text = load("investigation");
  const notebook = parseNotebook(text);
  if (text !== "" && !notebook) isDamaged = true;
  return { notebook: notebook ?? { version: 1, secrets: {} }, isDamaged };
}

/** The notebook, as this tab or another last left it. */
export function useNotebook(): StoredNotebook {
  const text = useStored("investigation");
  return useMemo(readNotebook, [text]);
}

export function notesFor(notebook: Notebook, secret: string): Notes {
  return notebook.secrets[secret] ?? { rounds: [], hints: 0 };
}

/** Changes what is stored now, which another tab may have added to. */
function editNotebook(edit: (notebook: Notebook) => void): void {
  const { notebook } = readNotebook();
  edit(notebook);
  const text = JSON.stringify(notebook);
  if (isDamaged) keepInMemory("investigation", text);
  else save("investigation", text);
}

export function writeLatest(secret: string): void {
  editNotebook((notebook) => {
    notebook.latest = secret;
  });
}

export function writePasted(text: string): void {
  editNotebook((notebook) => {
    notebook.pasted = text === "" ? undefined : text;
  });
}

export function writeNotes(secret: string, change: (notes: Notes) => Notes): void {
  editNotebook((notebook) => {
    notebook.secrets[secret] = change(notesFor(notebook, secret));
  });
}
