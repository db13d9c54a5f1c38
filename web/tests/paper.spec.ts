// What is printed: cue cards, worksheets and their keys, and the lessons' sheets.

import type { Page } from "@playwright/test";
import { LANGUAGES, ROUTINES, cheney, expect, test } from "./support";

test.skip(({ hasTouch }) => hasTouch, "paper is the same from any screen");

const FOR_PEOPLE = ROUTINES.map(([name]) => name).filter((name) => name !== "bridge");

/** Letter is shorter than A4, and the sheets are as wide on both. */
const pages = async (page: Page) =>
  (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)?.length;

for (const language of LANGUAGES) {
  test(`a cue card has its name, and fits a wallet's panels in legible type, in ${language}`, async ({
    app,
    page,
  }) => {
    await app.open(`#print?lang=${language}`);
    for (const routine of FOR_PEOPLE) {
      await app.follow(`#print?sheet=cue&routine=${routine}`);
      await expect(page.locator(".cue h2").first()).toContainText(routine);
      const panels = await page.locator(".cue > .sheet").evaluateAll((all) =>
        all.map((panel) => ({
          millimetres: Math.round((panel.getBoundingClientRect().height * 25.4) / 96),
          overflows:
            panel.scrollHeight > panel.clientHeight || panel.scrollWidth > panel.clientWidth,
          isLegible: [...panel.querySelectorAll("*")].every(
            (part) => parseFloat(getComputedStyle(part).fontSize) * 0.75 >= 6.5,
          ),
          hasRing: panel.querySelector("svg") !== null,
        })),
      );
      for (const panel of panels) {
        expect
          .soft(panel, routine)
          .toEqual({ millimetres: 54, overflows: false, isLegible: true, hasRing: false });
      }
      expect.soft(await pages(page), routine).toBe(1);
    }
  });

  test(`a worksheet and each lesson's sheets take one page in ${language}`, async ({
    app,
    page,
  }) => {
    const whys = ["circle", "hunt", "hall"].flatMap((lesson) =>
      ["why", "why-key"].map((sheet) => `${sheet}&lesson=${lesson}`),
    );
    await app.open(`#print?lang=${language}`);
    for (const sheet of [
      ...FOR_PEOPLE.map((name) => `worksheet&routine=${name}`),
      ...whys,
      "record",
    ]) {
      await app.follow(`#print?sheet=${sheet}`);
      await page.locator(".paper").waitFor();
      expect.soft(await pages(page), sheet).toBe(1);
    }
    await app.isAccessible();
  });
}

test("a key lists every right row", async ({ app, page }) => {
  for (const routine of ["four-card", "two-of-eight"]) {
    await app.open(`#print?sheet=key&routine=${routine}&seed=2`);
    const hands = cheney(`deal --routine ${routine} --seed 2 --count 10`).split("\n");
    for (let at = 5; at < 10; at++) {
      const rows = new Set(
        cheney(`assist --all --row-only --routine ${routine}`, hands[at]).split("\n"),
      );
      await expect(page.locator(".solutions").nth(at).locator("> span")).toHaveCount(rows.size);
    }
  }
});

test("a class gets a sheet each, and one key", async ({ app, page }) => {
  await app.open("#print?sheet=worksheet&routine=six");
  await page.getByLabel("How many").fill("3");
  await expect(page.locator(".worksheet h2")).toHaveText([/sheet B1$/, /sheet B2$/, /sheet B3$/]);
  expect(await pages(page)).toBe(3);
  await app.tap("Answer key");
  await expect(page.locator(".worksheet h2")).toHaveText(/answers to sheets B1 to B3$/);
  await expect(page.locator(".solutions")).toHaveCount(30);
  await app.isAccessible();

  // A plain number keeps the problems that it has always had.
  await page.getByLabel("How many").fill("1");
  await page.getByLabel("Sheet number").fill("2");
  const answers = cheney(
    "assist --routine six --style symbols",
    cheney("deal --routine six --seed 2 --count 5"),
  );
  for (const [at, answer] of answers.split("\n").entries()) {
    await expect(page.locator(".solutions").nth(at)).toHaveText(answer.split(",")[2]!);
  }
  await app.tap("Use B2");
  await expect(page.getByLabel("Sheet number")).toHaveValue("B2");

  await page.getByLabel("Sheet number").fill("two");
  await expect(app.alert()).toHaveText("two is not a sheet's number, such as 12 or B12.");
});

test("the cue card after the 124-card deck is Kleber's", async ({ app, page }) => {
  await app.open("#print?sheet=deck");
  await app.tap("Cue card");
  await expect(page.locator(".cue h2").first()).toHaveText("Method: kleber");
});
