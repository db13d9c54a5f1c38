// What the tests, the benchmark and the screenshot share: the built page, and a Chromium to open
// it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PAGE = new URL("../dist/cheney.html", import.meta.url);

/** The first of these programs that is on the path. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  return candidates.find(existsSync);
}

/**
 * Uses `$CHROMIUM`, or else a Chromium on the path, or else Playwright's own. The headless shell is
 * preferred to the whole browser, because it starts a page far sooner.
 */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    onPath("chromium-headless-shell") ??
    onPath("chromium", "chromium-browser", "google-chrome"),
};
