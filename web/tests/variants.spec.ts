// Variants: Explore counts them, and Perform and Learn play them as the command does.

import type { Page } from "@playwright/test";
import { cheney, expect, test } from "./support";

const offer = (page: Page, name: string) =>
  page.locator(".variants").getByRole("button", { name: new RegExp(`^${name}`) });

test("Explore offers each variant with its counts, and plays it", async ({ app, page }) => {
  await app.open("#explore?hand=4&show=3");
  await expect(app.caption()).toContainText("Impossible");
  await expect(app.link("four-card")).toBeVisible();
  await expect(offer(page, "Cards may be turned")).toContainText(
    "Possible: 1,060,800 rows for 270,725 hands",
  );
  await expect(offer(page, "The order says nothing")).toContainText("Impossible: 22,100 rows");
  await app.isAccessible();

  await offer(page, "The order says nothing").click();
  await offer(page, "Hidden cards lie").click();
  await expect(offer(page, "The order says nothing")).toHaveAttribute("aria-pressed", "false");
  await expect(app.caption()).toContainText("Possible");
  await app.link("Play it").click();

  await app.type("5C JD 3H 8H");
  expect(cheney("assist --hand 4 --hidden-in-row --row-only 5C JD 3H 8H")).toBe("XX,JD,8H,3H");
  await expect(page.locator(".cloth .spread li")).toHaveCount(4);
  expect(await app.faceUp()).toBe("jack of diamonds,eight of hearts,three of hearts");
  await app.tap("Turn it over");
  await expect(page.locator(".cloth .spread li")).toHaveCount(4);
  expect(await app.faceUp()).toMatch(/^five of clubs,jack/);
  await app.link("How?").click();
  await expect(page.locator(".lesson")).toContainText("a row can say any number from 0 to 23");
});

test("the magician reads a row with the hidden card in it", async ({ app }) => {
  await app.open("#perform?role=magician&hand=4&hidden-in-row=on");
  await expect(app.caption()).toContainText("all 4 in order, with 1 face down");
  await app.type("XX JD 8H 3H");
  expect(await app.faceUp()).not.toContain("five");
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText("The five of clubs.");
});

test("an impossible trick leads to the variants that work", async ({ app, page }) => {
  await app.open("#explore?hand=3&show=2");
  await app.tap("if cards may be turned sideways and the hidden ones lie face down in the row");
  await expect(app.link("Play it")).toHaveAttribute("href", /turns=2&hidden-in-row=on/);

  await app.open("#perform?hand=4");
  await app.tap("Play with turned cards");
  await expect(page.getByText("Cards may be turned sideways.")).toBeVisible();
  await app.choose("classic");
  expect(page.url()).not.toContain("turns");
});

test("a link with a mistyped variant plays nothing", async ({ app }) => {
  for (const query of ["unordered=off", "turns=two", "routine=jokers&turns=2", "turns=3"]) {
    await app.open(`#perform?${query}`);
    await expect(app.alert()).toBeVisible();
    await expect(app.button("Deal")).toHaveCount(0);
  }
});
