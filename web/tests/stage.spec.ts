// Stage mode, and the page on a projector or with large text.

import { PAGE } from "../scripts/browser";
import { cheney, countApart, expect, test } from "./support";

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
  expect(await width()).toBeGreaterThan(usual * 1.3);
  await expect(app.button("Turn it over")).toBeInViewport({ ratio: 1 });
  await app.isAccessible();

  await expect.poll(released).toEqual([false]);
  for (const hidden of [true, false]) {
    await page.evaluate(`Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
      if (document.hidden) locks.at(-1).release();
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

test("the wake lock is asked for before full screen, and again on a tap", async ({ app, page }) => {
  await page.addInitScript(`
    window.asked = [];
    window.isAllowed = false;
    Element.prototype.requestFullscreen = async () => asked.push("full screen");
    Object.defineProperty(navigator, "wakeLock", { value: { async request() {
      asked.push("lock");
      if (!isAllowed) throw new DOMException("no gesture", "NotAllowedError");
      return { released: false, async release() {} };
    } } });`);
  await app.open("#perform");
  await app.tap("Stage");
  await expect(page.getByText("may let the screen sleep")).toBeVisible();
  expect(await page.evaluate("asked.slice(0, 2)")).toEqual(["lock", "full screen"]);
  await page.evaluate("isAllowed = true");
  await app.tap("ace of clubs");
  await expect(page.getByText("may let the screen sleep")).toHaveCount(0);
});

test("on a small screen everything fits, and the row is one line", async ({
  app,
  page,
  hasTouch,
}) => {
  test.skip(!hasTouch, "it sets its own sizes of screen");
  const boxesOf = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));
  for (const viewport of [
    { width: 320, height: 520 },
    { width: 740, height: 340 },
  ]) {
    await page.setViewportSize(viewport);
    const fits = async (selector: string, what: string): Promise<void> => {
      await countApart(page.locator(selector));
      for (const { bottom } of await boxesOf(selector))
        expect(bottom, what).toBeLessThanOrEqual(viewport.height);
      expect(await page.evaluate("document.documentElement.scrollHeight"), what).toBe(
        viewport.height,
      );
    };
    for (const routine of ["classic", "four-card", "any-of-five", "two-of-eight", "bridge"]) {
      for (const role of ["assistant", "magician"]) {
        const what = `${routine}, ${role}, ${viewport.width}`;
        await app.open(`#perform?routine=${routine}&role=${role}&stage=on`);
        await fits("button", what);
        const [deck] = await boxesOf(".deck");
        await app.tap("Deal");
        // No button comes to lie where a card of the deck was.
        for (const { bottom } of await boxesOf("button"))
          expect(bottom, what).toBeLessThanOrEqual(deck!.top + 4);
        await page.locator("button.primary").click();
        await fits("button, .cloth li, .caption", what);
        const row = await boxesOf(".cloth li:not(.apart)");
        const [hidden] = await boxesOf(".cloth .apart");
        expect(new Set(row.map(({ top }) => top)).size, what).toBe(1);
        const last = row.at(-1)!;
        expect(hidden!.top >= last.bottom || hidden!.left > last.right + 30, what).toBe(true);
        await app.tap("Next round");
      }
    }
  }
});

test("the address, the title and an impossible row give nothing away", async ({ app, page }) => {
  const rules = encodeURIComponent('sort = "rank-first"');
  await app.open("#learn");
  await page.evaluate(`location.hash = "#perform?routine=jokers&role=magician&rules=${rules}"`);
  await app.tap("Stage");
  await app.type("AS 2S 3S 4S");
  await page.reload();
  await expect(app.caption()).toHaveText(
    "I can’t see it yet. Are these right? Tap one to change it.",
  );
  await expect(page).toHaveURL(PAGE.href + "#stage");
  await expect(page).toHaveTitle("The five-card trick");
  expect(await page.locator("#app").innerHTML()).not.toMatch(/order|rules|jokers|rank|href/i);
  await app.isAccessible();

  // A copy of the address can't know the rules, so it opens off stage, where they are named.
  const copy = await page.context().newPage();
  await copy.goto(page.url());
  await expect(copy.getByRole("link", { name: "Method: jokers", exact: true })).toBeVisible();

  await page.goBack();
  await expect(app.link("Method: jokers, with rules mit")).toBeVisible();
  await page.goForward();
  await app.tap("Change card 2, two of spades", "nine of hearts", "Turn it over");
  await expect(app.caption()).toHaveText(
    `The ${cheney("reveal --routine jokers --rules mit --style words AS 9H 3S 4S")}.`,
  );
});

test("the stage doesn't play by rules that it can't read, and doesn't quote them", async ({
  app,
}) => {
  for (const broken of ["rules=key_position", "deck=125"]) {
    await app.open(`#perform?stage=on&${broken}`);
    await expect(app.alert()).toHaveText(
      "Something needs attention first; leave the stage to see what.",
    );
    await expect(app.button("Deal")).toHaveCount(0);
    await app.tap("Leave the stage");
    await expect(app.alert()).toContainText(/can't be read|impossible/);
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

test("at 1280 × 720 every scene of a walk fits", async ({ app, page, hasTouch }) => {
  test.skip(hasTouch, "it sets its own size of screen");
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const routine of ["classic", "fifteen", "eight", "four-card"]) {
    for (const role of ["assistant", "magician"]) {
      await app.open(`#learn?walk=on&routine=${routine}&role=${role}`);
      for (let isLast = false; !isLast;) {
        await expect(page.locator(".lesson"), routine).toBeInViewport({ ratio: 0.99 });
        isLast = !(await app.button("Next").isVisible());
        await page.locator("button.primary").click();
      }
    }
  }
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
