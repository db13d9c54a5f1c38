// What the page keeps in the browser's storage, and follows as other tabs change it. Where storage
// is blocked or full, values are kept in memory instead.

import { useLayoutEffect, useState } from "preact/hooks";
import { say } from "./wording";

/** Each kind of key, and what to say while the browser won't store it. */
const WARNINGS = {
  rules: "storage_refused_rules",
  "earlier-rules": "storage_refused_earlier_rules",
  performance: "storage_refused_performance",
  practice: "storage_refused_practice",
  course: "storage_refused_course",
  investigation: "storage_refused_investigation",
  pairs: "storage_refused_pairs",
  answers: "storage_refused_answers",
} as const;

type Kind = keyof typeof WARNINGS;
/** A key is its kind, perhaps with more after a dot. Pairs have keys for each trick, as `pairs.8-3-2`. */
type Key = Exclude<Kind, "pairs"> | `pairs.${string}` | "answers.earlier";

/** Keys that only save a few taps, so that nobody need be warned if they can't be stored. */
type Convenience = "last-view" | "last-game" | "secret" | "language" | "language-of-tab";

/** The keys that each tab has for itself, and that go when it closes. Tabs share the rest. */
const OF_ONE_TAB: (Key | Convenience)[] = [
  "performance",
  "secret",
  "answers",
  "answers.earlier",
  "language-of-tab",
];

/** The kinds that take weeks to make again, so that the browser is asked not to evict them. */
const WORTH_KEEPING: Kind[] = ["rules", "practice", "course"];

/** Goes before every key, since other pages on the same host share the storage. */
const PREFIX = "cheney.";

/** Values that last for this visit only. They hide whatever is stored under the same key. */
const inMemory = new Map<Key | Convenience, string>();
/** The keys that are in memory because the browser refused to store them. */
const refused = new Set<Key>();
/** The keys whose stored value couldn't be read at some time in this visit. */
const unreadable = new Set<Key>();
/** A function for each component that reads storage, to call when a value may have changed. */
const watchers = new Set<() => void>();

let hasAskedToKeep = false;

/**
 * Asks for persistent storage, once in a visit. Firefox passes the question on to the person, so it
 * isn't asked until there is something to keep. Over plain HTTP there is no way to ask.
 */
function askToKeepStorage(): void {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => undefined);
}

function kindOf(key: Key): Kind {
  return key.split(".")[0] as Kind;
}

function storageFor(key: Key | Convenience): Storage {
  return OF_ONE_TAB.includes(key) ? sessionStorage : localStorage;
}

function notifyWatchers(): void {
  for (const watcher of watchers) watcher();
}

/** Lets the stored value show again, and ends any warning about this key. */
function dropFromMemory(key: Key): void {
  inMemory.delete(key);
  refused.delete(key);
}

/** A key's value, which is empty if there is none or storage is blocked. */
export function load(key: Key | Convenience): string {
  try {
    return inMemory.get(key) ?? storageFor(key).getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * A key's value as `parse` reads it, or `undefined` if there is none or `parse` refuses it. A value
 * that is refused may be a later release's, so `save` won't overwrite it during this visit.
 */
export function loadParsed<T>(key: Key, parse: (text: string) => T | undefined): T | undefined {
  const text = load(key);
  if (text === "") return undefined;
  const value = parse(text);
  if (value === undefined) unreadable.add(key);
  return value;
}

/** Whether `loadParsed` has found a key's stored value unreadable, so that changes won't last. */
export function isUnreadable(key: Key): boolean {
  return unreadable.has(key);
}

/**
 * Stores a value, and returns whether it did. Otherwise the value is kept in memory: because the
 * stored one is unreadable, or because the browser refuses, which raises a warning.
 */
export function save(key: Key, value: string): boolean {
  inMemory.set(key, value);
  if (!unreadable.has(key)) {
    try {
      storageFor(key).setItem(PREFIX + key, value);
      dropFromMemory(key);
      if (WORTH_KEEPING.includes(kindOf(key))) askToKeepStorage();
    } catch {
      refused.add(key);
    }
  }
  notifyWatchers();
  return !inMemory.has(key);
}

/** Stores a value, unless the browser refuses. */
export function saveIfPossible(key: Convenience, value: string): void {
  try {
    storageFor(key).setItem(PREFIX + key, value);
  } catch {
    // The next visit starts from the beginning, and nothing is lost.
  }
}

addEventListener("storage", ({ key }) => {
  // The latest choice of rules wins. Other work that is only in memory stays, to be exported.
  if (key === PREFIX + "rules") dropFromMemory("rules");
  notifyWatchers();
});
// A page that the browser had put to sleep has missed its storage events.
addEventListener("pageshow", notifyWatchers);
document.addEventListener("visibilitychange", notifyWatchers);

/** Calls `read`, and draws the component again whenever `read` would give something else. */
function useReading(read: () => string): string {
  const reading = read();
  // A new object never equals the last one, so `redraw({})` always draws the component again.
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    function redrawIfChanged(): void {
      if (read() !== reading) redraw({});
    }
    watchers.add(redrawIfChanged);
    // A child's effect may have saved something since this component was drawn.
    redrawIfChanged();
    return () => {
      watchers.delete(redrawIfChanged);
    };
  });
  return reading;
}

/** A key's value, as this tab or another last left it. */
export function useStored(key: Key): string {
  return useReading(() => load(key));
}

function refusedKinds(): Kind[] {
  return [...new Set([...refused].map(kindOf))];
}

/** A warning for each kind of value that the browser has refused to store. */
export function useStorageWarnings(): string[] {
  // This call is only for its effect: the component is drawn again when the kinds change.
  useReading(() => refusedKinds().join());
  return refusedKinds().map((kind) => say(WARNINGS[kind]));
}
