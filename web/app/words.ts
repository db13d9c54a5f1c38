// Wording.

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** “A, B and C”. `Intl.ListFormat` takes a slow phone a fifth of a second to load. */
export const listed = (items: string[]): string =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
