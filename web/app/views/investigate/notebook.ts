// The notebook is what Investigate stores: each investigation's rounds and hints, and a partner's
// pasted rounds. docs/formats.md gives its format.

import { useMemo } from "preact/hooks";
import { isUnreadable, loadParsed, save, useStored } from "../../storage";

/** One investigation. */
export interface Notes {
  /** Each round's row, and the card that the student predicted, if any, as they are typed. */
  rounds: { row: string; guess?: string }[];
  /** How many hints have been given. */
  hints: number;
}

interface Notebook {
  version: 1;
  /** The secret that was last played. */
  latest?: string;
  /**
   * Each investigation's notes, by its secret's number, or by its routine's name if it has none.
   */
  secrets: Record<string, Notes>;
  /** A partner's rounds, as they were pasted. */
  pasted?: string;
}

interface StoredNotebook {
  notebook: Notebook;
  /** What is stored can't be read, or is from a later release, and must not be overwritten. */
  isDamaged: boolean;
}

function isOptionalText(value: unknown): boolean {
  return value === undefined || value === null || typeof value === "string";
}

/** Checks notes that were parsed from storage. It throws if they have no list of rounds. */
function areValidNotes({ hints, rounds }: Notes): boolean {
  return (
    Number.isInteger(hints) &&
    rounds.every(({ row, guess }) => typeof row === "string" && isOptionalText(guess))
  );
}

/** The notebook in stored text, or `undefined` if it is damaged or of another version. */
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
  const notebook = loadParsed("investigation", parseNotebook) ?? { version: 1, secrets: {} };
  return { notebook, isDamaged: isUnreadable("investigation") };
}

/** The notebook, as this tab or another last left it. */
export function useNotebook(): StoredNotebook {
  const text = useStored("investigation");
  return useMemo(readNotebook, [text]);
}

export function notesFor(notebook: Notebook, secret: string): Notes {
  return notebook.secrets[secret] ?? { rounds: [], hints: 0 };
}

/**
 * Changes the notebook and stores it. It is read afresh, since another tab may have added to it.
 */
function editNotebook(edit: (notebook: Notebook) => void): void {
  const { notebook } = readNotebook();
  edit(notebook);
  save("investigation", JSON.stringify(notebook));
}

/** Remembers the secret in play, so that an address that names none comes back to it. */
export function writeLatest(secret: string): void {
  editNotebook((notebook) => {
    notebook.latest = secret;
  });
}

/** Keeps the text of the box for a partner's rounds, so that it outlasts a reload. */
export function writePasted(text: string): void {
  editNotebook((notebook) => {
    notebook.pasted = text === "" ? undefined : text;
  });
}

/** Replaces one investigation's notes with what `change` makes of them. */
export function writeNotes(secret: string, change: (notes: Notes) => Notes): void {
  editNotebook((notebook) => {
    notebook.secrets[secret] = change(notesFor(notebook, secret));
  });
}
