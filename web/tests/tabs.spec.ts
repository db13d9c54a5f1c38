// Tabs share what is stored, and say when it can't be.

import { PAGE } from "../scripts/browser";
import { cheney, expect, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

test("a tab plays by the rules that another chose, and adds to them", async ({ app, page }) => {
  await app.open("#perform");
  const other = await page.context().newPage();
  await other.goto(PAGE.href + "#rules");
  await other.getByRole("button", { name: "mit", exact: true }).click();
  await expect(app.link("Rules: mit")).toBeVisible();
  await app.type("7H 2D 6D 5C 6C");
  await app.tap("Turn it over");
  expect(await app.faceUp()).toBe(cheney("assist --rules mit --style words 7H,2D,6D,5C,6C"));

  await app.link("Rules").click();
  await page.getByLabel("The rules file").fill('ace = "high"');
  await other.getByLabel("Count the step").selectOption('"down"');
  await expect(page.getByLabel("The rules file")).toHaveValue(/"high"[^]*"down"/);
});

test("history and a class's rounds follow another tab", async ({ app, page }) => {
  await app.open("#practise");
  const other = await page.context().newPage();
  await other.goto(PAGE.href + "#practise?free=on");
  for (const name of ["Begin", "ace of spades"])
    await other.getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("img", { name: /last (1 )?answer/ })).toBeVisible();

  await app.open("#investigate?secret=77");
  await other.goto(PAGE.href + "#investigate?secret=77");
  await other.getByRole("button", { name: "Deal", exact: true }).click();
  await expect(page.getByRole("row")).toHaveCount(2);
});

test("full storage is reported in every view", async ({ app, page }) => {
  await page.addInitScript(
    `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`,
  );
  await app.open(`#perform?rules=${encodeURIComponent('sort = "rank-first"')}`);
  await expect(app.alert()).toHaveCount(0);
  await app.tap("Save as my rules");
  for (const view of ["Perform", "Learn", "Explore", "Rules"]) {
    await app.link(view).click();
    await expect(app.alert()).toContainText("won't save your rules");
  }
  await expect(app.button("mit")).toHaveAttribute("aria-pressed", "true");
});
