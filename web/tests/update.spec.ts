// The site goes from one real build to the next: while it is open, while it is closed, and while its
// host has only half of the new files.

import { type Page, chromium, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launchOptions } from "../scripts/browser";
import { install, test } from "./hosting";
import { App } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "nothing here depends on the screen");
test.describe.configure({ mode: "default" });

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** A copy of the sources is built here. It is inside the workspace, where the build can run cargo. */
const COPY = join(ROOT, "target/later-page");
const LATER_SITE = join(COPY, "web/dist/site");
const FIRST_NAME = "The five-card trick";
const LATER_NAME = "The later trick";

test.beforeAll(() => {
  rmSync(COPY, { recursive: true, force: true });
  mkdirSync(join(COPY, "web"), { recursive: true });
  const parts = ["app", "generated", "scripts", "site", "package.json", "tsconfig.json"];
  for (const part of ["catalogue", ...parts.map((part) => `web/${part}`)]) {
    cpSync(join(ROOT, part), join(COPY, part), { recursive: true });
  }
  for (const part of ["plans", "LICENSE-APACHE", "web/node_modules"]) {
    symlinkSync(join(ROOT, part), join(COPY, part));
  }
  const messages = join(COPY, "catalogue/en/page/page.ftl");
  writeFileSync(messages, readFileSync(messages, "utf8").replaceAll(FIRST_NAME, LATER_NAME));
  execFileSync("npx", ["tsx", "scripts/bundle.ts"], { cwd: join(COPY, "web") });
});

const heading = (page: Page) => page.locator("h1");
const offer = (page: Page) => page.getByText("A new version is ready.");

/** Starts the browser afresh, with what it kept from the last time, and closes it afterwards. */
async function withApp(run: (page: Page) => Promise<void>): Promise<void> {
  const profile = test.info().outputPath("profile");
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  await run(await context.newPage());
  await context.close();
}

/** Looks for an update, and returns the state that a new worker ends in, if there is one. */
const outcomeOfUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state;
  });

test("an open page offers an update, but never on stage", async ({ page, site }) => {
  const app = new App(page);
  await install(page, `${site.url}#perform?role=magician&stage=on`);
  await app.type("JC 8D");
  cpSync(LATER_SITE, site.folder, { recursive: true });
  await page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);
  await expect(page.locator("html")).toHaveAttribute("data-update", "ready");
  await expect(offer(page)).toHaveCount(0);
  await expect(heading(page)).toHaveText(FIRST_NAME);

  await site.stop();
  await app.tap("Leave the stage");
  await app.isAccessible();
  await app.tap("Reload");
  await expect(heading(page)).toHaveText(LATER_NAME);
  expect(await app.faceUp()).toBe("jack of clubs,eight of diamonds");
  const copies = await page.evaluate(async () => {
    const kept = await (await caches.open((await caches.keys())[0]!)).keys();
    return kept.filter(({ url }) => url.includes("index.html")).length;
  });
  expect(copies).toBe(1);
});

test("an update while the app is closed is offered at its next start", async ({ site }) => {
  await withApp(async (page) => {
    await install(page, `${site.url}#rules`);
    await new App(page).tap("mit");
    await expect(offer(page)).toHaveCount(0);
  });
  cpSync(LATER_SITE, site.folder, { recursive: true });
  await withApp(async (page) => {
    const app = new App(page);
    await page.goto(site.url);
    await app.tap("Reload");
    await expect(heading(page)).toHaveText(LATER_NAME);
    await expect(app.button("mit")).toHaveAttribute("aria-pressed", "true");
    await expect(offer(page)).toHaveCount(0);
  });
});

test("an update that is interrupted is not kept, and is fetched again", async ({ site }) => {
  await withApp((page) => install(page, site.url));
  const index = readFileSync(join(LATER_SITE, "index.html"));
  cpSync(LATER_SITE, site.folder, { recursive: true });
  writeFileSync(join(site.folder, "index.html"), index.subarray(0, index.length / 2));
  for (let starts = 0; starts < 2; starts++) {
    await withApp(async (page) => {
      await page.goto(site.url);
      await expect.poll(() => outcomeOfUpdate(page)).toBe("redundant");
      await expect(heading(page)).toHaveText(FIRST_NAME);
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect(offer(page)).toHaveCount(0);
    });
  }
  writeFileSync(join(site.folder, "index.html"), index);
  await withApp(async (page) => {
    await page.goto(site.url);
    await new App(page).tap("Reload");
    await expect(heading(page)).toHaveText(LATER_NAME);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
