// What the page keeps in the browser, and follows as other tabs change it. Where storage is blocked
// or full, it keeps it in memory.

import { useLayoutEffect, useState } from "preact/hooks";

/** Each kind of key, and what to say while the browser won't store it. */
const WARNINGS = {
  rules: "this browser won't save your rules; keep their link or their file, from Rules",
  "earlier-rules":
    "this browser won't keep your earlier rules; go back to them in Rules, and save their file",
  performance: "this browser won't save the round, so a reload would lose it",
  practice: "this browser won't save your history; export it from Practise before you leave",
  investigation:
    "this browser won't save the rounds; export them from Investigate before you leave",
  pairs: "this browser's storage is blocked or full; export your pairs from Explore to keep them",
};

type Kind = keyof typeof WARNINGS;
type Key = Exclude<Kind, "pairs"> | `pairs.${string}`;

const warningFor = (key: Key): string => WARNINGS[key.split(".")[0] as Kind];

const PREFIX = "cheney.";

/** Each tab has a performance of its own, and shares the rest. */
const area = (key: Key): Storage => (key === "performance" ? sessionStorage : localStorage);

/** Values that last for this visit only. */
const held = new Map<Key, string>();
/** Those of them that the browser refused to store. */
const refused = new Set<Key>();
const watchers = new Set<() => void>();

const announce = (): void => watchers.forEach((watcher) => watcher());

function release(key: Key): void {
  held.delete(key);
  refused.delete(key);
}

export function load(key: Key): string {
  try {
    return held.get(key) ?? area(key).getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

export function save(key: Key, value: string): void {
  try {
    area(key).setItem(PREFIX + key, value);
    release(key);
  } catch {
    held.set(key, value);
    refused.add(key);
  }
  announce();
}

/** Keeps a value for this visit only, leaving what is stored as it is. */
export function hold(key: Key, value: string): void {
  held.set(key, value);
  announce();
}

addEventListener("storage", ({ key }) => {
  // The latest choice of rules wins. Work that is only in memory stays, to be exported.
  if (key === PREFIX + "rules") release("rules");
  announce();
});
// A page that the browser had put to sleep has missed its events.
addEventListener("pageshow", announce);
document.addEventListener("visibilitychange", announce);

/** Reads storage, and draws the component again whenever the reading changes. */
function useReading(read: () => string): string {
  const reading = read();
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const watcher = (): void => void (read() !== reading && redraw({}));
    watchers.add(watcher);
    watcher();
    return () => void watchers.delete(watcher);
  });
  return reading;
}

/** A key's value, as this tab or another last left it. */
export const useStored = (key: Key): string => useReading(() => load(key));

/** What to say about each value that the browser has refused. */
export const useStorageWarnings = (): string[] =>
  useReading(() => [...new Set([...refused].map(warningFor))].join("\n"))
    .split("\n")
    .filter((warning) => warning !== "");
