// How far a learner has got in each course. It is stored as JSON:
//
//     {"version":1,"courses":{"classic":{"suit":3,"count":1},"classic; sort = \"rank-first\"":{}}}
//
// A course is named by its routine and the rules that it follows, so a change of rules starts
// another course and loses nothing. Each chapter has the number of its stages that are done.

import type { Trick } from "../../core";
import { keepInMemory, load, save, useStored } from "../../storage";

const VERSION = 1;

/** The stages done, by the name of the chapter. */
export type StagesDone = Record<string, number>;

interface Stored {
  version: typeof VERSION;
  courses: Record<string, StagesDone>;
}

/** Whether what the browser holds is not to be replaced, because it can't be read. */
let isStorageForeign = false;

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
function read(text: string): Stored | undefined {
  if (text === "") return { version: VERSION, courses: {} };
  try {
    const value: unknown = JSON.parse(text);
    return isStored(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function courseName({ routine, followedRules }: Trick): string {
  return [routine, ...followedRules].join("; ");
}

/** The progress in a trick's course, as this tab or another last left it. */
export function useProgress(trick: Trick): { done: StagesDone; isUnreadable: boolean } {
  const stored = read(useStored("course"));
  return {
    done: stored?.courses[courseName(trick)] ?? {},
    isUnreadable: isStorageForeign || stored === undefined,
  };
}

/** Notes that so many of a chapter's stages are done. Going over a chapter again undoes nothing. */
export function noteDone(trick: Trick, chapter: string, stageCount: number): void {
  // It is read afresh, since another tab may have added to it.
  const stored = read(load("course"));
  if (!stored) isStorageForeign = true;
  const progress = stored ?? { version: VERSION, courses: {} };
  const done = (progress.courses[courseName(trick)] ??= {});
  done[chapter] = Math.max(done[chapter] ?? 0, stageCount);
  (isStorageForeign ? keepInMemory : save)("course", JSON.stringify(progress));
}
