// Advice is in the page's terms, and a button takes it.

import { cheney, expect, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

test("a joker offers the routine that has it, and the cards are kept", async ({ app, page }) => {
  for (const hash of ["#perform", "#perform?routine=classic"]) {
    await app.open(hash);
    await page.evaluate("sessionStorage.clear()");
    await page.reload();
    await app.type("7H 2D");
    await app.type("JK1 5C 6C");
    await expect(page.getByRole("button", { name: "Play with" })).toHaveCount(1);
    await app.isAccessible();
    await app.tap("Play with the routine jokers", "Turn it over");
    await expect(app.link("Method: jokers")).toBeVisible();
    expect(await app.faceUp()).toBe(
      cheney("assist --routine jokers --style words 7H,2D,JK1,5C,6C"),
    );
  }
  await app.open("#perform?routine=any-card&role=magician");
  await app.type("JK1");
  await expect(app.alert()).toBeVisible();
  await expect(page.getByRole("button", { name: "Play with" })).toHaveCount(0);
});

test("a trick without a routine is offered a deck, and names its method", async ({ app }) => {
  await app.open("#perform?hand=6&role=magician");
  await app.type("7H JK1");
  await expect(app.alert()).toContainText("a deck of 53 has a joker, and a deck of 54 has both");
  await app.tap("Play with a deck of 54");
  expect(await app.faceUp()).toBe("seven of hearts,joker");
  await expect(app.link("Method: ladder")).toBeVisible();
});

test("a trick that can't be played offers those that can", async ({ app, page }) => {
  for (const [hash, button, then] of [
    ["deck=125", "Play with a deck of 124", "5 cards from 124, 4 shown"],
    ["deck=125", "Play with a hand of 6 and 5 shown", "6 cards from 125, 5 shown"],
    ["show=2", "Play with 4 shown", "Pick any 5 cards"],
    ["hand=13&show=7&method=ladder", "Play with the plan method", "13 cards from 52, 7 shown"],
  ] as const) {
    await app.open(`#perform?${hash}`);
    await expect(app.alert()).not.toContainText(/--|\(a deck/);
    await app.tap(button);
    await expect(page.getByText(then)).toBeVisible();
  }
});

test("a flag appears only within a command to run", async ({ app, page }) => {
  await app.open("#perform?deck=114&hand=47&show=16");
  await expect(app.alert().locator("code")).toContainText("cheney plan --deck 114 --hand 47");
  await expect(app.alert()).not.toContainText("--plan");
  await expect(page.getByRole("button")).toHaveCount(0);

  for (const [hash, typed, says] of [
    ["#perform?deck=124&role=magician", "0", "a deck numbered from 0 starts them at 0"],
    ["#perform?role=magician", "7", "it needs a suit"],
    ["#perform?role=magician", "sept de coeur", "is not a card"],
    ["#investigate?secret=1", "JK1", "is not in this deck"],
  ] as const) {
    await app.open(hash);
    await app.type(typed);
    await expect(app.alert()).toContainText(says);
    await expect(app.alert()).not.toContainText("--");
  }
  // Investigate has one deck, so there is nothing to change.
  await expect(page.getByRole("button", { name: "Play with" })).toHaveCount(0);
});
