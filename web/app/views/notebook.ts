// The rounds and hints of each investigation, and a partner's rounds, as they are stored.

import { useMemo } from "preact/hooks";
import { hold, load, save, useStored } from "../storage";

export interface Notes {
  rounds: { row: string; guess?: string }[];
  hints: number;
}

interface Notebook {
  version: 1;
  latest?: string;
  /** By a secret's number, or the name of a routine that has none. */
  secrets: Record<string, Notes>;
  /** A partner's rounds, as they were pasted. */
  pasted?: string;
}

interface Stored {
  notebook: Notebook;
  /** What is stored can't be read, or is from a later release, and must not be overwritten. */
  isDamaged: boolean;
}

let isDamaged = false;

function parse(text: string): Notebook | undefined {
  try {
    const notebook: Notebook = JSON.parse(text);
    const isNotes = (notes: Notes): boolean =>
      Number.isInteger(notes.hints) &&
      notes.rounds.every(
        ({ row, guess }) => typeof row === "string" && typeof (guess ?? "") === "string",
      );
    const isWhole =
      notebook.version === 1 &&
      typeof (notebook.latest ?? "") === "string" &&
      typeof (notebook.pasted ?? "") === "string" &&
      Object.values(notebook.secrets).every(isNotes);
    return isWhole ? notebook : undefined;
  } catch {
    return undefined;
  }
}

export function readNotebook(): Stored {
  const text = load("investigation");
  const notebook = parse(text);
  isDamaged ||= text !== "" && !notebook;
  return { notebook: notebook ?? { version: 1, secrets: {} }, isDamaged };
}

export const useNotebook = (): Stored => useMemo(readNotebook, [useStored("investigation")]);

function write(change: (notebook: Notebook) => void): void {
  const { notebook } = readNotebook();
  change(notebook);
  (isDamaged ? hold : save)("investigation", JSON.stringify(notebook));
}

export const writeLatest = (secret: string): void =>
  write((notebook) => (notebook.latest = secret));

export const writePasted = (text: string): void =>
  write((notebook) => (notebook.pasted = text || undefined));

export const writeNotes = (secret: string, change: (notes: Notes) => Notes): void =>
  write(({ secrets }) => (secrets[secret] = change(secrets[secret] ?? { rounds: [], hints: 0 })));
