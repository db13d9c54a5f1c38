// What the page keeps in the browser. Where storage is blocked or full, it keeps it in memory.

type Key = "rules" | "practice" | "investigation" | `pairs.${string}`;

/** Values that the browser refused to store. */
const unsaved = new Map<Key, string>();

export function load(key: Key): string {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`cheney.${key}`) ?? "";
  } catch {
    return "";
  }
}

export function save(key: Key, value: string): void {
  try {
    localStorage.setItem(`cheney.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Keeps a value for this visit only, leaving what is stored as it is. */
export function hold(key: Key, value: string): void {
  unsaved.set(key, value);
}

export const isUnsaved = (key: Key): boolean => unsaved.has(key);
