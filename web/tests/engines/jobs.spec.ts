// The main jobs, in the engines that aren't Chromium's.

import { test as base, expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { By, Key, type WebDriver, until } from "selenium-webdriver";
import { PAGE } from "../../scripts/browser";
import { type Engine, withBrowser } from "../../scripts/engines";
import { serve } from "../../scripts/serve";
import { cheney } from "../support";

class App {
  constructor(readonly browser: WebDriver) {}

  find = (by: By) => this.browser.wait(until.elementLocated(by), 20_000);
  run = <T>(expression: string) => this.browser.executeScript<T>(`return ${expression}`);

  async open(hash: string, address = PAGE.href) {
    await this.browser.get("about:blank");
    await this.browser.get(address + hash);
    await this.find(By.css("main"));
  }

  async tap(...names: string[]) {
    for (const name of names) {
      const named = `[normalize-space()="${name}" or .//@aria-label="${name}"]`;
      const control = await this.find(By.xpath(`(//button|//a)${named}`));
      await this.browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
      await control.click();
    }
  }

  async type(text: string) {
    const box = await this.find(By.css("form input"));
    await box.sendKeys(text);
    await box.sendKeys(Key.ENTER);
  }

  says = (text: string) =>
    expect.poll(() => this.run("document.querySelector('main').textContent")).toContain(text);

  /** The cards face up on the cloth, as `--style words` writes them. */
  shows = (cards: string) =>
    expect
      .poll(() =>
        this.run(`[...document.querySelectorAll(".cloth .face")]
          .map((face) => face.naturalWidth === 0 ? "broken" : face.alt ?? face.textContent).join()`),
      )
      .toBe(cards);
}

const test = base.extend<{ app: App }, { engine: WebDriver }>({
  engine: [
    // eslint-disable-next-line no-empty-pattern
    ({}, use, info) => withBrowser(info.project.name as Engine, use),
    { scope: "worker" },
  ],
  app: async ({ engine }, use) => {
    const app = new App(engine);
    await use(app);
    await app.run("localStorage.clear(), sessionStorage.clear()");
  },
});

const HAND = "7H 2D 6D 5C 6C";

test("perform, in both roles", async ({ app }) => {
  await app.open("#perform");
  await app.tap("seven of hearts", "two of diamonds");
  await app.type("6D 5C 6C");
  await app.shows(cheney("assist --row-only --style words", HAND));
  await app.open("#perform?role=magician&hand=13&show=7");
  const row = cheney("assist --hand 13 --show 7 --row-only", "974.AJ3.63.AK963");
  await app.type(row);
  await app.tap("Turn them over");
  for (const card of cheney("reveal --hand 13 --show 7 --style words", row).split(","))
    await app.says(card);
});

test("the stage conceals its address through a reload, and guesses again", async ({ app }) => {
  await app.open("#perform?role=magician&routine=jokers&stage=on");
  await app.type("JC 8D 6H AD");
  await app.browser.navigate().refresh();
  await app.tap("Turn it over", "Not that one?");
  await app.says("Could it be the seven of diamonds?");
  expect(await app.run("location.hash")).toBe("#stage");
  expect(await app.run("document.documentElement.scrollHeight <= innerHeight")).toBe(true);
  await app.tap("Leave the stage");
  await app.says("Method: jokers");
});

test("learn", async ({ app }) => {
  await app.open("#learn?row=QH,9S,3C,5D");
  await app.says("Find a pair");
  await app.tap("Next");
  await app.find(By.css("[aria-label^='From queen of hearts, count']"));
});

test("practise, with the history kept", async ({ app }) => {
  await app.open("#practise?seed=1");
  await app.tap("Begin", "queen of diamonds");
  await app.says("Counted the wrong way");
  await app.open("#practise");
  await app.find(By.css("[aria-label*='of which 0 were right']"));
});

test("investigate", async ({ app }) => {
  await app.open("#investigate?secret=77");
  await app.type(HAND);
  const secret = test.info().outputPath("secret.toml");
  writeFileSync(secret, cheney("rules random --seed 77"));
  await app.shows(cheney(`assist --style words --rules ${secret}`, HAND));
});

test("explore: pair a hand, finish, and play by the result", async ({ app }) => {
  await app.open("#explore?deck=8&hand=3");
  await app.tap("Clear", "3 1 free");
  await app.browser.actions().sendKeys(Key.ARROW_RIGHT, Key.ENTER).perform();
  await app.says("→ 3 2");
  await app.tap("Finish", "Play it");
  await app.type("1 2 3");
  await app.shows("3,2");
});

test("rules are kept and played by, and the key is set out for print", async ({ app }) => {
  await app.open("#rules");
  await app.tap("mit");
  await app.open("#perform");
  await app.type(HAND);
  await app.shows(cheney("assist --rules mit --row-only --style words", HAND));
  await app.open("#print?sheet=key&seed=1");
  const answer = cheney("assist --rules mit --style symbols", cheney("deal --seed 1"));
  expect(await app.find(By.css(".solutions")).getText()).toBe(answer.split(",")[4]);
});

test("the site plays with its host gone", async ({ app }) => {
  const host = await serve(fileURLToPath(new URL("site", PAGE)));
  try {
    await app.open("", host.url);
    await expect.poll(() => app.run("navigator.serviceWorker.controller?.state")).toBe("activated");
  } finally {
    await host.stop();
  }
  // No cache but the worker's has this address.
  await app.open("?offline#perform", host.url);
  await app.type(HAND);
  await app.shows(cheney("assist --row-only --style words", HAND));
});
