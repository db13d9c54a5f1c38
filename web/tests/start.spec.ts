// Start: what a first visit sees, and where a later one opens.

import { fileURLToPath } from "node:url";
import { PAGE } from "../scripts/browser";
import { serve } from "../scripts/serve";
import { type App, cheney, expect, test } from "./support";

const HAND = "seven of hearts,two of diamonds,six of diamonds,five of clubs,six of clubs";
const ROW = cheney("assist --row-only --style words", HAND).split(",");

const magiciansCaption = (app: App) => app.caption().last();

async function carryTheCards(app: App) {
  await app.open("");
  await app.tap("Pick five cards", ...HAND.split(","), "Carry them to the magician");
}

test("a first visit sees the trick in nine taps, and then the puzzle", async ({ app, page }) => {
  await app.open("");
  await expect(page.getByRole("button")).toHaveText(["Pick five cards"]);
  await expect(page.locator("body")).not.toContainText(/\b(routine|rule|row)s?\b/i, {
    useInnerText: true,
  });
  await app.isAccessible();

  await app.tap("Pick five cards");
  await app.isAccessible();
  await app.tap(...HAND.split(","));
  expect(await app.faceUp()).toBe(ROW.join());
  await app.tap("Carry them to the magician", "Ask for the fifth card");
  await expect(magiciansCaption(app)).toHaveText("“Your fifth card is the six of clubs.”");
  await app.tap("Turn your card over");
  await expect(app.caption().first()).toContainText("The magician is right!");
  await app.isAccessible();

  await app.tap("How is that possible?");
  await expect(app.caption()).toHaveText([/^48 cards/, /only 24 orders$/]);
  await app.isAccessible();
  await app.link("Find out how it works").click();
  await expect(app.link("Begin")).toBeVisible();
});

test("the whole trick by keyboard", async ({ app }) => {
  await app.open("");
  for (const name of [
    "Pick five cards",
    "Pick for me",
    "Carry them to the magician",
    "Ask for the fifth card",
    "Turn your card over",
    "How is that possible?",
  ]) {
    await app.press(app.button(name));
  }
  await app.press(app.link("Find out how it works"));
  await expect(app.link("Begin")).toBeVisible();
});

test("swapping two cards makes the magician name another", async ({ app }) => {
  await carryTheCards(app);
  const [key, second, third, fourth] = ROW;
  await app.tap(second!, fourth!, "Ask for the fifth card");
  const named = cheney("reveal --style words", [key, fourth, third, second].join());
  expect(named).not.toBe("six of clubs");
  await expect(magiciansCaption(app)).toContainText(named);
  await app.tap("Turn your card over", "Put them back in order");
  await expect(magiciansCaption(app)).toContainText("six of clubs");
});

test("the magician alone agrees, whatever rules are saved", async ({ app, page }) => {
  await app.open("#rules");
  await app.tap("mit");
  await app.link("Start").click();
  await app.tap("Pick five cards", ...HAND.split(","), "Carry them to the magician");
  expect(await app.faceUp()).toBe(ROW.join());
  // A second device can't open a file, so there is no code to scan.
  await expect(page.locator(".doubts svg")).toHaveCount(0);

  const [alone] = await Promise.all([
    page.context().waitForEvent("page"),
    app.link("Open the magician in a new tab").click(),
  ]);
  await expect(alone).toHaveURL(`${PAGE.href}#magician`);
  for (const name of ROW) await alone.getByRole("button", { name }).click();
  await expect(alone.locator(".caption")).toContainText("six of clubs");
});

test("a hosted page offers the magician by a QR code", async ({ page }) => {
  const host = await serve(fileURLToPath(new URL("site", PAGE)));
  await page.goto(host.url);
  for (const name of ["Pick five cards", "Pick for me", "Carry them to the magician"]) {
    await page.getByRole("button", { name }).click();
  }
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByLabel("The magician’s link")).toHaveValue(`${host.url}#magician`);
  await host.stop();
});

for (const [reducedMotion, doCardsMove] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`the cards' motion follows the setting ${reducedMotion}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(`{
      const animate = Element.prototype.animate;
      window.hasMoved = false;
      Element.prototype.animate = function (...given) {
        window.hasMoved = true;
        return animate.apply(this, given);
      };
    }`);
    await carryTheCards(app);
    await expect(app.button("Ask for the fifth card")).toBeVisible();
    expect(await page.evaluate("hasMoved")).toBe(doCardsMove);
  });
}

test("a later visit opens the last view and game, but a link comes first", async ({
  app,
  page,
}) => {
  const rules = encodeURIComponent('ace = "high"');
  await app.open(`#practise?routine=jokers&role=assistant&rules=${rules}`);
  await expect.poll(() => page.evaluate("localStorage['cheney.last-view']")).toContain("practise");
  await app.open("");
  await expect(page).toHaveURL(/#practise\?routine=jokers&role=assistant$/);
  await app.open("#start");
  await expect(app.button("Pick five cards")).toBeVisible();
});
