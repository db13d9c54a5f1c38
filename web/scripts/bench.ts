// Measures the page's size, its start-up time and its marking, and prints them as rows of the
// manual's table.

import { type Browser, chromium } from "@playwright/test";
import { readdirSync, statSync } from "node:fs";
import { PAGE, launchOptions } from "./browser";

const RUNS = 9;
const CPU_SLOWDOWN = 4;
const PUPILS = 300;

/** The label of the button Deal, in English and in one language that must be unpacked. */
const DEAL_LABELS = { en: "Deal", de: "Austeilen" };

/**
 * A script for the page. It taps Deal as soon as that button exists, and sets `window.usable` to
 * the time of the first frame that has a row on the table, counted from the start of loading.
 */
const dealAtOnce = (label: string): string => `new MutationObserver(() => {
  if (document.querySelector(".back")) {
    requestAnimationFrame(() => (window.usable ??= performance.now()));
  } else {
    const buttons = [...document.querySelectorAll(".bar > button")];
    buttons.find((button) => button.textContent === "${label}")?.click();
  }
}).observe(document, { childList: true, subtree: true })`;

interface Measurement {
  name: string;
  detail: string;
  value: number;
  unit: string;
  limit: number;
}

/** Prints a row of the table. A value over its limit fails the run. */
function report({ name, detail, value, unit, limit }: Measurement): void {
  let target = `at most ${limit}`;
  if (value > limit) {
    target += ", **missed**";
    process.exitCode = 1;
  }
  console.log(`| ${name} | ${detail} | ${value.toFixed(2)} ${unit} | ${target} |`);
}

/**
 * The size of the built page, less that of the plans: the stored search results that it carries.
 */
function measureSize(): Measurement {
  const folder = new URL("../../plans/", import.meta.url);
  const plans = readdirSync(folder).filter((name) => name.endsWith(".plan"));
  const planBytes = plans.reduce((sum, name) => sum + statSync(new URL(name, folder)).size, 0);
  const pageBytes = statSync(PAGE).size;
  return {
    name: "The page, beyond the plans",
    detail: `${(pageBytes / 1e6).toFixed(2)} MB in all`,
    value: (pageBytes - planBytes) / 1e6,
    unit: "MB",
    limit: 2.5,
  };
}

/** Opens the page on a slowed CPU, and times how long it takes to show a dealt round. */
async function secondsToFirstRound(
  browser: Browser,
  locale: keyof typeof DEAL_LABELS,
): Promise<number> {
  const page = await browser.newPage({ locale });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(dealAtOnce(DEAL_LABELS[locale]));
  await page.goto(`${PAGE.href}#perform`);
  // Polling any sooner would take time from the page that is being measured.
  await page.waitForTimeout(2000);
  const usable = await page.waitForFunction("window.usable");
  const millis = Number(await usable.jsonValue());
  await page.close();
  return millis / 1000;
}

/** The median of some runs of a job that may take a second. */
async function measureTime(
  name: string,
  seconds: (browser: Browser) => Promise<number>,
): Promise<Measurement> {
  const browser = await chromium.launch(launchOptions);
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await seconds(browser));
  await browser.close();
  times.sort((a, b) => a - b);
  const value = times[Math.floor(RUNS / 2)] ?? NaN;
  return { name, detail: `median of ${RUNS}`, value, unit: "s", limit: 1 };
}

/** A class in which everyone has a different sheet, and gives the same answers, most of them wrong. */
function largeClass(): string {
  const answers = "2C,7D,QS,AH,9C,JC 8D 6H AD,5C 2D 6D 7H,AS 2S 3S 5S,KD 4H 9S TC,3C 3D 3H 3S";
  const lines = Array.from({ length: PUPILS }, (_, at) => `Pupil ${at + 1},${at + 1},${answers}`);
  return ["Name,Sheet,1,2,3,4,5,6,7,8,9,10", ...lines].join("\n");
}

/** Times a paste of the class's answers, until the frame after its last pupil is listed. */
async function secondsToMark(browser: Browser): Promise<number> {
  const page = await browser.newPage();
  await page.goto(`${PAGE.href}#mark`);
  const millis = await page.locator("textarea").evaluate(
    async (box: HTMLTextAreaElement, { answers, pupils }) => {
      const start = performance.now();
      box.value = answers;
      box.dispatchEvent(new Event("input"));
      do await new Promise(requestAnimationFrame);
      while (document.querySelectorAll(".pupils summary").length < pupils);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    { answers: largeClass(), pupils: PUPILS },
  );
  await page.close();
  return millis / 1000;
}

report(measureSize());
report(
  await measureTime(`The page's first round, CPU slowed ${CPU_SLOWDOWN} times`, (browser) =>
    secondsToFirstRound(browser, "en"),
  ),
);
report(await measureTime("The same in German", (browser) => secondsToFirstRound(browser, "de")));
report(
  await measureTime(`The page marks ${PUPILS} pupils, each with another sheet`, secondsToMark),
);
