// What the tests of the site share: a host for it.

import { type Page, test as base, expect } from "@playwright/test";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { PAGE } from "../scripts/browser";
import { type Host, serve } from "../scripts/serve";

/** A copy of the built site, below the root of its host as a project's pages are. */
export const test = base.extend<{ site: Host & { folder: string } }>({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use, info) => {
    const folder = join(info.outputPath("host"), "cheney");
    cpSync(new URL("site", PAGE), folder, { recursive: true });
    const host = await serve(info.outputPath("host"));
    await use({ ...host, url: `${host.url}cheney/`, folder });
    await host.stop();
  },
});

export async function install(page: Page, url: string) {
  await page.goto(url);
  await expect
    .poll(() => page.evaluate("navigator.serviceWorker.controller?.state"))
    .toBe("activated");
}
