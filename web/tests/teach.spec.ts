// Teach: each lesson's plan, and its projector.

import { expect } from "@playwright/test";
import { test } from "./hosting";
import { App } from "./support";

const LESSONS = ["Two suits and a circle", "The hunt for the pattern", "From a codebook"];

for (const title of LESSONS) {
  test(`${title}: every link of the plan works, and the projector keeps the secrets`, async ({
    page,
    context,
    site,
  }) => {
    const app = new App(page);
    await page.goto(`${site.url}#teach`);
    // The lessons keep to the default rules, whatever the teacher has saved.
    await app.store({ "cheney.rules": 'direction = "down"' });
    await page.getByRole("link", { name: title }).click();
    if (title.includes("hunt")) await app.link("Set up a new class").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
    await expect(page.locator(".timings b").last()).toHaveText(/–45$/);
    await app.isAccessible();

    const plan = page.url();
    const links = await page
      .locator("main section a:not([target])")
      .evaluateAll((all) => all.map((link) => (link as HTMLAnchorElement).href));
    links.push(await page.locator(".share input").first().inputValue());
    expect(links.length).toBeGreaterThanOrEqual(7);
    for (const link of links) {
      expect(link).not.toContain("teacher=");
      await page.goto("about:blank");
      await page.goto(link);
      await page.locator(".paper, .cloth, textarea, .show, main button").first().waitFor();
      await expect(app.alert()).toHaveCount(0);
      await expect(page.locator("main")).not.toContainText(/Counting down|steps? down/);
    }

    await page.goto(plan);
    const [projector] = await Promise.all([
      context.waitForEvent("page"),
      app.link("Open the projector").click(),
    ]);
    await projector.setViewportSize({ width: 1280, height: 720 });
    const notes = await page.locator(".timings p:not(.ask)").allInnerTexts();
    for (const [at, note] of notes.entries()) {
      await expect(projector.getByText(`${at + 1} of ${notes.length}`)).toBeVisible();
      const everything = projector.url() + (await projector.locator("#app").innerHTML());
      expect(everything).not.toMatch(/teacher|rules=|[LMH]{3}|key lies/);
      expect(everything).not.toContain(note);
      expect(await projector.evaluate("document.documentElement.scrollHeight")).toBe(720);
      const sizes = await projector
        .locator(".cloth p")
        .evaluateAll((all) => all.map((line) => parseFloat(getComputedStyle(line).fontSize)));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(40);
      await projector.keyboard.press("PageDown");
    }
    await new App(projector).isAccessible();
  });
}
