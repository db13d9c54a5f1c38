// Building an element's `class` attribute.

/** The names whose conditions hold: `classes({ card: true, red: false })` is "card". */
export function classes(conditions: Record<string, boolean | undefined>): string | undefined {
  const names = Object.keys(conditions).filter((name) => conditions[name]);
  return names.length > 0 ? names.join(" ") : undefined;
}
