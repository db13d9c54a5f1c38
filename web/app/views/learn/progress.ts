// How far a learner has got in each course. It is stored as JSON:
//
//     {"version":1,"courses":{"classic":{"suit":3,"count":1},"classic; sort = \"rank-first\"":{}}}
//
// A course is named by its routine and the rules that it follows, so a change of rules starts
// another course and loses nothing. Each chapter has the number of its stages that are done.

import { useMemo } from "preact/hooks";
import type { Trick } from "../../core";
import { isUnreadable, loadParsed, save, useStored } from "../../storage";

const VERSION = 1;

/** The stages done, by the name of the chapter. */
export type StagesDone = Record<string, number>;

interface Stored {
  version: typeof VERSION;
  courses: Record<string, StagesDone>;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isStored(value: unknown): value is Stored {
  if (!isObject(value) || value.version !== VERSION || !isObject(value.courses)) return false;
  const isStagesDone = (done: unknown): boolean =>
    isObject(done) && Object.values(done).every(Number.isSafeInteger);
  return Object.values(value.courses).every(isStagesDone);
}

/** Reads stored progress. The result is `undefined` if it is damaged, or from a later release. */
function parseProgress(text: string): Stored | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isStored(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The stored progress, or no progress if there is none that can be read. */
function loadProgress(): Stored {
  return loadParsed("course", parseProgress) ?? { version: VERSION, courses: {} };
}

function courseName({ routine, followedRules }: Trick): string {
  return [routine, ...followedRules].join("; ");
}

/** The progress in a trick's course, as this tab or another last left it. */
export function useProgress(trick: Trick): { done: StagesDone; isUnreadable: boolean } {
  const progress = useMemo(loadProgress, [useStored("course")]);
  return { done: progress.courses[courseName(trick)] ?? {}, isUnreadable: isUnreadable("course") };
}

/** Notes that so many of a chapter's stages are done. Going over a chapter again undoes nothing. */
export function noteDone(trick: Trick, chapter: string, stageCount: number): void {
  // It is read afresh, since another tab may have added to it.
  const progress = loadProgress();
  const done = (progress.courses[courseName(trick)] ??= {});
  done[chapter] = Math.max(done[chapter] ?? 0, stageCount);
  save("course", JSON.stringify(progress));
}
