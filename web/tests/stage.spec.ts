// Stage mode, and the page on a projector or with large text.

import { expect, test } from "./support";

/** A wake lock and a voice that note what is asked of them. */
const DEVICE = `
  window.locks = [];
  window.said = [];
  Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    const lock = { released: false, async release() { lock.released = true } };
    locks.push(lock);
    return lock;
  } } });
  speechSynthesis.speak = (words) => said.push(words.text);`;

test("the stage fills the screen, stays awake and names the card", async ({ app, page }) => {
  const released = () => page.evaluate("locks.map((lock) => lock.released)");
  const isFull = () => page.evaluate("document.fullscreenElement !== null");
  const width = async () => (await page.locator(".cloth .face").first().boundingBox())!.width;
  await page.addInitScript(DEVICE);
  await app.open("#perform?role=magician");
  await app.type("JC 8D 6H AD");
  const usual = await width();
  await app.tap("Stage");
  await expect(page.getByRole("navigation")).toBeHidden();
  await expect.poll(isFull).toBe(true);
  expect(await width()).toBeGreaterThan(usual * 1.4);
  await expect(app.button("Turn it over")).toBeInViewport({ ratio: 1 });
  await app.isAccessible();

  await expect.poll(released).toEqual([false]);
  for (const hidden of [true, false]) {
    await page.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"))`);
  }
  await expect.poll(released).toEqual([true, false]);

  await app.tap("Turn it over", "Next round", "Say it aloud");
  await app.type("JC 8D 6H AD");
  expect(await page.evaluate("said")).toEqual([]);
  await app.tap("Turn it over");
  expect(await page.evaluate("said")).toEqual(["The two of clubs."]);

  await app.tap("Leave the stage");
  await expect(app.button("Stage")).toBeFocused();
  await expect.poll(isFull).toBe(false);
  await expect.poll(released).toEqual([true, true]);
});

test("the stage's buttons stay on the screen", async ({ app, page }) => {
  await app.open("#perform");
  await app.tap("Stage");
  for (const routine of ["four-card", "kleber", "two-of-eight"]) {
    await page.evaluate(`location.hash = "#perform?routine=${routine}&stage=on"`);
    await app.tap("Deal");
    await expect(app.button("Change a card"), routine).toBeInViewport({ ratio: 1 });
  }
});

test("the stage does without what the browser lacks", async ({ app, page }) => {
  await page.addInitScript(`
    delete Navigator.prototype.wakeLock;
    delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen;
    Object.defineProperty(window, "speechSynthesis", { value: undefined });`);
  await app.open("#perform?routine=eight&role=magician&aloud=on");
  await app.tap("Stage");
  await page.reload();
  await expect(page.getByText("may let the screen sleep")).toBeVisible();
  await expect(page.getByText("numbered from 0")).toBeVisible();
  await expect(page.getByRole("button", { name: /Full screen|aloud/ })).toHaveCount(0);
  await app.type("5 2");
  await app.tap("Turn it over");
  await expect(app.caption()).toHaveText("7.");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation")).toBeVisible();
});

test("text at 200% stays on the screen", async ({ app, page }) => {
  const browser = await page.context().newCDPSession(page);
  await app.open("#perform");
  await browser.send("Page.enable");
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  for (const view of ["Learn", "Practise", "Teach", "Explore", "Rules", "Start", "Perform"]) {
    await app.link(view).click();
    await expect(app.link(view)).toHaveAttribute("aria-current", "page");
    const size = await page.evaluate<string>("getComputedStyle(document.body).fontSize");
    expect(parseFloat(size)).toBeGreaterThanOrEqual(32);
    await app.fitsTheScreen();
  }
  await app.goToInvestigate();
  await app.button("Deal").waitFor();
  await app.fitsTheScreen();
});

test("on a projector the answer is above the fold", async ({ app, page, hasTouch }) => {
  test.skip(hasTouch, "it sets its own size of screen");
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const routine of ["classic", "kleber", "four-card", "two-of-eight"]) {
    await app.open(`#perform?routine=${routine}`);
    await app.tap("Deal");
    await expect(page.locator("button.primary")).toBeInViewport({ ratio: 1 });
    await app.open(`#learn?walk=on&routine=${routine}&role=magician`);
    while (await app.button("Next").isVisible()) await app.tap("Next");
    await expect(page.locator(".lesson"), routine).toBeInViewport({ ratio: 1 });
  }
});
