// Bad input gets a message in place and loses nothing; text stays text.

import { expect, stored, test } from "./support";

test.skip(({ hasTouch }) => !hasTouch, "one size of screen is enough, and the small one is harder");

const MARKUP = "<img src=x onerror=alert(1)>";

test("a bad card keeps the good ones, and what was typed", async ({ app, page }) => {
  await app.open("#perform");
  await app.tap("Show the cards");
  await app.type("7H 2D");
  await app.type("<b>");
  await expect(app.alert()).toContainText("<b> is not a card");
  await expect(page.getByLabel("Type cards")).toHaveValue("<b>");
  await app.type("7♥");
  await expect(app.alert()).toContainText("seven of hearts appears twice");
  expect(await app.faceUp()).toBe("seven of hearts,two of diamonds");
  await app.isAccessible();
});

test("a bad link says what is wrong with it", async ({ app, page }) => {
  const markup = encodeURIComponent(MARKUP);
  for (const [hash, says] of [
    [`#perform?rules=${markup}`, "rules in this link can't be read"],
    [`#perform?deck=${markup}`, "must be a whole number"],
    ["#perform?deck=125", "impossible"],
    ["#perform?hand=501&deck=9999", "at most 500"],
    ["#perform?method=%ff%", "methods are"],
    [`#learn?row=${markup}`, "<img is not a card"],
    ["#learn?row=JC,8D,6H,AD&round=x", "whole numbers"],
    ["#investigate?secret=__proto__", "damaged"],
    ["#explore?deck=99999999999999999999999", "too large"],
    ["#explore?show=9", "can't show"],
    ["#print?sheet=key&seed=-1", "not a sheet's number"],
    ["#constructor", "no view"],
  ]) {
    await app.open(hash);
    await expect(app.alert()).toContainText(says!);
    await expect(page.locator("img[src=x]")).toHaveCount(0);
  }
});

test("a bad rules file stays to be corrected, and the last good rules stay in force", async ({
  app,
  page,
}) => {
  await app.open("#rules");
  await app.tap("mit");
  await app.upload("Open a file", `\n"${MARKUP}" = 1`);
  await expect(app.alert()).toContainText(`Line 2: there is no key ${MARKUP}`);
  await expect(page.getByLabel("The rules file")).toHaveValue(/onerror/);
  await expect(app.button("mit")).toHaveAttribute("aria-pressed", "true");
});

test("state that was saved in format version 1 opens whole", async ({ app, page }) => {
  const saved = {
    "cheney.rules": 'sort = "rank-first"\n',
    "cheney.practice": stored("history-1.jsonl"),
    "cheney.investigation": stored("investigation-1.json"),
  };
  await page.addInitScript(
    `if (location.protocol === "file:") Object.assign(localStorage, ${JSON.stringify(saved)})`,
  );
  await app.open("#rules");
  await expect(app.button("mit")).toHaveAttribute("aria-pressed", "true");
  await app.link("Practise").click();
  await expect(page.getByRole("row", { name: /Whole rounds/ })).toContainText("40% → 100%");
  await app.goToInvestigate();
  await expect(page.getByRole("row").last()).toContainText("✓ right");
});

test("damaged state is reported, and never overwritten", async ({ app, page }) => {
  await app.open("#perform");
  const damaged = {
    "cheney.rules": "[[",
    "cheney.practice": "{half",
    "cheney.investigation": '{"version":2}',
  };
  await app.store(damaged);
  await app.open("#investigate");
  await expect(app.alert()).toContainText("saved rounds can't be read");
  await app.tap("Deal");
  await expect(page.getByRole("row")).toHaveCount(2);
  await app.link("Practise").click();
  await app.tap("Free practice", "Begin", "ace of spades", "Stop");
  await expect(app.alert()).toContainText(["saved rules can't be read", "can't be read: 1"]);
  const kept = await page.evaluate(() => ({ ...localStorage }));
  expect(kept).toEqual({
    ...damaged,
    "cheney.last-view": "#practise",
    "cheney.last-game": "#perform",
    "cheney.practice": expect.stringMatching(/^\{half\n\{"version":1.*\n$/),
  });
});

for (const [how, script] of [
  [
    "blocked",
    `Object.defineProperty(window, "localStorage", { get() { throw new Error("denied") } })`,
  ],
  [
    "full",
    `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`,
  ],
]) {
  test(`practice goes on, and can be exported, when storage is ${how}`, async ({ app, page }) => {
    await page.addInitScript(script!);
    await app.open("#practise?free=on");
    await app.tap("Begin", "ace of spades", "Next", "ace of spades", "Stop");
    await expect(app.alert()).toContainText("won't save your history");
    expect((await app.download("Export")).trim().split("\n")).toHaveLength(2);
  });
}
