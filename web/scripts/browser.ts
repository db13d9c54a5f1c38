// What the tests, the benchmark and the screenshot share: the built page, and a Chromium to open it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PAGE = new URL("../dist/cheney.html", import.meta.url);

/** The first of these programs that is on the path. */
export const onPath = (...names: string[]): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** `$CHROMIUM`, else one on the path, else Playwright's own. The shell starts a page far sooner. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    onPath("chromium-headless-shell") ??
    onPath("chromium", "chromium-browser", "google-chrome"),
};
