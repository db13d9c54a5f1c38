// Takes the README's screenshot: `npx tsx scripts/screenshot.ts`.

import { chromium } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { PAGE, launchOptions } from "./browser";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  viewport: { width: 760, height: 544 },
  reducedMotion: "reduce",
});
await page.goto(PAGE.href);
const tap = (name: string): Promise<void> => page.getByRole("button", { name }).click();
await tap("Pick five cards");
const hand = ["jack of clubs", "eight of diamonds", "queen of hearts", "ace of spades"];
for (const card of [...hand, "two of clubs"]) await tap(card);
await tap("Carry them to the magician");
await tap("Ask for the fifth card");
// A trial click clicks nothing. It waits until the magician's caption is visible and still.
await page.getByText("Your fifth card is").click({ trial: true });
await page.screenshot({ path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)) });
await browser.close();
