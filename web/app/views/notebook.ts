// The rounds and hints of each investigation, as they are stored.

import { hold, load, save } from "../storage";

export interface Notes {
  rounds: { row: string; guess?: string }[];
  hints: number;
}

interface Notebook {
  version: 1;
  latest?: string;
  /** By a secret's number, or the name of a routine that has none. */
  secrets: Record<string, Notes>;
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
      Number.isInteger(notes.hints) && notes.rounds.every(({ row }) => typeof row === "string");
    const isWhole =
      notebook.version === 1 &&
      typeof (notebook.latest ?? "") === "string" &&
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

function write(change: (notebook: Notebook) => void): Stored {
  const { notebook } = readNotebook();
  change(notebook);
  (isDamaged ? hold : save)("investigation", JSON.stringify(notebook));
  return { notebook, isDamaged };
}

export const writeLatest = (secret: string): Stored =>
  write((notebook) => (notebook.latest = secret));

export const writeNotes = (secret: string, change: (notes: Notes) => Notes): Stored =>
  write(({ secrets }) => (secrets[secret] = change(secrets[secret] ?? { rounds: [], hints: 0 })));
