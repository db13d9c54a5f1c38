// The practice in progress. It outlasts the view, so that someone who leaves to study a hand comes
// back to the same question. The library holds the questions, and only of one sitting at a time.

import { useState } from "preact/hooks";
import { now } from "../../clock";
import {
  type Asked,
  type Effort,
  type Finished,
  type Marked,
  type Reply,
  type Role,
  type SessionSummary,
  type Setting,
  type Skill,
  attempt,
  call,
  randomSeed,
} from "../../core";
import { type HelpGiven, NO_HELP } from "../../parts/help";
import { load } from "../../storage";
import { currentLanguage } from "../../wording";
import { addToHistory } from "./history";
import { Stopwatch } from "./stopwatch";

/** What to practise. Free practice drills one skill, or else whole rounds. */
export type Choice = { kind: "today" } | { kind: "free"; skill?: Skill; seed?: string };

/** How a question ended. */
export interface Result {
  marked: Marked;
  effort: Effort;
  wasSkipped: boolean;
}

export function isRight({ marked, wasSkipped }: Result): boolean {
  return !wasSkipped && !marked.diagnosis;
}

export interface Sitting {
  /** Identifies the setting and the role. */
  gameKey: string;
  choice: Choice;
  asked: Asked;
  /** The question's number, from 1. */
  number: number;
  /** How many answers have been added to the history. */
  recordedCount: number;
  /** How many of those were right. */
  rightCount: number;
  stopwatch: Stopwatch;
  help: HelpGiven;
  isPaused: boolean;
  /** How the question ended, once it has. */
  result?: Result;
  /** The coach's summary, once today's session has ended. */
  summary?: SessionSummary;
}

let kept: Sitting | undefined;

function gameKeyOf(setting: Setting, role: Role): string {
  return JSON.stringify([setting, role, currentLanguage()]);
}

/**
 * The practice in progress, if it is of this game, and a function that replaces it. An address that
 * asks for some other free practice doesn't get it, but the plain address of Practise does.
 */
export function useSitting(
  setting: Setting,
  role: Role,
  choice: Choice,
): [Sitting | undefined, (sitting: Sitting | undefined) => void] {
  // A new object never equals the last one, so `redraw({})` always draws the component again.
  const [, redraw] = useState({});
  function replace(sitting: Sitting | undefined): void {
    kept = sitting;
    redraw({});
  }
  const isWanted =
    choice.kind === "today" || JSON.stringify(choice) === JSON.stringify(kept?.choice);
  return [kept?.gameKey === gameKeyOf(setting, role) && isWanted ? kept : undefined, replace];
}

/** The fields of a sitting that start afresh with each question. */
function freshQuestion(
  asked: Asked,
): Pick<Sitting, "asked" | "stopwatch" | "help" | "isPaused" | "result"> {
  return { asked, stopwatch: new Stopwatch(), help: NO_HELP, isPaused: false, result: undefined };
}

/** Starts some practice, and asks its first question. */
export function begin(setting: Setting, role: Role, choice: Choice): Reply<Sitting> {
  const history = load("practice");
  const started =
    choice.kind === "today"
      ? attempt("start_today", setting, role, randomSeed(), history, now())
      : attempt(
          "start_free",
          setting,
          role,
          choice.skill?.name ?? null,
          choice.seed ?? randomSeed(),
          history,
        );
  if (started.error !== undefined) return started;
  const first = attempt("ask");
  if (first.error !== undefined) return first;
  const gameKey = gameKeyOf(setting, role);
  return {
    ok: {
      gameKey,
      choice,
      number: 1,
      recordedCount: 0,
      rightCount: 0,
      ...freshQuestion(first.ok as Asked),
    },
  };
}

/** The sitting at its end: with a summary, or `undefined` if there is nothing to sum up. */
export function ended(sitting: Sitting): Sitting | undefined {
  const summary = sitting.recordedCount > 0 ? call("summary", now()) : null;
  return summary ? { ...sitting, summary } : undefined;
}

/** The sitting at its next question, or at its end if there is none. */
export function advanced(sitting: Sitting): Sitting | undefined {
  const asked = call("ask");
  return asked
    ? { ...sitting, ...freshQuestion(asked), number: sitting.number + 1 }
    : ended(sitting);
}

function effortSoFar({ stopwatch, help }: Sitting): Effort {
  return { time: now().time, millis: stopwatch.millis(), helped: help.wasSeen };
}

/** The sitting once its question has ended. Any record of the answer is added to the history. */
function finished(
  sitting: Sitting,
  { marked, line }: Finished,
  how: Omit<Result, "marked">,
): Sitting {
  const result = { marked, ...how };
  if (line === null) return { ...sitting, result };
  addToHistory([line]);
  const rightCount = sitting.rightCount + Number(isRight(result));
  return { ...sitting, result, rightCount, recordedCount: sitting.recordedCount + 1 };
}

/**
 * Has an answer marked, and adds it to the history. It fails if the text can't be read, which
 * doesn't count as a mistake.
 */
export function answered(sitting: Sitting, text: string): Reply<Sitting> {
  const effort = effortSoFar(sitting);
  const reply = attempt("mark", text, effort);
  if (!reply.ok) return reply;
  return { ok: finished(sitting, reply.ok, { effort, wasSkipped: false }) };
}

/** Gives up on the question. */
export function skipped(sitting: Sitting): Sitting {
  const effort = effortSoFar(sitting);
  return finished(sitting, call("skip", effort), { effort, wasSkipped: true });
}
