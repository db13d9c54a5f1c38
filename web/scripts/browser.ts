// What the tests, the benchmark and the screenshot share: the built page, and a Chromium to open it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PAGE = new URL("../dist/cheney.html", import.meta.url);

const installed = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );

/** `$CHROMIUM`, else one on the path, else Playwright's own. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? installed.find(existsSync) };
