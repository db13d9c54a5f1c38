// Measures the page's targets, as rows of the manual's table.

import { chromium } from "@playwright/test";
import { readdirSync, statSync } from "node:fs";
import { PAGE, launchOptions } from "./browser";

function row(what: string, measured: string, value: number, unit: string, most: number): void {
  console.log(
    `| ${what} | ${measured} | ${value.toFixed(2)} ${unit} | at most ${most}${value > most ? ", **missed**" : ""} |`,
  );
  if (value > most) process.exitCode = 1;
}

const folder = new URL("../../plans/", import.meta.url);
const plans = readdirSync(folder).filter((name) => name.endsWith(".plan"));
const planBytes = plans.reduce((sum, name) => sum + statSync(new URL(name, folder)).size, 0);
const pageBytes = statSync(PAGE).size;
row(
  "The page, beyond the plans",
  `${(pageBytes / 1e6).toFixed(2)} MB in all`,
  (pageBytes - planBytes) / 1e6,
  "MB",
  2,
);

// Usable means that a tap on Deal has put a row on the table, counted from the start of loading.
const browser = await chromium.launch(launchOptions);
const times: number[] = [];
for (let turn = 0; turn < 9; turn++) {
  const page = await browser.newPage();
  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector(".back")) requestAnimationFrame(() => (window.usable ??= performance.now()));
    else [...document.querySelectorAll(".bar > button")].find((b) => b.textContent === "Deal")?.click();
  }).observe(document, { childList: true, subtree: true })`);
  await page.goto(PAGE.href);
  await page.waitForTimeout(2000);
  times.push(Number(await (await page.waitForFunction("window.usable")).jsonValue()) / 1000);
  await page.close();
}
await browser.close();
row(
  "The page's first round, CPU slowed 4 times",
  "median of 9",
  times.sort((a, b) => a - b)[4] ?? NaN,
  "s",
  1,
);
