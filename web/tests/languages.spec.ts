// The page in other languages: choosing one, using it, and whether its text fits.

import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { PAGE } from "../scripts/browser";
import { LANGUAGES, expect, test } from "./support";

const html = (page: Page) => page.locator("html");
const languageSwitch = (page: Page) => page.locator("footer select");

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is in German, and says who translated it", async ({ app, page }) => {
    await app.open("");
    await expect(html(page)).toHaveAttribute("lang", "de");
    await expect(app.link("Lernen")).toBeVisible();
    await expect(page.locator("footer")).toContainText("Muttersprach");
    await app.isAccessible();
  });

  test("a choice is remembered, and a link's language holds for its tab alone", async ({
    app,
    page,
    context,
  }) => {
    await app.open("#learn?lang=nl");
    await expect(html(page)).toHaveAttribute("lang", "nl");
    await languageSwitch(page).selectOption("en");
    await expect(app.link("Learn")).toBeVisible();
    await page.reload();
    await expect(app.link("Learn")).toBeVisible();

    await app.follow("#perform?lang=fr");
    await app.link("Apprendre").click();
    await page.reload();
    await expect(app.link("Apprendre")).toBeVisible();

    const other = await context.newPage();
    await other.goto(PAGE.href);
    await expect(other.getByRole("link", { name: "Learn", exact: true })).toBeVisible();
  });

  test("a link may put the language anywhere, and one that the page lacks is ignored", async ({
    app,
    page,
  }) => {
    await app.open("#explore?lang=tlh");
    await expect(html(page)).toHaveAttribute("lang", "de");
    await app.open("#?lang=ES");
    await expect(html(page)).toHaveAttribute("lang", "es");
    await expect(page.locator("nav [aria-current]")).toHaveAttribute("href", "#start");
    await app.open("?lang=fr#start");
    await expect(html(page)).toHaveAttribute("lang", "fr");
    await languageSwitch(page).selectOption("nl");
    await page.reload();
    await expect(html(page)).toHaveAttribute("lang", "nl");
  });
});

test("cards are read and written in the language, and a change of it keeps them", async ({
  app,
  page,
}) => {
  await app.open("#perform?role=magician&lang=de");
  await app.type("Kreuz Bube, Karo 8, Herzdame");
  expect(await app.faceUp()).toBe("Kreuz Bube,Karo Acht,Herz Dame");
  const queen = page.locator(".cloth img").nth(2);
  const germanPicture = await queen.getAttribute("src");
  await app.type("Kreuz Bube");
  await expect(app.alert()).toContainText("er Kreuz Bube");

  await languageSwitch(page).selectOption("en");
  await expect.poll(app.faceUp).toBe("jack of clubs,eight of diamonds,queen of hearts");
  expect(await queen.getAttribute("src")).not.toBe(germanPicture);
});

test("rules are shown in the language's letters, and stored and shared in the file's", async ({
  app,
  page,
}) => {
  await app.open("#rules?lang=fr");
  await expect(page.locator(".summary")).toContainText("PMG");
  await page
    .locator("details")
    .evaluateAll((all) => all.forEach((each) => each.setAttribute("open", "")));
  await page.locator("select:has(option[value=HML])").first().selectOption({ label: "GMP" });
  expect(await page.evaluate("localStorage['cheney.rules']")).toMatch(/table = \["HML", ?"LHM"/);
  await expect(page.locator(".share input")).toHaveValue(/HML.*&lang=fr$/);
});

test("the projector opens in the language of the teacher's tab", async ({ app, page, context }) => {
  await app.open("#teach?lesson=circle&lang=it");
  const opened = context.waitForEvent("page");
  await page.locator("a[target=_blank]").click();
  await expect(html(await opened)).toHaveAttribute("lang", "it");
});

test("a message that a language lacks is shown in English", async ({ page }) => {
  // This copy of the page has lost all of German but one message.
  const thinned = readFileSync(PAGE, "utf8").replace(/(?<="language-de"><!--)[^-]*/, (base64) => {
    const { page: sources } = JSON.parse(gunzipSync(Buffer.from(base64, "base64")).toString());
    const translation = { library: "", page: { view_learn: sources.view_learn } };
    return gzipSync(JSON.stringify(translation)).toString("base64");
  });
  await page.route("https://cheney.test/", (route) =>
    route.fulfill({ body: thinned, contentType: "text/html" }),
  );
  await page.goto("https://cheney.test/#print?sheet=cue&lang=de");
  await expect(page.locator("nav a")).toContainText(["Lernen", "Practise"]);
  await expect(page.locator(".cue").first()).toContainText("Magician");
});

const VIEWS = [
  "start",
  "magician",
  "learn",
  "learn?chapter=order&part=1",
  "learn?cards=JC,8D,6H,AD,2C",
  "practise",
  "practise?role=assistant&step=sort&seed=1",
  "perform",
  "perform?role=magician&routine=three-card",
  "guide",
  "teach",
  "teach?lesson=hunt",
  "mark",
  "investigate?secret=77",
  "explore",
  "explore?deck=8&hand=3",
  "rules",
  "print",
  "install",
];

/** The text of each control that cuts its own text off, or reaches beyond the screen. */
function overflowing(): string[] {
  const controls = [
    ...document.querySelectorAll<HTMLElement>("button, a, summary, select, h1, h2"),
  ];
  const isBad = (control: HTMLElement): boolean => {
    if (!control.checkVisibility() || control.closest(".paper, .cue, .map")) return false;
    const isCut = control.clientWidth > 0 && control.scrollWidth > control.clientWidth + 1;
    return (
      (isCut && control.tagName !== "SELECT") || control.getBoundingClientRect().right > innerWidth
    );
  };
  return controls.filter(isBad).map((control) => control.innerText);
}

for (const language of LANGUAGES) {
  test(`every view fits a narrow phone in ${language}`, async ({ app, page, hasTouch }) => {
    test.skip(!hasTouch, "it sets its own screen");
    await page.setViewportSize({ width: 320, height: 640 });
    await app.open(`#install?lang=${language}`);
    for (const view of VIEWS) {
      await app.follow(`#${view}`);
      await page
        .locator("details")
        .evaluateAll((all) => all.forEach((each) => each.setAttribute("open", "")));
      await expect(app.alert()).toHaveCount(0);
      expect.soft(await page.evaluate(overflowing), view).toEqual([]);
      expect.soft(await page.evaluate("document.documentElement.scrollWidth"), view).toBe(320);
    }
  });
}
